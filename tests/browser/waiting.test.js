// Slow answers, and a server that gives none.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  buttonNamed,
  followLink,
  handsOn,
  inAddress,
  moveOf,
  openGame,
  playsThat,
  settled,
  suggestionOn,
  tap,
  verdictOn,
} from "./actions.js";
import { STOPPED, withPage } from "./harness.js";
import { cutOff, holdBack, intercept, outOfTime } from "./replies.js";

const DEAL = "A=445R&B=3448T&rules=1";

test("the verdict does not wait for the plays, nor the plays for their distances", () =>
  withPage(STOPPED, async (page) => {
    const release = await holdBack(page, (request) => request.detail === "moves");
    const mentionsNumbers = async () => /number/.test(await page.locator("main").textContent());
    await followLink(page, DEAL);
    await page.getByText("Checking every play…").waitFor();
    assert.deepEqual([await verdictOn(page), await suggestionOn(page)], ["You win", ["4", "win"]]);
    assert.deepEqual([await playsThat(page, "win"), await playsThat(page, "unknown")], [["4"], ["5", "R"]]);

    const releaseDistances = await holdBack(page, (request) => request.distance);
    release();
    await page.getByText("Finding the quickest win…").waitFor();
    assert.deepEqual([await playsThat(page, "win"), await playsThat(page, "loss")], [["4"], ["5", "R"]]);
    assert.deepEqual([await page.locator(".aside").count(), await mentionsNumbers()], [0, false]);
    releaseDistances();
    assert.deepEqual([await page.locator(".aside").textContent(), await mentionsNumbers()], ["in 4 plays", true]);
  }));

test("while a proof is sought, the likely play is marked as an estimate, and the search can be stopped and taken up", () =>
  withPage(STOPPED, async (page) => {
    const release = await holdBack(page, () => true, "5");
    await Promise.all([
      page.waitForRequest((sent) => sent.postDataJSON()?.detail === "winner"),
      followLink(page, DEAL),
    ]);
    assert.deepEqual([await verdictOn(page), await suggestionOn(page)], ["Solving…", ["5", "estimate"]]);
    assert.match(await page.locator(".verdict").textContent(), /about 62%.*Best guess.*An estimate so far/);
    assert.deepEqual(await playsThat(page, "unknown"), ["4", "5", "R"]);
    await Promise.all([page.waitForEvent("requestfailed"), tap(buttonNamed(page, "Cancel"))]);
    assert.equal(await verdictOn(page), "Not known yet");
    release();
    await tap(buttonNamed(page, "Go on"));
    await settled(page);
    assert.deepEqual([await verdictOn(page), await suggestionOn(page)], ["You win", ["4", "win"]]);
  }));

test("when time runs out no winner is named, and more time is offered", () =>
  withPage(STOPPED, async (page) => {
    const requests = await intercept(page, (reply, { timeout_ms }) => (timeout_ms < 60_000 ? outOfTime(reply) : reply));
    await followLink(page, DEAL);
    await settled(page, "timeout");
    assert.deepEqual([await verdictOn(page), await playsThat(page, "unknown")], ["Not known yet", ["4", "5", "R"]]);
    await tap(buttonNamed(page, "Try 30 s more"));
    await tap(buttonNamed(page, "Try 60 s more"));
    await settled(page);
    const limits = requests.slice(0, 4).map((request) => request.timeout_ms);
    assert.deepEqual([limits, await verdictOn(page)], [[1, 5_000, 30_000, 60_000], "You win"]);
  }));

test("without a proof the solver still moves: when its time is up, or when it is told to", () =>
  withPage(STOPPED, async (page) => {
    await intercept(page, (reply) => outOfTime(reply, "5"));
    await followLink(page, `${DEAL}&solver=A`);
    await settled(page, "timeout");
    await page.clock.runFor(500);
    assert.equal(await inAddress(page, "plays"), "5");

    await holdBack(page, () => true, "5");
    await followLink(page, `${DEAL}&solver=A`);
    await tap(buttonNamed(page, "Play now"));
    await page.clock.runFor(500);
    assert.equal(await inAddress(page, "plays"), "5");
  }));

