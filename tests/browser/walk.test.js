// A seeded random walk of taps, reloads and Back. After each step, what is drawn, what the address says and what the
// server was last asked must be the same deal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cardsIn, followLink, goBack, handsOn, tap } from "./actions.js";
import { PHONE, ask, withPage } from "./harness.js";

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
