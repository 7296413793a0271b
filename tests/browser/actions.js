// What a user does on the page and reads from it.

/** Waits until the analysis of the position in the address bar has this status. */
export function settled(page, status = "done") {
  return page.locator(`main.game[data-status="${status}"]`).waitFor();
}

/** Opens another address as Back and Forward do, which is quicker than loading the page again. */
export function followLink(page, query, state = null) {
  return page.evaluate(
    ([search, kept]) => {
      history.pushState(kept, "", search);
      dispatchEvent(new PopStateEvent("popstate"));
      scrollTo(0, 0);
    },
    [`?${query}`, state],
  );
}

export async function openGame(page, query) {
  await followLink(page, query);
  await settled(page);
}

/** Waits until the page shows the entry before this one. */
export function goBack(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.back();
      }),
  );
}

/** Puts the page's stopwatch on, as if the user had looked at the screen for a moment. No timer fires. */
export function look(page) {
  return page.evaluate(() => window.look());
}

/** Scrolls an element into reach if need be, and gives a point on it that nothing covers. Cards overlap, so it is near the corner. */
export function pointOn(locator, { looks = false } = {}) {
  return locator.evaluate((element, looksFirst) => {
    const uncovered = () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const point = { x: x + Math.min(12, width / 2), y: y + Math.min(22, height / 2) };
      return element.contains(document.elementFromPoint(point.x, point.y)) && point;
    };
    if (!uncovered()) element.scrollIntoView({ block: "center" });
    if (!uncovered()) throw new Error(`out of reach: ${element.outerHTML}`);
    if (looksFirst) window.look();
    return uncovered();
  }, looks);
}

/** Touches the screen, or on a desktop clicks, whatever is there and without a look. */
export async function tapAt(page, { x, y }) {
  await (page.viewportSize().width < 640 ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await page.evaluate(() => window.clicked);
}

/** Looks, and then taps. */
export async function tap(locator) {
  await tapAt(locator.page(), await pointOn(locator, { looks: true }));
}

/** Whether all of an element is on the screen. */
export function isInSight(locator) {
  return locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
}

export function switchLanguage(page) {
  return page.locator("header [lang]").dispatchEvent("click");
}

export function buttonNamed(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function keyOf(page, rank) {
  return page.locator(`.key:has([data-rank="${rank}"])`);
}

export async function tapCards(page, cards) {
  for (const rank of cards) await tap(keyOf(page, rank));
}

export function moveOf(page, play) {
  return page.locator(`.move[data-play="${play}"]`);
}

export async function makePlay(page, play) {
  await tap(moveOf(page, play));
  await settled(page);
}

export function attributesOf(locator, name) {
  return locator.evaluateAll((elements, key) => elements.map((element) => element.getAttribute(key)), name);
}

/** The cards drawn in a field of the editor, in rising order. */
export async function cardsIn(page, field) {
  return (await attributesOf(page.locator(`[data-field="${field}"] .card .face`), "data-rank")).reverse().join("");
}

/** The hands as they are drawn on the table, A first, with a ? for each card that shows its back. */
export function handsOn(page) {
  return page.locator(".seat").evaluateAll((seats) =>
    seats
      .sort((a, b) => a.dataset.seat.localeCompare(b.dataset.seat))
      .map((seat) => {
        const ranks = [...seat.querySelectorAll(":is(.hand, .backs) .face")].map((face) => face.dataset.rank);
        ranks.sort((a, b) => "3456789TJQKA2rR".indexOf(a) - "3456789TJQKA2rR".indexOf(b));
        return ranks.join("") + "?".repeat(seat.querySelectorAll(".back").length);
      }),
  );
}

export function playsThat(page, outcome) {
  return attributesOf(page.locator(`.move[data-outcome="${outcome}"]`), "data-play");
}

/** The play on the large button, and what it rests on. */
export function suggestionOn(page) {
  return page.locator(".action[data-play]").evaluate(({ dataset }) => [dataset.play, dataset.basis]);
}

export function verdictOn(page) {
  return page.locator("#verdict").textContent();
}

/** A key of the address. `page.url()` can lag behind the page. */
export function inAddress(page, key) {
  return page.evaluate((name) => new URLSearchParams(location.search).get(name), key);
}

/** The plays in the list of the game so far, as they are drawn. */
export function recordOn(page) {
  return page.locator(".step:has(.play)").evaluateAll((steps) =>
    steps.map((step) => {
      const ranks = [...step.querySelectorAll(".face")].map((face) => face.dataset.rank);
      ranks.sort((a, b) => "3456789TJQKA2rR".indexOf(a) - "3456789TJQKA2rR".indexOf(b));
      return ranks.join("") || step.querySelector(".play").textContent.toLowerCase();
    }),
  );
}

/** Which play of that list is marked as a clash, or -1. */
export function clashOn(page) {
  return page.locator(".step").evaluateAll((steps) => steps.findIndex((step) => "clashes" in step.dataset));
}

export function stepOf(page, index) {
  return page.locator(".step").nth(index);
}

/** Makes a play for the seat on turn without the list: with its cards on the table, or else with the keypad. */
export async function recordPlay(page, play) {
  const isKeyed = await page.locator(".keypad").count();
  if (play === "pass") await tap(page.locator(`${isKeyed ? ".verdict" : ".table"} [data-play="pass"]`));
  else {
    for (const rank of play)
      await tap(
        isKeyed ? keyOf(page, rank) : page.locator(`.card[aria-pressed="false"]:has([data-rank="${rank}"])`).first(),
      );
    await tap(page.locator(isKeyed ? '[data-play="entry"]' : ".picked [data-play]"));
  }
}

/** The cards that the counter shows as unseen, in rising order. */
export async function unseenOn(page) {
  const counted = await page
    .locator(".counter [data-rank]")
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.rank.repeat(cell.lastChild.textContent)));
  return counted.reverse().join("");
}

/** Starts a game against the computer, with a deal that depends on the seed alone. */
export async function dealGame(page, seed) {
  await page.evaluate((state) => {
    Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  }, seed);
  await tap(page.getByLabel("Practice"));
  await tap(buttonNamed(page, "Deal"));
}

/** Runs a stopped clock on until the computer waits for the user, or for the server. */
export async function letComputerPlay(page, status = "done") {
  const main = page.locator("main.game");
  for (let seconds = 0; (await main.getAttribute("data-status")) !== status; seconds++) {
    if (seconds > 10_000) throw new Error(`the game never became ${status}`);
    await page.clock.runFor(1_000);
  }
}
