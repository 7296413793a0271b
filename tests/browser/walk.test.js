// Seeded random walks of taps, reloads and Back. After each step, what is drawn, what the address says and what the
// server was last asked must be the same deal; and a real game must have every play that the user gave it.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesOf,
  buttonNamed,
  cardsIn,
  clashOn,
  dealGame,
  followLink,
  goBack,
  handsOn,
  inAddress,
  letComputerPlay,
  recordOn,
  recordPlay,
  settled,
  stepOf,
  tap,
  tapCards,
} from "./actions.js";
import { PHONE, STOPPED, ask, withPage } from "./harness.js";
import { cutOff, withBids } from "./replies.js";

const SEED = Number(process.env.SEED ?? 1);
const STEPS = 50;

/** Each kind of control is as likely as any other. None leads to a large deal, or depends on the solver's choices. */
const CONTROLS = {
  editor: [
    ".key",
    ".key",
    ".field .card",
    ".clear",
    ".field .seat-name",
    ".segments input:not([name=mode]), label:has-text('hands') input",
    "[type=checkbox]:visible",
    ".submit",
    ".submit",
    ".submit",
  ],
  game: [".move", ".move", ".move", ".table button", ".step", ".tool", ".tool"],
};

/** A linear congruential generator, of which only the high bits are used. */
function randomFrom(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** The request that an address stands for, by docs/web.md and not by the page's own code. */
function requestIn(query) {
  const plays = query.get("plays")?.split(",") ?? [];
  return {
    hands: Object.fromEntries(["A", "B", "C"].filter((seat) => query.has(seat)).map((seat) => [seat, query.get(seat)])),
    turn: query.get("turn") ?? "A",
    last: query.get("last") ? { play: query.get("last"), by: query.get("by") } : null,
    plays: plays.slice(0, Number(query.get("at") ?? plays.length)),
  };
}

test("a random walk keeps the drawn cards, the link and the request in agreement", () =>
  withPage(PHONE, async (page) => {
    const random = randomFrom(SEED);
    const taken = { editor: 0, game: 0, reload: 0, back: 0 };
    let asked;
    const note = (request) => request.postDataJSON()?.detail === "moves" && (asked = request.postDataJSON());
    page.on("request", note);
    await followLink(page, "A=3459K&B=46TT2&edit=1");
    for (let step = 0; step < STEPS; step++) {
      await page.locator('main.editor:not(:has([aria-busy="true"])), main[data-status="done"]').waitFor();
      const query = new URLSearchParams(await page.evaluate(() => location.search));
      const where = `step ${step} of seed ${SEED}, at ?${query}`;
      const screen = (await page.locator("main.editor").count()) ? "editor" : "game";
      if (screen === "editor") {
        const fields = ["A", "B", "C", "last"];
        assert.deepEqual(
          await Promise.all(fields.map((field) => cardsIn(page, field))),
          fields.map((field) => query.get(field) ?? ""),
          where,
        );
      } else {
        const request = requestIn(query);
        const { hands, turn, last, plays } = asked;
        assert.deepEqual({ hands, turn, last, plays }, request, where);
        assert.deepEqual(await handsOn(page), Object.values((await ask("solve", request)).position.hands), where);
      }

      const chance = random(20);
      if (chance === 0) {
        await page.reload();
        taken.reload++;
      } else if (chance <= 3 && screen === "game") {
        await goBack(page);
        taken.back++;
      } else {
        const controls = page.locator(CONTROLS[screen][random(CONTROLS[screen].length)]);
        const count = await controls.count();
        if (count) await tap(controls.nth(random(count)));
        taken[screen] += Math.sign(count);
      }
    }
    page.off("request", note);
    assert.ok(
      Object.values(taken).every((count) => count > 0),
      `the walk missed something: ${JSON.stringify(taken)}`,
    );
  }));

const RANKS = [..."3456789TJQKA2rR"];

/** The first play that the server refuses in a real game's address, or -1. */
async function clashIn(query) {
  const sizes = query.get("left")?.split(",") ?? [20, 17, 17];
  const { error } = await ask("advise", {
    ...requestIn(query),
    hands: [..."ABC"].map((seat, place) => query.get(seat).padEnd(sizes[place], "?")),
    played: query.get("played"),
    plays: query.get("plays")?.split(",") ?? [],
    layouts: 1,
    timeout_ms: 1,
  });
  return Number(error?.field?.match(/^plays\[(\d+)\]/)?.[1] ?? -1);
}

/** The user is B, with 17 cards or 12. */
const REAL_GAMES = {
  "from its deal": "A=&B=355566778899TTJJ2&C=&me=B",
  "joined midway": "A=&B=5566778899TT&C=&me=B&left=15,,14&played=33JQQ&turn=C&last=3&by=A",
};

for (const [start, deal] of Object.entries(REAL_GAMES))
  test(`a random walk through a real game ${start}, with slips, mended plays, edits and outages, never loses a play`, () =>
    withPage(STOPPED, async (page) => {
      const random = randomFrom(SEED);
      const oneOf = (list) => list[random(list.length)];
      /** The game by the user's own reckoning, and the same for each entry of the history before this one. */
      let game = { plays: ["4", "6", "8"], at: 3 };
      const earlier = [];
      const step = (next) => {
        earlier.push(game);
        game = { plays: game.plays, ...next };
      };
      const mend = (count, added) => {
        const { plays, at, isVisit } = game;
        const mended = [...plays.slice(0, at), ...added, ...plays.slice(at + count)];
        step({ plays: mended, at: isVisit ? mended.length : at + added.length });
      };
      let reconnect;

      /** Mostly a pass or a solo that could be right, and now and then any card. */
      const somePlay = async () => {
        const pass = page.locator('.submit[data-play="pass"][aria-disabled="false"], .table [data-play="pass"]');
        if ((await pass.count()) && random(2)) return "pass";
        const held = await attributesOf(page.locator("button.card .face"), "data-rank");
        const toBeat = RANKS.indexOf((await attributesOf(page.locator(".trick .face"), "data-rank"))[0]);
        const ranks = held.length ? held.reverse() : RANKS;
        return (random(5) && ranks.filter((rank) => RANKS.indexOf(rank) > toBeat)[random(2)]) || oneOf(ranks);
      };
      const record = async () => {
        const play = await somePlay();
        await recordPlay(page, play);
        mend(game.inserts ? 0 : 1, [play]);
      };
      /** Goes to the play that is marked, or else to any. */
      const visit = async () => {
        const clash = await clashOn(page);
        const index = clash < 0 ? random(game.plays.length) : clash;
        await tap(stepOf(page, index));
        step({ at: index, isVisit: true });
      };
      const edit = async (change) => {
        await tap(buttonNamed(page, "Edit"));
        await change();
        await tap(buttonNamed(page, "Start the game"));
        step({ at: game.plays.length });
        earlier.length = 0;
      };
      const actions = {
        play: record,
        change: () => visit().then(record),
        async insert() {
          await visit();
          await tap(buttonNamed(page, "Add before"));
          game.inserts = true;
          await record();
        },
        async delete() {
          await visit();
          await tap(buttonNamed(page, "Delete"));
          mend(1, []);
        },
        async undo() {
          await tap(buttonNamed(page, "Undo"));
          if (game.at > 0) step({ at: game.at - 1 });
        },
        card: () =>
          edit(async () => {
            await tap(page.locator("button.card").nth(random(12)));
            await tapCards(page, oneOf(await attributesOf(page.locator(".key:not([data-unfit]) .face"), "data-rank")));
          }),
        seat: () =>
          edit(async () => tap(page.getByLabel((await inAddress(page, "me")) === "B" ? "Peasant 2" : "Peasant 1"))),
        objective: () => page.getByLabel("What to play for").selectOption({ index: random(2) }),
        async outage() {
          if (reconnect) {
            await reconnect();
            reconnect = undefined;
            await page.clock.runFor(1_000);
            await settled(page);
          } else reconnect = await cutOff(page);
        },
        reload: () => page.reload(),
        async back() {
          if (!earlier.length) return;
          await goBack(page);
          game = earlier.pop();
        },
      };
      // Midway, another seat is another count of cards, too.
      if (deal.includes("left")) delete actions.seat;
      // Every action comes once in each round, in a random order.
      const round = [...Object.keys(actions), "play", "play", "play", "change", "outage"];
      const order = [];
      const seen = new Set();
      await followLink(page, `v=1&${deal}&plays=4,6,8`);
      for (let count = 0; count < STEPS; count++) {
        if (!order.length) order.push(...round);
        const [name] = game.plays.length ? order.splice(random(order.length), 1) : ["play"];
        await actions[name]();
        const { plays, at } = game;
        await page.locator('main.game:not([data-status="working"])').waitFor();
        const query = new URLSearchParams(await page.evaluate(() => location.search));
        const where = `${name}, step ${count} of seed ${SEED}, at ?${query}`;
        assert.deepEqual(
          [await recordOn(page), query.get("plays") ?? "", Number(query.get("at") ?? plays.length)],
          [plays, plays.join(), at],
          where,
        );
        const clash = await clashOn(page);
        if (!reconnect) assert.equal(clash, await clashIn(query), where);
        seen.add(reconnect ? "away" : clash < 0 ? "sound" : "clash");
      }
      assert.deepEqual([...seen].sort(), ["away", "clash", "sound"], "the walk missed something");
    }));

test("a random walk against the computer keeps to one deal and to legal plays, and shows no hidden card", () =>
  withPage(STOPPED, async (page) => {
    const random = randomFrom(SEED);
    const tapOneOf = async (locator) => {
      const count = await locator.count();
      if (count) await tap(locator.nth(random(count)));
    };
    let reconnect;
    const entries = () => page.evaluate(() => navigation.currentEntry.index);
    const actions = {
      play: () =>
        tapOneOf(page.locator('.move, .calls [aria-disabled="false"], .plain.action:not(:has-text("Review"))')),
      hint: () => tapOneOf(buttonNamed(page, "Hint")),
      tool: () => tapOneOf(page.locator(".tool")),
      visit: () => tapOneOf(page.locator(".step")),
      reload: () => page.reload(),
      back: async () => (await entries()) > depth && goBack(page),
      async outage() {
        await reconnect?.();
        reconnect = reconnect ? undefined : await cutOff(page);
      },
    };
    await withBids(page, [1]);
    await dealGame(page, SEED);
    const depth = await entries();
    const dealOf = () => page.evaluate(() => history.state.unshared.deal);
    const { hands: dealt, shown } = await dealOf();
    const order = [];
    const seen = new Set();
    for (let count = 0; count < STEPS; count++) {
      if (!order.length) order.push(...Object.keys(actions), "outage", ...Array(6).fill("play"));
      const [name] = order.splice(random(order.length), 1);
      await actions[name]();
      if (reconnect) await page.clock.runFor(1_000);
      else await letComputerPlay(page);
      // One look at the page, since a reply may still be on its way.
      const [search, faces] = await page.evaluate(() => [
        location.search,
        [...document.querySelectorAll(".others .backs .face")].length,
      ]);
      const query = new URLSearchParams(search);
      const where = `${name}, step ${count} of seed ${SEED}, at ${search}`;
      assert.deepEqual((await dealOf()).hands, dealt, where);
      seen.add(reconnect ? "away" : "served").add(query.has("at") ? "undone" : "latest");
      const me = query.get("me");
      const named = [..."ABC"].filter((seat) => seat !== me).map((seat) => query.get(seat));
      assert.deepEqual(named, [me === "A" ? "" : shown, ""], where);
      if (query.has("highest")) continue;
      const [A, B, C] = [0, 1, 2].map((seat) => dealt[(seat - "ABC".indexOf(me) + 3) % 3]);
      const truth = await ask("plays", { ...requestIn(query), hands: [A + shown, B, C] });
      assert.equal(truth.error, undefined, where);
      assert.ok(faces <= shown.length || truth.game_over, where);
      if (reconnect) continue;
      const drawn = await handsOn(page);
      const { hands } = truth.position;
      assert.deepEqual(
        drawn.map((hand) => hand.length),
        Object.values(hands).map((hand) => hand.length),
        where,
      );
      assert.equal(drawn["ABC".indexOf(me)], hands[me], where);
    }
    assert.ok(
      ["away", "served", "undone", "latest"].every((state) => seen.has(state)),
      `the walk saw only ${[...seen]}`,
    );
  }));
