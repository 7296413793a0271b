// A game in which the user sees one hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesOf,
  buttonNamed,
  followLink,
  handsOn,
  inAddress,
  isInSight,
  openGame,
  recordPlay,
  settled,
  suggestionOn,
  switchLanguage,
  tap,
  tapCards,
  unseenOn,
  verdictOn,
} from "./actions.js";
import { PHONE, ask, withPage } from "./harness.js";
import { intercept } from "./replies.js";

/** The user is B. The landlord has shown 2, r and R. */
const HANDS = { A: "33344456789TJQKA22rR", B: "355566778899TTJJ2", C: "46789TJQQQKKKAAA2" };
const GAME = `A=2rR&B=${HANDS.B}&C=&me=B`;
const SEEN = { A: "2rR".padEnd(20, "?"), B: HANDS.B, C: "?".repeat(17) };
const WON = "56789TJQKA,pass,pass,rR,pass,pass,33344,pass,pass,22,pass,pass,4";

const sorted = (cards) => [...cards].sort().join("");

/** The list has these moves in their order, each with its figure. */
async function assertListed(page, moves, figureOf, slack) {
  assert.deepEqual(
    await attributesOf(page.locator(".move"), "data-play"),
    moves.map((move) => move.play),
  );
  for (const [index, shown] of (await page.locator(".chance").allTextContents()).entries()) {
    const figure = parseFloat(shown.replace("−", "-").replace(/[<>]/, ""));
    assert.ok(Math.abs(figure - figureOf(moves[index])) <= slack, shown);
  }
}

test("a whole game with hidden hands is played on a phone, with a reload in the middle", () =>
  withPage(PHONE, async (page) => {
    await tap(page.getByLabel("Real game"));
    await tap(page.getByLabel("Peasant 1"));
    await tapCards(page, HANDS.B);
    await tap(buttonNamed(page, "Next: Shown cards"));
    await tapCards(page, "2rR");
    await tap(buttonNamed(page, "Start the game"));
    await settled(page);

    // The others make their longest play, and the user follows the advice. The server referees with open hands.
    const plays = [];
    const referee = () => ask("solve", { hands: HANDS, plays, detail: "moves", timeout_ms: 1 });
    let truth = await referee();
    for (; !truth.game_over; truth = await referee()) {
      const { hands, turn } = truth.position;
      const drawn = await handsOn(page);
      assert.deepEqual([drawn[0].length, drawn[1], drawn[2].length], [hands.A.length, hands.B, hands.C.length]);
      assert.equal(sorted((await unseenOn(page)) + drawn[0].replaceAll("?", "")), sorted(hands.A + hands.C));
      const legal = truth.moves.map((move) => move.play).sort();
      if (turn === "B") {
        const listed = await attributesOf(page.locator(".move"), "data-play");
        assert.ok(listed.length > 0 && listed.every((play) => legal.includes(play)));
        plays.push((await suggestionOn(page))[0]);
        await tap(page.locator(".action"));
        await settled(page);
      } else {
        plays.push(legal.filter((play) => play !== "pass").sort((a, b) => b.length - a.length)[0] ?? "pass");
        await recordPlay(page, plays.at(-1));
        await settled(page);
      }
      if (plays.length === 4) {
        await page.reload();
        await settled(page);
      }
    }
    assert.ok(plays.length > 4);
    assert.equal(await inAddress(page, "plays"), plays.join());
    assert.equal(await verdictOn(page), truth.winner === "A" ? "The landlord won" : "You won!");
  }));

test("each play has the chance that the API gives it, marked as an estimate", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=9`);
    const { moves, best } = await ask("advise", { hands: SEEN, plays: ["9"], timeout_ms: 60_000 });
    await assertListed(page, moves, (move) => 100 * move.table_chance, 1);
    assert.deepEqual(await suggestionOn(page), [best, "estimate"]);
    assert.match(await page.locator(".verdict").textContent(), /\d+% to win.*An estimate for this table/);
  }));

test("under rules with no chance at the table, the open-hand one is shown, and points are not asked for", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=9&rules=3&objective=points`);
    const { moves } = await ask("advise", { hands: SEEN, rules: 3, plays: ["9"], timeout_ms: 60_000 });
    await assertListed(page, moves, (move) => 100 * move.chance, 1);
    assert.match(await page.locator(".verdict").textContent(), /\d+% to win.*as if all hands were open/);
    assert.equal(await page.locator(".toolbar select, .stake").count(), 0);
  }));

test("playing for points orders the plays by points, at the stake so far", () =>
  withPage(PHONE, async (page) => {
    const plays = ["4444", "pass", "pass", "9"];
    await openGame(page, `${GAME}&stake=3&plays=${plays}&at=0`);
    assert.equal(await page.locator(".stake").textContent(), "Stake ×3");
    await tap(buttonNamed(page, "Now"));
    await page.getByLabel("What to play for").selectOption("Play for points");
    await page.reload();
    await settled(page);
    assert.equal(await page.locator(".stake").textContent(), "Stake ×6");
    const { moves } = await ask("advise", { hands: SEEN, plays, objective: "points", timeout_ms: 60_000 });
    await assertListed(page, moves, (move) => 6 * move.points, 0.051);
    await tap(buttonNamed(page, "Edit"));
    await tap(buttonNamed(page, "Start the game"));
    assert.deepEqual([await inAddress(page, "objective"), await inAddress(page, "stake")], ["points", "3"]);
  }));

