// The record is the user's: slips, edits and outages drop none of its plays.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  buttonNamed,
  clashOn,
  followLink,
  goBack,
  handsOn,
  inAddress,
  isInSight,
  keyOf,
  makePlay,
  openGame,
  recordOn,
  recordPlay,
  settled,
  stepOf,
  tap,
  tapCards,
  verdictOn,
} from "./actions.js";
import { PHONE, STOPPED, withPage } from "./harness.js";
import { cutOff } from "./replies.js";

const GAME = "v=1&A=34556899TTJJJQKKKA2r&B=&C=&me=A";
const PLAYS = "4,7,8,T,K,A,2,pass,R,pass";

/** The list and the address both have these plays, and the one at `clash` is marked. */
async function assertRecord(page, plays, clash = -1, status = "done") {
  await settled(page, status);
  assert.deepEqual(
    [(await recordOn(page)).join(), await inAddress(page, "plays"), await clashOn(page)],
    [plays, plays, clash],
  );
}

const reasonOn = (page) => page.locator('[data-tone="clash"] p').textContent();

test("a play's chip asks for that play, and changing it keeps the rest and leads back to the end", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=${PLAYS}`);
    await tap(stepOf(page, 1));
    assert.equal(await verdictOn(page), "Peasant 1’s turn");
    assert.equal(await page.locator(".recorded").textContent(), "Changing play 2 of 10, recorded as7");
    await recordPlay(page, "6");
    await assertRecord(page, PLAYS.replace("7", "6"));
    assert.equal(await inAddress(page, "at"), null);

    await tap(stepOf(page, 3));
    await settled(page);
    await makePlay(page, "Q");
    await assertRecord(page, "4,6,8,Q,K,A,2,pass,R,pass");
  }));

test("after Undo, plays are changed one by one, and those not reached stay", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=4,7,8,T,K`);
    for (let count = 0; count < 4; count++) await tap(buttonNamed(page, "Undo"));
    await recordPlay(page, "5");
    await recordPlay(page, "6");
    await assertRecord(page, "4,5,6,T,K");
    assert.equal(await inAddress(page, "at"), "3");
    await tap(buttonNamed(page, "Leave it"));
    assert.equal(await inAddress(page, "at"), null);
  }));

test("a play that clashes stays, marked and with its reason, and the game can go on before it is mended", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=4,7,8,T,K`);
    await tap(stepOf(page, 1));
    await recordPlay(page, "9");
    await assertRecord(page, "4,9,8,T,K", 2);
    assert.equal(await reasonOn(page), "Play 3: 8 is not higher than 9.");
    await recordPlay(page, "A");
    assert.match(await page.locator(".prompt").textContent(), /no advice until the slip is mended/);
    await recordPlay(page, "2");
    await page.reload();
    await assertRecord(page, "4,9,8,T,K,A,2", 2);
    await tap(buttonNamed(page, "Mend it"));
    await recordPlay(page, "pass");
    await assertRecord(page, "4,9,pass,T,K,A,2");
  }));

test("a missed play can be added and a doubled one deleted, which Back undoes", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=4,7,T,K`);
    await tap(stepOf(page, 1));
    await tap(buttonNamed(page, "Add before"));
    await recordPlay(page, "pass");
    await assertRecord(page, "4,pass,7,T,K");
    await tap(stepOf(page, 2));
    await tap(buttonNamed(page, "Delete"));
    await assertRecord(page, "4,pass,T,K");
    await goBack(page);
    await assertRecord(page, "4,pass,7,T,K");
  }));

