// A game with open hands: playing it out, against the solver too, reviewing it, and puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesOf,
  buttonNamed,
  followLink,
  goBack,
  handsOn,
  inAddress,
  makePlay,
  moveOf,
  openGame,
  playsThat,
  recordOn,
  settled,
  stepOf,
  suggestionOn,
  switchLanguage,
  tap,
  tapCards,
  verdictOn,
} from "./actions.js";
import { DESKTOP, PHONE, STOPPED, ask, withPage } from "./harness.js";
import { intercept } from "./replies.js";

/** Level 129 of a mobile game, as listed in the README of github.com/SimonFang1/PokerRaceAI. */
const LEVEL = ["3TTKAA", "TTJJQKA"];

/** Lets the solver make its plays, until it is the user's turn or the game is over. */
async function solverReplies(page) {
  await settled(page);
  while (await page.locator(".verdict .prompt").count()) {
    await page.clock.runFor(500);
    await settled(page);
  }
}

test("a level is tapped in, won against the solver, undone, and found again by its link", () =>
  withPage(STOPPED, async (page) => {
    await switchLanguage(page);
    await tapCards(page, LEVEL[0]);
    await tap(buttonNamed(page, "下一步：对手"));
    await tapCards(page, LEVEL[1]);
    await tap(buttonNamed(page, "求解"));
    await settled(page);
    assert.equal(await verdictOn(page), "我方必胜");
    assert.deepEqual(await playsThat(page, "win"), ["K"]);
    const { y, height } = await page.locator(".action").boundingBox();
    assert.ok(y > 0 && y + height < PHONE.viewport.height / 2, "the play to make is in sight");

    await page.getByLabel("由谁出牌").selectOption({ label: "和电脑对战" });
    await settled(page);
    let before;
    while ((await verdictOn(page)) === "我方必胜") {
      before = await handsOn(page);
      await tap(page.locator(".action"));
      await solverReplies(page);
    }
    assert.deepEqual([await verdictOn(page), (await handsOn(page))[0]], ["我方赢了！", ""]);

    await tap(buttonNamed(page, "撤销"));
    assert.deepEqual(await handsOn(page), before);
    const link = await page.evaluate(() => location.href);
    await withPage(DESKTOP, async (other) => {
      await other.goto(link);
      await settled(other);
      assert.deepEqual([await handsOn(other), await verdictOn(other)], [before, "You win"]);
      await tap(buttonNamed(other, "Redo"));
      await settled(other);
      assert.equal(await verdictOn(other), "You won!");
    });
  }));

test("every play is marked as the API marks it, with its distance, and the wins can be listed alone", () =>
  withPage(DESKTOP, async (page) => {
    const hands = { A: "33344", B: "5566" };
    await openGame(page, new URLSearchParams(hands));
    const { moves } = await ask("solve", { hands, detail: "moves", distance: true });
    assert.equal(await page.locator(".move").count(), moves.length);
    for (const { play, winner, distance } of moves) {
      const label = await moveOf(page, play).locator(".mark").getAttribute("aria-label");
      assert.match(label, new RegExp(`^${winner === "A" ? "Wins" : "Loses"}, in ${distance} play`));
    }
    const wins = moves.filter((move) => move.winner === "A").map((move) => move.play);
    await tap(buttonNamed(page, `Only wins (${wins.length})`));
    assert.deepEqual((await attributesOf(page.locator(".move"), "data-play")).sort(), wins.sort());
  }));

test("a lost position has a play to try, which is not called a win", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, "A=445&B=3448T&rules=1");
    const [play, basis] = await suggestionOn(page);
    assert.deepEqual([await verdictOn(page), basis], ["The opponent wins", "resistance"]);
    assert.match(await page.locator(".action").textContent(), /^Best try/);
    await tap(page.locator(".action"));
    assert.equal(await inAddress(page, "plays"), play);
  }));

test("plays of either side, undo, redo, the list of plays and Back all move through one game", () =>
  withPage(DESKTOP, async (page) => {
    const reaches = async (step, hands) => {
      await step;
      await settled(page);
      assert.deepEqual(await handsOn(page), hands);
    };
    await openGame(page, "A=445R&B=3448T&rules=1");
    await reaches(makePlay(page, "4"), ["45R", "3448T"]);
    await reaches(makePlay(page, "T"), ["45R", "3448"]);
    await reaches(tap(buttonNamed(page, "Undo")), ["45R", "3448T"]);
    await reaches(tap(buttonNamed(page, "Redo")), ["45R", "3448"]);
    await reaches(tap(stepOf(page, 0)), ["445R", "3448T"]);
    await reaches(goBack(page), ["45R", "3448"]);
    await reaches(page.goForward(), ["445R", "3448T"]);
    await reaches(makePlay(page, "R"), ["445", "3448T"]);
    assert.deepEqual([await verdictOn(page), await inAddress(page, "plays")], ["The opponent wins", "R"]);
  }));

