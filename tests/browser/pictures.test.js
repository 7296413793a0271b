import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { attributesOf, buttonNamed, followLink, openGame, settled, tap } from "./actions.js";
import { DESKTOP, PHONE, withPage } from "./harness.js";
import { holdBack, intercept } from "./replies.js";

/** Rows of the tree as they are read aloud. */
function wordsOf(rows) {
  return rows.evaluateAll((all) =>
    all.map((row) =>
      [...row.querySelectorAll(".play, .shape")]
        .map((part) => part.getAttribute("aria-label") ?? part.textContent)
        .join(", "),
    ),
  );
}

function treeAtRest(page) {
  return page.locator('.branches:has(ul):not(:has([role="status"], [aria-busy="true"]))').waitFor();
}

/** Unfolds the whole tree, and gives its rows. */
async function unfoldAll(page) {
  const unfoldLevel = () =>
    page
      .locator('.branch[aria-expanded="false"], .tree .more')
      .evaluateAll((all) => all.map((row) => row.click()).length);
  do await treeAtRest(page);
  while (await unfoldLevel());
  return wordsOf(page.locator(".branch"));
}

test("the tree answers every try of the loser, and unfolds to the end of each game", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=4KA&B=35&rules=1&last=Q");
    const rows = await unfoldAll(page);
    assert.match(rows[0], /^A follows, [KA], B follows$/);
    assert.match(rows[1], /^Pass, A leads, (4|K|A), B follows$/);
    const leaves = page.locator(".branches li:not(:has(li)) .branch");
    for (const leaf of await wordsOf(leaves)) assert.match(leaf, /game over$/);

    await openGame(page, "A=445R&B=3448T&rules=1");
    await page.locator(".branches ul").waitFor();
    const tries = await attributesOf(page.locator(".branches ul .edge:first-child .face"), "data-rank");
    assert.deepEqual([tries.sort(), await page.locator(".branches ul > li").count()], [["8", "T"], 3]);
  }));

test("with a team as winner, a row holds the answers of both partners", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=45&B=33&C=6");
    const rows = await unfoldAll(page);
    assert.deepEqual(rows.sort(), [
      "4, B follows, Pass, C follows, 6, game over",
      "5, B follows, Pass, C follows, 6, game over",
      "A leads",
    ]);
  }));

test("no line of the tree is longer than the verdict says, and no row runs off a phone", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, "A=559Kr&B=TJJA");
    assert.equal(await page.locator(".aside").textContent(), "in 4 plays");
    await unfoldAll(page);
    const lengths = await page.locator(".branches li:not(:has(li))").evaluateAll((leaves) =>
      leaves.map((leaf) => {
        // The winner's plays are those that lead to a turn of B, and the last one.
        const playsOfA = ':scope > .branch .edge:has(.face):has([data-seat="B"], [data-state="over"])';
        let count = 0;
        for (let row = leaf; row; row = row.parentElement.closest("li")) count += row.querySelectorAll(playsOfA).length;
        return count;
      }),
    );
    assert.equal(Math.max(...lengths), 4);

    await openGame(page, "A=6789TJQKA2&B=3&rules=1");
    assert.equal((await unfoldAll(page)).length, 10);
    const edges = await page
      .locator(".branch > *")
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    assert.ok(edges.every(({ left, right }) => left >= 10 && right <= PHONE.viewport.width - 10));
    assert.deepEqual(await page.locator(".level").allTextContents(), [..."456789"]);
    const paths = await page.locator(".path").allTextContents();
    assert.deepEqual(
      paths.map((path) => path.match(/^After .+/)[0].split(" → ").length),
      [7, 13],
      "each new start says what led to it",
    );
  }));

test("what is unfolded stays so when the distances arrive", () =>
  withPage(DESKTOP, async (page) => {
    const release = await holdBack(page, (request) => request.distance);
    await followLink(page, "A=6789T&B=3&rules=1");
    await page.getByText("Finding the quickest win…").waitFor();
    await tap(page.locator(".branch"));
    assert.equal((await unfoldAll(page)).length, 5);
    const deepest = page.waitForResponse((reply) => reply.request().postDataJSON()?.plays.length === 7);
    release();
    await deepest;
    await settled(page);
    await treeAtRest(page);
    assert.equal(await page.locator('.branch[aria-expanded="true"]').count(), 4);
  }));