test("the time of an outage is not taken from the solver's search", () =>
  withPage(STOPPED, async (page) => {
    const release = await holdBack(page, () => true, "5");
    const reconnect = await cutOff(page);
    await followLink(page, `${DEAL}&solver=A`);
    await settled(page, "retrying");
    await reconnect();
    await page.clock.fastForward(7_000);
    await buttonNamed(page, "Play now").waitFor();
    await page.clock.runFor(2_000);
    assert.equal(await inAddress(page, "plays"), null);
    release();
    await settled(page);
    await page.clock.runFor(1);
    assert.equal(await inAddress(page, "plays"), "4");
  }));

test("Try again does not wait for a try that hangs", () =>
  withPage(STOPPED, async (page) => {
    const reconnect = await cutOff(page);
    await followLink(page, DEAL);
    await settled(page, "retrying");
    await reconnect();
    let hang;
    const hangs = new Promise((resolve) => (hang = resolve));
    await page.route("**/solve", hang, { times: 1 });
    await page.clock.runFor(1_000);
    await hangs;
    assert.equal(await buttonNamed(page, "Try again").getAttribute("aria-busy"), "true");
    await tap(buttonNamed(page, "Try again"));
    await settled(page);
    assert.equal(await verdictOn(page), "You win");
  }));

test("a later reply that ran out of time takes nothing away", () =>
  withPage(STOPPED, async (page) => {
    await intercept(page, (reply, request) => (request.distance ? outOfTime(reply, "R") : reply));
    await followLink(page, DEAL);
    await page.getByText("Time ran out for the quickest win.").waitFor();
    assert.deepEqual(
      [await verdictOn(page), await playsThat(page, "win"), await suggestionOn(page)],
      ["You win", ["4"], ["4", "win"]],
    );
  }));

test("moving on drops the request for the position left behind", () =>
  withPage(STOPPED, async (page) => {
    const release = await holdBack(page, (request) => request.plays.length === 0);
    await Promise.all([
      page.waitForRequest((sent) => sent.postDataJSON()?.detail === "winner"),
      followLink(page, DEAL),
    ]);
    await Promise.all([page.waitForEvent("requestfailed"), tap(moveOf(page, "5"))]);
    release();
    await settled(page);
    assert.equal(await verdictOn(page), "The opponent wins");
  }));

test("a failed request leaves the table up, and is tried again unasked", () =>
  withPage(STOPPED, async (page) => {
    await openGame(page, DEAL);
    await page.locator(".branches ul").waitFor();
    await page.route("**/solve", (route) => route.abort());
    await tap(moveOf(page, "4"));
    await page.getByText("The server cannot be reached.").waitFor();
    assert.deepEqual([await handsOn(page), await verdictOn(page)], [["45R", "3448T"], "Not known yet"]);
    await page.route("**/solve", (route) => route.fulfill({ status: 429, body: "<h1>Slow down</h1>" }));
    await tap(buttonNamed(page, "Try again"));
    await page.getByText("The server is busy.").waitFor();
    await page.unrouteAll();
    await page.clock.runFor(2_000);
    await settled(page);
    assert.equal(await verdictOn(page), "You win");
  }));

test("a frozen server is reported in the editor and in the game, which go on when it thaws", () =>
  withPage(STOPPED, async (page) => {
    const freezesAt = async (step) => {
      let thaw;
      const frozen = new Promise((resolve) => (thaw = resolve));
      await page.route("**/solve", thaw, { times: 1 });
      await step();
      await frozen;
      await page.clock.runFor(5_001);
      await page.getByText("The server is not answering.").waitFor();
      await page.clock.runFor(1_000);
      await settled(page);
      await page.locator(".branches ul").waitFor();
    };
    await followLink(page, `${DEAL}&edit=1`);
    await freezesAt(() => tap(buttonNamed(page, "Solve")));
    await freezesAt(() => tap(moveOf(page, "5")));
    assert.equal(await verdictOn(page), "The opponent wins");
  }));