test("the user's own play is recorded even if an earlier slip makes it look illegal", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=4,7,A`);
    await recordPlay(page, "T");
    await assertRecord(page, "4,7,A,T", 3);
  }));

test("a link keeps its plays whatever is wrong with one of them", () =>
  withPage(PHONE, async (page) => {
    for (const [plays, clash, reason] of [
      ["9,pass,4,pass", 2, "4 is not higher than 9."],
      ["9,pass,pass,pass,3", 3, "The player on lead cannot pass."],
      ["7,8,9", 0, "The player does not hold 7."],
      ["3,KK,pass", 1, "The player can hold only 1 of the Ks: the rest are played or in another hand."],
      ["3,45,KK,pass", 1, "A pair is two cards of one rank."],
      ["3,10,pass", 1, "The link has it in a notation that a real game does not read."],
    ]) {
      await followLink(page, `${GAME}&plays=${plays}`);
      await assertRecord(page, plays, clash);
      assert.equal(await reasonOn(page), `Play ${clash + 1}: ${reason}`);
    }
  }));

test("no winner is named from a record with a slip", () =>
  withPage(PHONE, async (page) => {
    await followLink(page, `${GAME}&plays=3,334445566778899TT,pass`);
    await assertRecord(page, "3,334445566778899TT,pass", 1);
    assert.equal(await verdictOn(page), "The record has a slip");
  }));

test("Edit keeps every play: when stepped back, with a card that clashes, and from another seat", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=${PLAYS}&at=2`);
    await tap(buttonNamed(page, "Edit"));
    await tap(buttonNamed(page, "Remove 4"));
    await tapCards(page, "3");
    await tap(buttonNamed(page, "Start the game"));
    await assertRecord(page, PLAYS, 0);

    await openGame(page, "B=355566778899TTJJ2&me=B&plays=4,7,Q,K&at=0");
    await tap(buttonNamed(page, "Edit"));
    await tap(page.getByLabel("Peasant 2"));
    await tap(buttonNamed(page, "Start the game"));
    await assertRecord(page, "4,7,Q,K", 2);
  }));

test("with the server away every seat's plays are recorded, mended and kept, and are checked when it is back", () =>
  withPage(STOPPED, async (page) => {
    const reconnect = await cutOff(page);
    await followLink(page, `${GAME}&edit=1`);
    await tap(buttonNamed(page, "Start the game"));
    for (const play of ["55", "77", "88", "pass", "66", "pass"]) await recordPlay(page, play);
    await assertRecord(page, "55,77,88,pass,66,pass", -1, "retrying");
    assert.equal(await page.getByRole("img", { name: "not checked yet" }).count(), 6);
    assert.match(
      await page.locator(".verdict .progress").textContent(),
      /cannot be reached.*Plays are recorded meanwhile/,
    );
    await tap(stepOf(page, 1));
    await recordPlay(page, "44");
    await tap(buttonNamed(page, "Edit"));
    await tap(buttonNamed(page, "Start the game"));
    await assertRecord(page, "55,44,88,pass,66,pass", -1, "retrying");
    await reconnect();
    await page.clock.runFor(1_000);
    await assertRecord(page, "55,44,88,pass,66,pass", 1);
  }));

test("a card that the player cannot hold is taken, with the reason", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, `${GAME}&plays=55,TT,pass,pass`);
    assert.equal(await keyOf(page, "T").getAttribute("data-unfit"), "");
    await openGame(page, `${GAME}&plays=3,T,pass,pass`);
    await tapCards(page, "T");
    assert.equal(await page.getByRole("alert").count(), 0);
    await tapCards(page, "T");
    assert.match(await page.getByRole("alert").textContent(), /^The player can hold only 1 of the 10s/);
    await tap(buttonNamed(page, "They played this"));
    await assertRecord(page, "3,T,pass,pass,TT", 4);
  }));

test("with open hands, too, an edit that clashes keeps the plays, and mending the clash brings them back", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, "A=345K&B=67Q&plays=3,6,K,pass&at=1");
    await tap(buttonNamed(page, "Edit"));
    await tap(page.getByLabel("Keep the 4 plays made so far"));
    await tap(buttonNamed(page, "Remove 3"));
    await tap(buttonNamed(page, "Solve"));
    await assertRecord(page, "3,6,K,pass", 0);
    assert.deepEqual(
      [await reasonOn(page), await isInSight(page.locator(".mend"))],
      ["Play 1: The player does not hold 3.", true],
    );
    await makePlay(page, "4");
    await assertRecord(page, "4,6,K,pass");
    assert.deepEqual(await handsOn(page), ["5", "7Q"]);
  }));

test("with open hands, plays are taken with the server away, and a replayed one keeps those after it", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, "A=345K&B=67Q&plays=3,6,K&at=0");
    await makePlay(page, "3");
    await assertRecord(page, "3,6,K");
    const reconnect = await cutOff(page);
    await tap(buttonNamed(page, "Now"));
    for (const play of ["Q", "pass"]) {
      await settled(page, "retrying");
      await recordPlay(page, play);
    }
    await settled(page, "retrying");
    await reconnect();
    await page.clock.runFor(1_000);
    await assertRecord(page, "3,6,K,Q,pass", 3);
  }));
