// A whole game against two computer seats.
import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreOf } from "../../server/web/page/model/stake.js";
import {
  attributesOf,
  buttonNamed,
  dealGame,
  followLink,
  goBack,
  handsOn,
  inAddress,
  letComputerPlay,
  recordOn,
  recordPlay,
  suggestionOn,
  tap,
  verdictOn,
} from "./actions.js";
import { STOPPED, ask, withPage } from "./harness.js";
import { cutOff, withBids } from "./replies.js";

const bidOf = (page, bid) => page.locator(`[data-play="bid ${bid}"]`);
const queryOf = async (page) => new URLSearchParams(await page.evaluate(() => location.search));

/** Deals, and passes or bids when the turn comes. */
async function bidWith(page, seed, bid) {
  await dealGame(page, seed);
  await letComputerPlay(page);
  await tap(bidOf(page, bid));
  await letComputerPlay(page);
}

test("a whole game is played from the bid to the review, and no seat or link ever has another's cards", () =>
  withPage(STOPPED, async (page) => {
    const bids = await withBids(page, [1, 2]);
    const advised = [];
    await page.route("**/advise", (route) => {
      advised.push(route.request().postDataJSON());
      return route.continue();
    });
    // The first plays of a full deal are slow to judge, and need not be.
    await page.route("**/review", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), timeout_ms: 100 } }),
    );
    await bidWith(page, 1, 0);
    const addresses = [];
    for (let turn = 0; (await verdictOn(page)) === "Your turn"; turn++) {
      addresses.push(await queryOf(page));
      if (turn === 1) {
        const before = [await handsOn(page), await recordOn(page)];
        await page.reload();
        await letComputerPlay(page);
        assert.deepEqual([await handsOn(page), await recordOn(page)], before);
      }
      assert.equal(await page.locator(".chance, [data-best], .aside").count(), 0, "no hint is given unasked");
      if (await buttonNamed(page, "Hint").count()) await tap(buttonNamed(page, "Hint"));
      const [play] = await suggestionOn(page);
      if (turn % 2) await tap(page.locator(".action"));
      else await recordPlay(page, play);
      await letComputerPlay(page);
    }
    const [result, score, revealed] = [
      await verdictOn(page),
      await page.locator(".aside").textContent(),
      await handsOn(page),
    ];
    const me = await inAddress(page, "me");
    await tap(buttonNamed(page, "Review the game"));
    await page
      .locator(".reviewed")
      .getByText(/threw a win away|Time ran out/)
      .waitFor();

    const query = await queryOf(page);
    const hands = { A: query.get("A"), B: query.get("B"), C: query.get("C") };
    const plays = query.get("plays").split(",");
    const end = await ask("solve", { hands, plays });
    assert.deepEqual(
      Object.values(hands).map((hand) => hand.length),
      [20, 17, 17],
    );
    assert.deepEqual([end.game_over, revealed], [true, Object.values(end.position.hands)]);
    assert.equal(result, end.winner === "A" ? "The landlord won" : "You won!");
    assert.match(score, end.winner === "A" ? /^Points: −\d/ : /^Points: \+\d/);

    const shown = addresses[0].get("A");
    const viewOf = (seat) => ({ A: shown, B: "", C: "", [seat]: hands[seat] });
    assert.equal(shown.length, 3);
    for (const address of addresses) {
      address.delete("plays");
      assert.deepEqual(Object.fromEntries(address), { v: "1", ...viewOf(me), me, stake: "2" });
    }
    assert.equal(new Set(advised.map((request) => request.plays.length)).size, plays.length);
    for (const { hands: sent, plays: made, ...rest } of advised) {
      const named = Object.fromEntries(Object.entries(sent).map(([seat, hand]) => [seat, hand.replaceAll("?", "")]));
      assert.deepEqual(named, viewOf("ABC"[made.length % 3]));
      assert.deepEqual(Object.keys(rest), ["rules", "turn", "last", "objective", "timeout_ms"]);
    }
    assert.deepEqual(
      bids.map(({ hand }) => hand.length),
      [17, 17, 17],
    );

    await goBack(page);
    await tap(buttonNamed(page, "Next deal"));
    assert.equal(
      await page.evaluate(() => history.state.unshared.deal.score),
      Number(score.match(/[+−]\d+/)[0].replace("−", "-")),
    );
  }));

