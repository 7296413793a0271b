// The ways into a real game besides its first play: from the bidding, midway, and after a play that the rules lack.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  buttonNamed,
  cardsIn,
  clashOn,
  followLink,
  goBack,
  handsOn,
  inAddress,
  isInSight,
  openGame,
  recordOn,
  recordPlay,
  settled,
  tap,
  tapCards,
  unseenOn,
  verdictOn,
} from "./actions.js";
import { PHONE, ask, withPage } from "./harness.js";
import { intercept } from "./replies.js";

const HAND = "3345678TJQQKAA22R";

const inQuery = (page, keys) => Promise.all(keys.map((key) => inAddress(page, key)));
const alertOn = (page) => page.getByRole("alert").textContent();

test("the 17th card brings the bid and both chances, for the highest bid so far, all in sight on a small phone", () =>
  withPage(PHONE, async (page) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await tap(page.getByLabel("Real game"));
    await tapCards(page, HAND);
    for (const highest of [0, 3]) {
      await tap(page.getByLabel(highest ? "3" : "None", { exact: true }).and(page.getByRole("radio")));
      const { bid, landlord, peasant } = await ask("bid", { hand: HAND, highest });
      const said = await page.locator(`[data-bid="${bid}"]`).textContent();
      const [asLandlord, asPeasant] = [landlord, peasant].map((role) => Math.round(100 * role.table_chance));
      assert.equal(
        said,
        `${bid ? `Bid ${bid}` : "Pass"}As landlord: about ${asLandlord}% to winAs peasant: about ${asPeasant}% to win`,
      );
    }
    assert.ok(await isInSight(page.locator(".bidding")));
    await tap(buttonNamed(page, "Remove the last card"));
    assert.equal(await page.locator("[data-bid]").count(), 0, "the advice goes with the hand that it was for");
    await page.getByLabel("Cards: Your hand").fill("3 3 4 5 6 7 8 10 J Q Q K A A 2 2 大王");
    await page.locator("[data-bid]").waitFor();
    await followLink(page, `A=${HAND}499&me=A&highest=0`);
    await page.getByText("You bid with 17 cards.").waitFor();
    await followLink(page, `A=${HAND}&me=A&highest=0&rules=3`);
    await page.getByText("only for Dou Dizhu").waitFor();
    await page.setViewportSize(PHONE.viewport);
  }));

test("the bidding goes on into the game with the three cards, from each seat", () =>
  withPage(PHONE, async (page) => {
    await intercept(page, (reply) => ({ ...reply, bid: 3 }), "bid");
    for (const [landlord, expected] of [
      ["Me", ["A", "3344567899TJQQKAA22R", "", "", "3"]],
      ["Before me", ["B", "499", HAND, "", "2"]],
      ["After me", ["C", "499", "", HAND, "2"]],
    ]) {
      await followLink(page, `A=${HAND}&me=A&highest=2`);
      await page.locator("[data-bid]").waitFor();
      await tap(buttonNamed(page, landlord));
      await tapCards(page, "94");
      await page.reload();
      await tap(buttonNamed(page, "Start the game"));
      assert.match(await alertOn(page), /three cards, not 2/);
      await tapCards(page, "9");
      await tap(buttonNamed(page, "Start the game"));
      await settled(page);
      assert.deepEqual(await inQuery(page, ["me", "A", "B", "C", "stake", "highest"]), [...expected, null]);
    }
    await tap(buttonNamed(page, "New deal"));
    assert.ok(await page.getByLabel("Bidding").isChecked());
  }));