test("the solver punishes a mistake, and Undo and Back step over its reply", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, "A=3K&B=4&solver=B");
    for (const retreat of [() => goBack(page), () => tap(buttonNamed(page, "Undo"))]) {
      await makePlay(page, "3");
      await solverReplies(page);
      assert.equal(await verdictOn(page), "The opponent won");
      await retreat();
      await settled(page);
      assert.deepEqual([await verdictOn(page), await handsOn(page)], ["You win", ["3K", "4"]]);
    }
  }));

test("the solver plays both peasants, and leads again when the game is played again", () =>
  withPage(STOPPED, async (page) => {
    await followLink(page, "A=3&B=4K&C=5&solver=B&turn=B");
    await solverReplies(page);
    assert.equal(await verdictOn(page), "The peasants won");
    await tap(buttonNamed(page, "Play it again"));
    assert.deepEqual(await handsOn(page), ["3", "4K", "5"]);
    await settled(page);
    await page.clock.runFor(500);
    assert.match(await inAddress(page, "plays"), /^[4K]$/);
  }));

test("changing who plays keeps the undone plays, until the solver is told to play over them", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, "A=3K&B=4&plays=3,4&at=0");
    await page.getByLabel("Who plays").selectOption("A");
    await settled(page);
    await page.clock.runFor(2_000);
    assert.deepEqual([await inAddress(page, "plays"), await inAddress(page, "at")], ["3,4", "0"]);
    await tap(buttonNamed(page, "Let the solver play from here"));
    await solverReplies(page);
    assert.equal(await inAddress(page, "plays"), "K");
  }));

test("a long list is folded by kind, and picked-up cards narrow it and can be played", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, "A=333444555678TQ&B=9");
    const listed = () => attributesOf(page.locator(".move"), "data-play");
    const folded = (await listed()).length;
    const more = page.locator(".plays .more").first();
    const hidden = parseInt(await more.textContent());
    await tap(more);
    assert.equal((await listed()).length, folded + hidden);

    const pick = (name) => tap(page.locator(`.table [aria-label="${name}"][aria-pressed="false"]`).first());
    for (const name of ["8", "6"]) await pick(name);
    assert.match(await page.locator(".middle").textContent(), /Not a legal play yet/);
    assert.ok((await listed()).includes("45678") && (await listed()).every((play) => /6.*8/.test(play)));
    for (const name of ["7", "5", "4"]) await pick(name);
    await tap(page.locator(".middle .gold"));
    assert.deepEqual(await handsOn(page), ["3334455TQ", "9"]);
  }));

test("a review names the plays that threw the win away, leads back to them, and outlasts a reload", () =>
  withPage(PHONE, async (page) => {
    const mistake = page.locator(".mistake");
    await openGame(page, "A=445R&B=3448T&rules=1&plays=5,8,R,pass");
    await page.locator(".branches ul").waitFor();
    await tap(buttonNamed(page, "Review the game"));
    assert.equal(await mistake.textContent(), "APlay 1: You chose5Would have won:4");
    assert.deepEqual(await page.locator(".step[data-threw]").allTextContents(), ["A5"]);
    await tap(mistake);
    await page.reload();
    await page.getByText("1 play threw a win away.").waitFor();
    await settled(page);
    assert.deepEqual(
      [await handsOn(page), await suggestionOn(page)],
      [
        ["445R", "3448T"],
        ["4", "win"],
      ],
    );
    await makePlay(page, "4");
    assert.equal(await page.locator(".step[data-threw]").count(), 0, "the review is of other plays");
    await tap(buttonNamed(page, "Back to that game"));
    assert.equal(await inAddress(page, "plays"), "5,8,R,pass");
  }));