test("a chance is called certain only if the play wins however the unseen cards lie", () =>
  withPage(PHONE, async (page) => {
    let exhaustive, move;
    await intercept(
      page,
      (reply) => ({ ...reply, exhaustive, moves: reply.moves.map((each) => ({ ...each, ...move })) }),
      "advise",
    );
    let expected;
    for ([exhaustive, move, ...expected] of [
      [false, { chance: 0.99, table_chance: 0.9 }, "about 90% to win", "estimate"],
      [false, { chance: 1, table_chance: null }, ">99% to win", "estimate"],
      [false, { chance: 1, table_chance: 1 }, "100% to win", "win"],
      [true, { chance: 1, table_chance: 0.9 }, "about 90% to win", "estimate"],
      [true, { chance: 1, table_chance: null }, "100% to win", "win"],
    ]) {
      await openGame(page, `${GAME}&plays=rR`);
      assert.deepEqual([await page.locator(".aside").textContent(), (await suggestionOn(page))[1]], expected);
    }
    await page.unrouteAll();
    await openGame(page, `A=${HANDS.A}&me=A&plays=${WON.slice(0, -2)}`);
    assert.match(await page.locator(".verdict").textContent(), /^Your turn100% to win.*however the unseen cards lie/);
  }));

test("the cards of another player's play outlast a reload, and a leader cannot pass", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, GAME);
    assert.equal(await buttonNamed(page, "They passed").getAttribute("aria-disabled"), "true");
    await tapCards(page, "K4");
    await page.reload();
    await tap(buttonNamed(page, "Remove the last card"));
    await tap(buttonNamed(page, "They played this"));
    assert.equal(await inAddress(page, "plays"), "K");
  }));

test("in Chinese, 上家 and 下家 are the user's own", () =>
  withPage(PHONE, async (page) => {
    await switchLanguage(page);
    for (const [query, before, after] of [
      [`A=${HANDS.A}&me=A`, "上家农民", "下家农民"],
      [GAME, "地主", "下家队友"],
      [`C=${HANDS.C}&me=C`, "上家队友", "地主"],
    ]) {
      await followLink(page, query);
      assert.deepEqual(await attributesOf(page.locator(".others .seat"), "aria-label"), [before, after]);
    }
  }));

test("the user's own pass is in reach on a small phone, with hidden hands and open ones", () =>
  withPage(PHONE, async (page) => {
    await page.setViewportSize({ width: 360, height: 640 });
    for (const query of [`${GAME}&plays=9`, "A=3K&B=45&C=67&turn=C&plays=6"]) {
      await openGame(page, query);
      const [pass, tools] = await Promise.all(
        [".table [data-play=pass]", ".toolbar"].map((part) => page.locator(part).boundingBox()),
      );
      assert.ok(pass.y + pass.height <= tools.y, query);
      await recordPlay(page, "pass");
      assert.match(await inAddress(page, "plays"), /^.,pass$/);
    }
    await page.setViewportSize(PHONE.viewport);
  }));

test("the shown cards are three or none", () =>
  withPage(PHONE, async (page) => {
    await followLink(page, `A=R&B=${HANDS.B}&me=B&edit=1`);
    await tap(buttonNamed(page, "Start the game"));
    assert.match(await page.getByRole("alert").textContent(), /three cards, not 1/);
    await tap(buttonNamed(page, "Clear: Shown cards"));
    await tap(buttonNamed(page, "Start the game"));
    assert.equal(await verdictOn(page), "Landlord’s turn");
  }));

test("a real game needs a whole hand, and a slip in it can be mended without losing the plays", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=9,T`);
    await tap(buttonNamed(page, "Edit"));
    await tap(buttonNamed(page, "Remove 3"));
    await tap(buttonNamed(page, "Start the game"));
    assert.equal(await page.getByRole("alert").textContent(), "Your hand has 16 cards, but this seat is dealt 17.");
    await tapCards(page, "4K");
    await tap(buttonNamed(page, "Start the game"));
    await settled(page);
    assert.equal((await handsOn(page))[1], "455566778899TJJ2");
  }));

test("a finished real game opens at its review, and asks only for the cards that it cannot work out", () =>
  withPage(PHONE, async (page) => {
    const opensReview = async () => {
      await tap(buttonNamed(page, "Review the game"));
      assert.ok(await isInSight(page.getByText("Judging each play…")));
      assert.deepEqual(await Promise.all(["A", "B", "C", "plays"].map((key) => inAddress(page, key))), [
        ...Object.values(HANDS),
        WON,
      ]);
    };
    await page.route("**/review", () => {});
    await page.route("**/solve", () => {});
    await openGame(page, `${GAME}&plays=${WON}`);
    await opensReview();

    await openGame(page, `A=${HANDS.A}&C=QQ&me=A&plays=${WON}`);
    assert.equal(await verdictOn(page), "You won!");
    await tap(buttonNamed(page, "Review the game"));
    assert.equal(await verdictOn(page), "What Peasant 2 had left");
    const isOffered = async () =>
      (await buttonNamed(page, "Review the game").getAttribute("aria-disabled")) === "false";
    await tapCards(page, "46789TJQKKKAAA");
    assert.equal(await isOffered(), false, "one card is missing");
    await tapCards(page, "R");
    assert.equal(await isOffered(), false, "the user played that card");
    await tap(buttonNamed(page, "Remove the last card"));
    await tapCards(page, "23");
    assert.equal(await isOffered(), false, "one card is too many");
    await tap(buttonNamed(page, "Remove the last card"));
    await opensReview();
  }));