test("a game is joined midway, with the cards that are gone, and is advised, followed and reviewed", () =>
  withPage(PHONE, async (page) => {
    const asked = await intercept(page, (reply) => reply, "advise");
    await tap(page.getByLabel("Real game"));
    await tap(page.getByLabel("Peasant 1"));
    await tap(page.getByLabel("Join midway"));
    await tapCards(page, "5KK");
    await tap(buttonNamed(page, "Next: Cards gone"));
    // More cards than a hand may have, and as people write them.
    await page.getByLabel("Cards: Cards gone").fill("3333 4444 555 666 7777 8888 9999 10 10 10 10 王炸");
    await page.locator(".pile").waitFor();
    await tapCards(page, "J");
    await tap(page.getByRole("radiogroup", { name: "To play" }).getByLabel("You"));
    await tap(page.getByLabel("There is a play on the table"));
    await tapCards(page, "6");
    await tap(buttonNamed(page, "Start the game"));
    assert.match(await alertOn(page), /how many cards each of the others holds/);
    await page.getByLabel("Cards left: Landlord").selectOption("16");
    await page.getByLabel("Cards left: Peasant 2").selectOption("2");
    await tap(buttonNamed(page, "Start the game"));
    assert.equal(await alertOn(page), "The others hold 18 cards, but the cards already played leave only 17.");
    await page.getByLabel("Cards left: Landlord").selectOption("1");
    await tap(buttonNamed(page, "Start the game"));
    await settled(page);
    const { hands, played, turn, last } = asked.at(-1);
    assert.deepEqual(
      [hands, played, turn, last.play],
      [{ A: "?", B: "5KK", C: "??" }, "33334444555666777788889999TTTTJrR", "B", "6"],
    );
    assert.equal(await unseenOn(page), "JJJQQQQKKAAAA2222");

    for (const play of ["pass", "pass", "Q"]) {
      await recordPlay(page, play);
      await settled(page);
      assert.equal(await clashOn(page), -1, play);
    }
    assert.equal(await verdictOn(page), "The landlord won");
    await tap(buttonNamed(page, "Review the game"));
    assert.equal(await verdictOn(page), "What Peasant 2 had left", "the unseen cards are more than that hand");
    await tapCards(page, "JJ");
    await tap(buttonNamed(page, "Review the game"));
    await page.locator(".mistake").first().waitFor();
    assert.deepEqual(await inQuery(page, ["A", "B", "C", "last", "me", "played"]), ["Q", "5KK", "JJ", "6", null, null]);
  }));

test("a review of a game that the user won from midway asks for each hand once", () =>
  withPage(PHONE, async (page) => {
    await openGame(page, "A=5&me=A&left=,2,1&plays=5");
    await tap(buttonNamed(page, "Review the game"));
    await tapCards(page, "R");
    await tap(buttonNamed(page, "Review the game"));
    await tapCards(page, "R");
    assert.match(await alertOn(page), /can hold no big joker/);
    await tap(buttonNamed(page, "Remove the last card"));
    await tapCards(page, "34");
    await tap(buttonNamed(page, "Review the game"));
    assert.deepEqual(await inQuery(page, ["A", "B", "C"]), ["5", "34", "R"]);
  }));

test("a midway deal that cannot be opens for editing, with the reason", () =>
  withPage(PHONE, async (page) => {
    for (const [query, reason] of [
      ["B=5KK&me=B&left=3,,2&turn=B&last=67", /pair is two cards of one rank/],
      ["B=5KK&me=B&left=3,,2&turn=C&last=67&plays=pass", /pair is two cards of one rank/],
      ["B=5KK&me=B&left=3,,2&turn=B&played=KKK", /^Too many Ks/],
    ]) {
      await followLink(page, query);
      assert.match(await alertOn(page), reason);
      assert.equal(await cardsIn(page, "mine"), "5KK");
    }
  }));

test("after a play that the rules do not know, the game goes on from the next lead, and Back returns", () =>
  withPage(PHONE, async (page) => {
    const plays = "4444,pass,pass,3322,pass";
    await openGame(page, `A=2rR&B=355566778899TTJJ2&me=B&stake=2&plays=${plays}`);
    assert.match(await page.locator(".way-on").textContent(), /record the rest of this trick/);
    for (const play of ["pass", "9"]) await recordPlay(page, play);
    await settled(page);
    const [hands, unseen] = [await handsOn(page), await unseenOn(page)];
    await tap(buttonNamed(page, "Go on from there"));
    await page.reload();
    await settled(page);
    assert.deepEqual([await handsOn(page), await unseenOn(page), await recordOn(page)], [hands, unseen, ["9"]]);
    assert.deepEqual(await inQuery(page, ["played", "left", "stake"]), ["33444422", "12,,17", "4"]);
    assert.equal(await page.locator(".action[data-play]").count(), 1, "there is advice again");
    await goBack(page);
    assert.equal((await recordOn(page)).join(), `${plays},pass,9`);

    await openGame(page, "A=2rR&B=355566778899TTJJ2&me=B&plays=55,pass,pass");
    assert.equal(await page.locator(".way-on").count(), 0, "no rules allow cards that the player cannot hold");
  }));
