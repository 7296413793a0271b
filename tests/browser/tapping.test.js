// A tap does what the screen showed when the finger came down, or nothing. Where the clock is stopped, two taps with no
// look between them are a double tap however slow the machine is.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  buttonNamed,
  cardsIn,
  followLink,
  goBack,
  inAddress,
  keyOf,
  look,
  makePlay,
  moveOf,
  openGame,
  pointOn,
  settled,
  suggestionOn,
  switchLanguage,
  tap,
  tapAt,
} from "./actions.js";
import { PHONE, STOPPED, withPage } from "./harness.js";
import { holdBack, intercept } from "./replies.js";

const DEAL = "A=445R&B=3448T&rules=1";

function boxesOf(locator) {
  return locator.evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [element.dataset.play, x, y + scrollY, width, height];
    }),
  );
}

test("a double tap on a play makes one play", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, DEAL);
    const point = await pointOn(page.locator(".action"));
    await tap(page.locator(".action"));
    await settled(page);
    await tapAt(page, point);
    assert.equal(await inAddress(page, "plays"), "4");
    await look(page);
    await tapAt(page, point);
    assert.match(await inAddress(page, "plays"), /^4,./, "after a look, the same spot makes the next play");
  }));

test("a double tap on Solve makes no play, wherever its second half lands", () =>
  withPage(STOPPED, async (page) => {
    await followLink(page, `${DEAL}&edit=1`);
    await tap(buttonNamed(page, "Solve"));
    await settled(page);
    for (const control of [moveOf(page, "5"), page.locator(".action"), buttonNamed(page, "Edit")])
      await tapAt(page, await pointOn(control));
    assert.equal(await page.evaluate(() => location.search), `?v=1&${DEAL}`);
  }));

test("keys and Undo can be tapped in quick succession, but the bin is not undone by a double tap", () =>
  withPage(STOPPED, async (page) => {
    const twice = async (locator) => {
      const point = await pointOn(locator);
      await tap(locator);
      await tapAt(page, point);
    };
    await twice(keyOf(page, "3"));
    assert.equal(await cardsIn(page, "A"), "33");
    await twice(buttonNamed(page, "Clear: You"));
    assert.equal(await cardsIn(page, "A"), "");
    await openGame(page, `${DEAL}&plays=4,8,pass`);
    await twice(buttonNamed(page, "Undo"));
    assert.equal(await inAddress(page, "at"), "1");
  }));

test("a quick hand is not taken for a double tap", () =>
  withPage(STOPPED, async (page) => {
    const quickly = async (...controls) => {
      for (const control of controls) await tapAt(page, await pointOn(control));
    };
    await look(page);
    await quickly(keyOf(page, "3"), page.locator(".submit"), keyOf(page, "4"));
    assert.deepEqual([await cardsIn(page, "A"), await cardsIn(page, "B")], ["3", "4"]);

    await openGame(page, "A=34556899TTJJJQKKKA2r&me=A&plays=3");
    await look(page);
    const played = buttonNamed(page, "They played this");
    await quickly(keyOf(page, "Q"), played, keyOf(page, "8"), keyOf(page, "8"), played);
    assert.equal(await inAddress(page, "plays"), "3,Q,88");

    await openGame(page, "A=34556899TTJJJQKKKA2r&me=A&plays=3");
    await look(page);
    await quickly(buttonNamed(page, "They passed"), buttonNamed(page, "They passed"));
    assert.equal(await inAddress(page, "plays"), "3,pass", "that was a double tap");
  }));

test("holding Enter presses one button", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, "A=333444555678TQ&B=9");
    await page.locator(".plays .more").first().focus();
    for (let repeats = 0; repeats < 3; repeats++) {
      await look(page);
      await page.keyboard.down("Enter");
    }
    await page.keyboard.up("Enter");
    assert.ok(await page.locator(".move:focus").count(), "a play has taken the button's place");
    assert.equal(await inAddress(page, "plays"), null);
  }));

test("while the solver is to move, a tap in the list does not move for it", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, `${DEAL}&solver=A`);
    await tap(moveOf(page, "5"));
    assert.equal(await inAddress(page, "plays"), null);
    await page.clock.runFor(500);
    assert.equal(await inAddress(page, "plays"), "4");
  }));