test("a review that ran out of time says so, and can be given more", () =>
  withPage(STOPPED, async (page) => {
    const unjudged = (reply) => ({
      ...reply,
      complete: false,
      plays: reply.plays.map(({ by, play }) => ({ by, play, threw_win: null })),
    });
    await intercept(page, (reply, { timeout_ms }) => (timeout_ms < 30_000 ? unjudged(reply) : reply), "review");
    await openGame(page, "A=3K&B=4&plays=K,pass");
    await tap(buttonNamed(page, "Review the game"));
    await page.getByText("Time ran out before 2 plays could be judged.").waitFor();
    await tap(buttonNamed(page, "Try 30 s more"));
    await page.getByText("No play threw a win away.").waitFor();
  }));

test("a puzzle has the grade that was asked for, keeps its answer back until asked, and leads to the next", () =>
  withPage(STOPPED, async (page) => {
    const orders = await intercept(
      page,
      (_, { grade }) => ask("puzzle", { grade, seed: 1, timeout_ms: 60_000 }),
      "puzzle",
    );
    await tap(buttonNamed(page, "Easy"));
    await settled(page);
    assert.deepEqual([await verdictOn(page), await inAddress(page, "solver")], ["You win", "B"]);
    assert.equal(await page.locator("[data-outcome], .mark, [data-basis], .branches").count(), 0);
    await tap(buttonNamed(page, "Show the answer"));
    assert.deepEqual(await playsThat(page, "win"), [(await suggestionOn(page))[0]]);

    await openGame(page, "A=3&B=4&plays=3&solver=B&puzzle=easy");
    await tap(buttonNamed(page, "Next puzzle"));
    await buttonNamed(page, "Show the answer").waitFor();
    assert.deepEqual(
      orders.map((order) => order.grade),
      ["easy", "easy"],
    );
    assert.notEqual(orders[0].seed, orders[1].seed);
  }));

test("a review stays open as the solver moves, and sets the plays that would have won apart", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, "A=445R&B=3448T&rules=1&plays=5&solver=B");
    await tap(buttonNamed(page, "Review the game"));
    await page.locator(".mistake").waitFor();
    await solverReplies(page);
    assert.equal((await recordOn(page)).length, 2);
    await page.getByText("1 play threw a win away.").waitFor();

    await openGame(page, "A=3QK&B=4&rules=1&plays=3,4");
    await tap(buttonNamed(page, "Review the game"));
    assert.match(await page.locator(".better").textContent(), /^Would have won:(QorK|KorQ)$/);
  }));

test("a puzzle's plays outlast a reload, but are neither in its link nor left for the next try", () =>
  withPage(STOPPED, async (page) => {
    const puzzle = "v=1&A=3K&B=4&solver=B&puzzle=easy";
    await openGame(page, puzzle);
    for (const play of ["K", "3"]) {
      await makePlay(page, play);
      await solverReplies(page);
    }
    await tap(buttonNamed(page, "Review the game"));
    await page.reload();
    await settled(page);
    assert.deepEqual([await verdictOn(page), await page.evaluate(() => location.search)], ["You won!", `?${puzzle}`]);
    await tap(buttonNamed(page, "Play it again"));
    await settled(page);
    assert.equal(await page.locator(".step, .review, [data-basis]").count(), 0);
    assert.equal(await buttonNamed(page, "Redo").getAttribute("aria-disabled"), "true");
  }));

test("after a failed try, the answer is the play that would have won", () =>
  withPage(STOPPED, async (page) => {
    for (const [query, answer] of [
      ["A=445R&B=3448T&rules=1&plays=5,8", "4"],
      ["A=445R&B=3448T&rules=1&plays=5,8,R,pass", "4"],
      ["A=3K&B=4&plays=3,4", "K"],
    ]) {
      await openGame(page, `${query}&solver=B&puzzle=easy`);
      await tap(buttonNamed(page, "Show the answer"));
      await page.locator(".action[data-basis]").waitFor();
      assert.deepEqual(await suggestionOn(page), [answer, "win"], query);
    }
  }));

test("choosing who plays makes no play by itself, and against the solver no other game is spoken of", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, "A=3K&B=4");
    assert.match(await page.locator(".verdict .progress").textContent(), /in your game/);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) {
      await page.getByLabel("Who plays").press(key);
      await settled(page);
      await page.clock.runFor(2_000);
    }
    assert.deepEqual([await inAddress(page, "solver"), await inAddress(page, "plays")], ["B", null]);
    assert.equal(
      await page.locator(".verdict .progress").textContent(),
      "Proved against every defence. Tap it to play it.",
    );
  }));