test("a tree that the server cut off still has every row and every answer", () =>
  withPage(DESKTOP, async (page) => {
    const cutAt = (depth, node) => ({
      ...node,
      children: depth ? node.children.map((child) => cutAt(depth - 1, child)) : [],
    });
    let depth;
    // Like the real limit, this one bites only where the loser's choices fan out.
    await intercept(page, (reply) => {
      const root = reply.tree?.root;
      return root?.turn === "A" ? { ...reply, tree: { truncated: true, root: cutAt(depth, root) } } : reply;
    });
    for (depth of [0, 1]) {
      await followLink(page, "A=34567TQK&B=rR");
      await treeAtRest(page);
      await tap(page.locator(".tree").getByRole("button", { name: "3 more" }));
      await treeAtRest(page);
      const rows = await wordsOf(page.locator(".branches ul .branch"));
      assert.equal(rows.filter((row) => row.endsWith("small joker big joker, game over")).length, 9, `cut at ${depth}`);
    }
  }));

test("a hand with more plays than a tree may have nodes gets its rows and their answers", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=333444555666777888999TJQKAA&B=2222rR");
    await treeAtRest(page);
    const rows = await wordsOf(page.locator(".branches ul .branch"));
    assert.equal(rows.filter((row) => /^\w, B follows, .+, A (follows|leads)$/.test(row)).length, 6);
    assert.equal(parseInt(await page.locator(".tree .more").textContent()), 2304);
  }));

test("states are red for A and blue for B, and their shape tells lead from follow", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=445R&B=3448T&rules=1");
    const shapes = await page.locator(".branch .shape").evaluateAll((all) =>
      all.slice(0, 2).map((shape) => {
        const [red, , blue] = getComputedStyle(shape).fill.match(/\d+/g).map(Number);
        const isBox = shape.querySelector("path").isPointInFill({ x: 4.5, y: 3.5 });
        return [shape.textContent, red > blue ? "red" : "blue", isBox ? "box" : "polygon"];
      }),
    );
    assert.deepEqual(shapes, [
      ["A", "red", "polygon"],
      ["B", "blue", "box"],
    ]);
  }));

test("the rank line shows each block with its cards and Bp", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=445R&B=3448T&rules=1");
    const blocksOf = (seat) =>
      page
        .locator(`.blocks [data-seat="${seat}"] > g`)
        .evaluateAll((all) => all.map((block) => `${block.querySelectorAll(".chip").length} at ${block.textContent}`));
    assert.deepEqual(await blocksOf("A"), ["2 at 1", "1 at 3", "1 at 5"]);
    assert.deepEqual(await blocksOf("B"), ["3 at 0", "2 at 3"]);
  }));

test("the strategy of the position on show is saved as a file, or the page says why not", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=445R&B=3448T&rules=1&plays=4,8");
    const [download] = await Promise.all([page.waitForEvent("download"), tap(buttonNamed(page, "Download"))]);
    assert.equal(download.suggestedFilename(), "shedsolve-strategy.txt");
    const file = await readFile(await download.path(), "utf8");
    assert.match(file, /^shedsolve strategy 1\nrules 1\nstart 45R\/344T A 8 B\nwinner A\n(.*\n)*end \d+\n$/);

    const reasons = ["strategy_unfinished", "strategy_too_large"];
    await page.route(/format=strategy/, (route) =>
      route.fulfill({ status: 413, json: { error: { code: "too_large", reason: reasons.shift() } } }),
    );
    await openGame(page, "A=445R&B=3448T&rules=1");
    await tap(buttonNamed(page, "Download"));
    await tap(buttonNamed(page, "Try 30 s more"));
    await page.getByText("too large to send").waitFor();
    assert.equal(await page.locator(".download button").count(), 0);

    await openGame(page, "A=445R&B=3448T&rules=1&solver=B&puzzle=easy");
    assert.equal(await page.locator(".download").count(), 0, "it would give a puzzle away");
  }));