test("a tap in the list of the position before makes no play", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, DEAL);
    await page.route("**/solve", () => {});
    await tap(moveOf(page, "4"));
    await tap(moveOf(page, "R"));
    await tap(page.locator(".action"));
    assert.equal(await inAddress(page, "plays"), "4");
  }));

test("a proof that arrives under the finger does not change the play that is made", () =>
  withPage(STOPPED, async (page) => {
    const release = await holdBack(page, () => true, "R");
    await followLink(page, DEAL);
    const { x, y } = await pointOn(page.locator('.action[data-play="R"]'));
    await look(page);
    await page.mouse.move(x, y);
    await page.mouse.down();
    const nextStage = page.waitForRequest("**/solve");
    release();
    await nextStage;
    await page.mouse.up();
    assert.equal(await inAddress(page, "plays"), "R");
  }));

test("a suggestion that has just changed takes no tap, and says what it was", () =>
  withPage(STOPPED, async (page) => {
    const release = await holdBack(page, () => true, "R");
    await followLink(page, DEAL);
    const point = await pointOn(page.locator('.action[data-play="R"]'));
    await look(page);
    release();
    await settled(page);
    await tapAt(page, point);
    assert.deepEqual([await inAddress(page, "plays"), await suggestionOn(page)], [null, ["4", "win"]]);
    assert.match(await page.locator(".verdict .progress").textContent(), /^The guess was big joker\./);
  }));

test("no play and no card moves when the verdicts arrive", () =>
  withPage(STOPPED, async (page) => {
    const controls = page.locator(".move, .plays .more, .table .card");
    for (const language of ["English", "Chinese"]) {
      const release = await holdBack(page, () => true, "3");
      await followLink(page, "A=3334445556789TJQ&B=22");
      await page.locator('.move[data-outcome="unknown"]').first().waitFor();
      const before = await boxesOf(controls);
      await look(page);
      release();
      await settled(page);
      assert.deepEqual(await boxesOf(controls), before, language);
      await switchLanguage(page);
    }
  }));

test("the hand stays still as a card is picked up, however long the play to beat is", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, "A=22rR&B=3&last=33445566778899TTJJQQ");
    const hand = page.locator('.seat[data-seat="A"] .hand');
    const before = await boxesOf(hand);
    await tap(hand.locator(".card").first());
    await buttonNamed(page, "Put back").waitFor();
    assert.deepEqual(await boxesOf(hand), before);
  }));

test("the keypad and Solve stay still as cards, errors and readings come and go", () =>
  withPage(PHONE, async (page) => {
    const controls = page.locator(".key, .submit");
    const before = await boxesOf(controls);
    const input = page.getByLabel("Cards: You");
    await tap(buttonNamed(page, "Solve"));
    await page.getByText("Add at least one card.").waitFor();
    assert.deepEqual(await boxesOf(controls), before);
    for (const [typed, sign] of [
      ["333444555666777888999TTTJJJ", ".card"],
      ["B X 3", ".fault"],
    ]) {
      await input.fill(typed);
      await page.locator(`[data-field="A"] ${sign}`).first().waitFor();
      assert.deepEqual(await boxesOf(controls), before, typed);
    }
  }));

test("a suggestion that has been on show stays, even after a reload, Back or Undo", () =>
  withPage(STOPPED, async (page) => {
    let slowWin = "A";
    await intercept(page, async (reply, request) => {
      if (request.plays.length) return reply;
      if (request.distance) await look(page);
      const play = request.distance ? "AA" : slowWin;
      return { ...reply, best: play, suggestion: { ...reply.suggestion, play } };
    });
    const staysAfter = async (step) => {
      await step;
      await settled(page);
      assert.deepEqual(await suggestionOn(page), ["A", "win"]);
      assert.equal(await page.locator(".aside").textContent(), "in 2 plays");
    };
    await staysAfter(followLink(page, "A=AA&B=3"));
    slowWin = "AA";
    await staysAfter(page.reload());
    await makePlay(page, "A");
    await staysAfter(goBack(page));
    await makePlay(page, "A");
    await staysAfter(tap(buttonNamed(page, "Undo")));
  }));