test("each seat bids once and only higher, a 3 ends the bidding, and the cards are dealt again if all pass", () =>
  withPage(STOPPED, async (page) => {
    const toBid = [];
    const asked = await withBids(page, toBid);
    // With this seed the user bids last, and in the next deal second.
    await bidWith(page, 2, 0);
    assert.deepEqual([await verdictOn(page), asked.length], ["Nobody bid", 3]);
    const hand = await inAddress(page, "A");
    toBid.push(2);
    await tap(buttonNamed(page, "Deal again"));
    await letComputerPlay(page);
    assert.notEqual(await inAddress(page, "A"), hand);
    await page.reload();
    await letComputerPlay(page);
    assert.deepEqual(await attributesOf(page.locator(".calls button"), "aria-disabled"), [
      "false",
      "true",
      "true",
      "false",
    ]);
    assert.equal(await page.locator("[data-bid]").count(), 0);
    await tap(buttonNamed(page, "Hint"));
    await page.locator("[data-bid]").waitFor();
    assert.equal(asked.at(-1).highest, 2);
    await tap(bidOf(page, 3));
    assert.deepEqual([await verdictOn(page), await page.locator(".three .face").count()], ["You are the landlord", 3]);
    await letComputerPlay(page);
    assert.deepEqual([(await handsOn(page))[0].length, await page.locator(".stake").textContent()], [20, "Stake ×3"]);
  }));

test("an outage holds the game up and loses nothing, and its link opens as the user's view", () =>
  withPage(STOPPED, async (page) => {
    await withBids(page);
    await bidWith(page, 1, 3);
    const [play] = await attributesOf(page.locator(".move"), "data-play");
    const reconnect = await cutOff(page);
    await recordPlay(page, play);
    await page.reload();
    await letComputerPlay(page, "retrying");
    assert.match(await page.locator(".verdict").textContent(), /cannot be reached.*The game is kept/);
    await reconnect();
    await letComputerPlay(page);
    const [record, hands] = [await recordOn(page), await handsOn(page)];
    assert.deepEqual([record[0], record.length], [play, 3]);

    await followLink(page, await queryOf(page));
    await buttonNamed(page, "Edit").waitFor();
    assert.deepEqual([await recordOn(page), await handsOn(page)], [record, hands]);
  }));

test("a few cards name the one play that they can be part of, and other cards make none", () =>
  withPage(STOPPED, async (page) => {
    const moves = ["3", "34567", "345678", "45678"].map((play) => ({
      play,
      kind: "solo",
      chance: 0.5,
      table_chance: 0.5,
    }));
    await page.route("**/advise", (route) => route.fulfill({ json: { moves } }));
    const deal = { hands: ["345678TTJJQQKKAA2", "", ""], shown: "22r", first: 0, bids: [3], score: 0 };
    await followLink(page, "A=345678TTJJQQKKAA222r&me=A", { unshared: { deal } });
    await letComputerPlay(page);
    for (const [rank, offered] of [
      ["7", []],
      ["3", ["34567"]],
      ["8", ["345678"]],
      ["r", []],
    ]) {
      await tap(page.locator(`button.card:has([data-rank="${rank}"])`));
      assert.deepEqual(await attributesOf(page.locator(".picked [data-play]"), "data-play"), offered, rank);
    }
  }));

test("the computer is not dealt in under rules for which it cannot bid", () =>
  withPage(STOPPED, async (page) => {
    await followLink(page, "rules=3");
    await dealGame(page, 1);
    assert.match(await page.getByRole("alert").textContent(), /only for Dou Dizhu/);
  }));

test("the score is the bid, doubled by each bomb, rocket and spring, and twice that for the landlord", () => {
  for (const [me, seatOut, plays, points] of [
    ["A", "A", "3,4,pass,5", 6],
    ["B", "A", "3,4,pass,5", -3],
    ["C", "B", "3,4444,pass,rR,pass,pass,5,6", 12],
    ["A", "A", "3,pass,pass,333355", 12],
    ["A", "B", "3,4,pass,pass,5", -12],
  ]) {
    const link = { me, stake: 3, rules: "standard", ban: [], plays: plays.split(","), at: Infinity };
    assert.equal(scoreOf(link, seatOut).points, points, plays);
  }
});
