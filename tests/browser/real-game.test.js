// A game in which the user sees one hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesOf,
  buttonNamed,
  cardsIn,
  followLink,
  handsOn,
  inAddress,
  keyOf,
  openGame,
  settled,
  suggestionOn,
  tap,
  tapCards,
  verdictOn,
} from "./actions.js";
import { PHONE, ask, withPage } from "./harness.js";
import { intercept } from "./replies.js";

/** The user is B. The landlord has shown 2, r and R. */
const HANDS = { A: "33344456789TJQKA22rR", B: "355566778899TTJJ2", C: "46789TJQQQKKKAAA2" };
const GAME = `A=2rR&B=${HANDS.B}&C=&me=B`;

const sorted = (cards) => [...cards].sort().join("");

/** The cards that the counter shows as unseen. */
async function unseenOn(page) {
  const cells = page.locator(".counter [data-rank]");
  const counted = await cells.evaluateAll((all) =>
    all.map((cell) => cell.dataset.rank.repeat(cell.lastChild.textContent)),
  );
  return sorted(counted.join(""));
}

async function tapIn(page, play) {
  const before = await verdictOn(page);
  if (play !== "pass") await tapCards(page, play);
  await tap(buttonNamed(page, play === "pass" ? "They passed" : "They played this"));
  await page.locator("#verdict").filter({ hasNotText: before }).waitFor();
  await settled(page);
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
        await tapIn(page, plays.at(-1));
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
    const hands = { A: "2rR".padEnd(20, "?"), B: HANDS.B, C: "?".repeat(17) };
    const { moves, best } = await ask("advise", { hands, plays: ["9"], timeout_ms: 60_000 });
    assert.deepEqual(
      await attributesOf(page.locator(".move"), "data-play"),
      moves.map((move) => move.play),
    );
    for (const [index, shown] of (await page.locator(".chance").allTextContents()).entries())
      assert.ok(Math.abs(parseInt(shown) - 100 * moves[index].chance) <= 1, shown);
    assert.deepEqual(await suggestionOn(page), [best, "estimate"]);
    assert.match(await page.locator(".verdict").textContent(), /about \d+% to win.*An estimate from/);
  }));

test("a chance is called certain only once it is proved for every way to deal the unseen cards", () =>
  withPage(PHONE, async (page) => {
    let exhaustive;
    const won = (reply) => ({ ...reply, exhaustive, moves: reply.moves.map((move) => ({ ...move, chance: 1 })) });
    await intercept(page, won, "advise");
    for (const words of ["about 99% to win", "100% to win"]) {
      exhaustive = words.startsWith("100");
      await openGame(page, `${GAME}&plays=rR`);
      assert.equal(await page.locator(".aside").textContent(), words);
    }
  }));

test("another player's play takes only cards that they could hold, and is kept when it is refused", () =>
  withPage(PHONE, async (page) => {
    const isOffered = async (locator) => (await locator.getAttribute("aria-disabled")) === "false";
    await openGame(page, GAME);
    assert.equal(await isOffered(buttonNamed(page, "They passed")), false, "the landlord leads");
    await tapCards(page, "5");
    assert.deepEqual([await isOffered(keyOf(page, "5")), await isOffered(keyOf(page, "R"))], [false, true]);

    await openGame(page, `${GAME}&plays=9,pass`);
    assert.equal(await isOffered(keyOf(page, "R")), false, "the landlord has shown it");
    await tapCards(page, "4K");
    await tap(buttonNamed(page, "They played this"));
    assert.equal(await page.getByRole("alert").textContent(), "A pair is two cards of one rank.");
    await page.reload();
    await tap(buttonNamed(page, "Remove the last card"));
    await tap(buttonNamed(page, "They played this"));
    assert.equal(await page.getByRole("alert").textContent(), "4 is not higher than 9.");
    assert.equal(await inAddress(page, "plays"), "9,pass");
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

test("a real game's link with an impossible play stops before it", () =>
  withPage(PHONE, async (page) => {
    for (const [plays, kept] of [
      ["9,pass,4,pass", "9,pass"],
      ["9,pass,pass,pass", "9,pass,pass"],
      ["55", null],
    ]) {
      await followLink(page, `${GAME}&plays=${plays}`);
      await page.getByText("The game stops before play").waitFor();
      assert.equal(await inAddress(page, "plays"), kept);
    }
  }));

test("a finished real game opens for review, once all the hands are known", () =>
  withPage(PHONE, async (page) => {
    const won = "56789TJQKA,pass,pass,rR,pass,pass,33344,pass,pass,22,pass,pass,4";
    await page.route("**/review", () => {});
    await page.route("**/solve", () => {});
    await openGame(page, `${GAME}&plays=${won}`);
    await tap(buttonNamed(page, "Review the game"));
    await page.getByText("Judging each play…").waitFor();
    assert.deepEqual(await Promise.all(["A", "B", "C", "plays"].map((key) => inAddress(page, key))), [
      ...Object.values(HANDS),
      won,
    ]);

    await openGame(page, `A=${HANDS.A}&me=A&plays=${won}`);
    assert.equal(await verdictOn(page), "You won!");
    await tap(buttonNamed(page, "Review the game"));
    assert.deepEqual([await cardsIn(page, "A"), await cardsIn(page, "B")], [HANDS.A, ""]);
    assert.equal(await page.getByLabel("Keep the 13 plays made so far").isChecked(), true);
  }));
