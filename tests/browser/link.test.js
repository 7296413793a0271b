// Links are a stored format. Those below were published: add to them, and never change one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BLANK, readLink, writeLink } from "../../server/web/page/model/link.js";
import { buttonNamed, followLink, handsOn, inAddress, openGame, settled, tap, verdictOn } from "./actions.js";
import { DESKTOP, origin, withPage } from "./harness.js";

const GAME = { ...BLANK, hands: { A: "445R", B: "3448T", C: undefined }, editing: false };

const PUBLISHED = {
  "?v=1&A=445R&B=3448T": GAME,
  "?v=1&A=445R&B=3448T&rules=1&plays=4,8,pass&at=2&solver=B": {
    ...GAME,
    rules: "1",
    plays: ["4", "8", "pass"],
    at: 2,
    solver: "B",
  },
  "?v=1&A=33&B=4r&C=5R&ban=trio_pair,bomb&turn=C&last=QQ&by=A": {
    ...GAME,
    hands: { A: "33", B: "4r", C: "5R" },
    ban: ["trio_pair", "bomb"],
    turn: "C",
    last: "QQ",
    by: "A",
  },
  "?v=1&A=3+4&B=&C=&last=&edit=1": { ...BLANK, hands: { A: "3 4", B: "", C: "" }, last: "" },
  "?v=1&A=445R&B=3448T&solver=B&puzzle=easy": { ...GAME, solver: "B", puzzle: "easy" },
  "?v=1&A=2rR&B=3344556789TJQKKAA&C=&me=B&plays=9,pass": {
    ...GAME,
    hands: { A: "2rR", B: "3344556789TJQKKAA", C: "" },
    me: "B",
    plays: ["9", "pass"],
    at: 2,
  },
  "?v=1&A=3344556789TJQKKAA&B=&C=&me=A&highest=2&edit=1": {
    ...BLANK,
    hands: { A: "3344556789TJQKKAA", B: "", C: "" },
    me: "A",
    highest: 2,
  },
  "?v=1&A=R&B=3557KK&C=&me=B&left=6,,4&played=33344r&stake=4&objective=points&turn=B&last=6": {
    ...GAME,
    hands: { A: "R", B: "3557KK", C: "" },
    me: "B",
    left: { A: 6, B: 0, C: 4 },
    played: "33344r",
    stake: 4,
    objective: "points",
    turn: "B",
    last: "6",
  },
};

test("published links read and write as they always did", () => {
  for (const [search, link] of Object.entries(PUBLISHED)) {
    assert.deepEqual(readLink(search), { link });
    assert.equal(writeLink(link), search);
  }
});

test("links of version 1 open the positions that they always did", () =>
  withPage(DESKTOP, async (page) => {
    for (const [query, hands] of [
      ["A=445R&B=3448T&rules=1&plays=4,8,pass&at=2&solver=B", ["45R", "344T"]],
      ["A=33&B=4r&C=5R&ban=trio_pair,bomb&turn=C&last=QQ&by=A", ["33", "4r", "5R"]],
      ["A=445R&B=3448T&plays=4,8&solver=B&puzzle=easy", ["45R", "344T"]],
      [
        "A=R&B=3344556789TJQKKAA&C=2&me=B&plays=9,T,J&at=2",
        ["R".padEnd(19, "?"), "3344556789JQKKAA", "2".padEnd(17, "?")],
      ],
    ]) {
      await openGame(page, `v=1&${query}`);
      assert.deepEqual(await handsOn(page), hands, query);
    }
  }));

test("Share hands the link to the system, or copies it, or shows it", () =>
  withPage({ ...DESKTOP }, async (page) => {
    const query = "v=1&A=445R&B=3448T&plays=4";
    const shareWith = async (way) => {
      await page.evaluate((name) => {
        const ways = {
          share: async ({ url }) => void (window.handed = `shared ${url}`),
          clipboard: { writeText: async (url) => void (window.handed = `copied ${url}`) },
        };
        for (const key in ways)
          Object.defineProperty(navigator, key, { value: key === name && ways[key], configurable: true });
      }, way);
      await tap(buttonNamed(page, "Share"));
      return page.evaluate(() => window.handed);
    };
    await openGame(page, `${query}&from=chat`);
    assert.equal(await shareWith("share"), `shared ${origin}/?${query}`);
    assert.equal(await shareWith("clipboard"), `copied ${origin}/?${query}`);
    await page.getByText("The link is copied.").waitFor();
    await openGame(page, `${query},8&solver=B&puzzle=easy`);
    await shareWith("neither");
    assert.equal(await page.getByLabel("The link").inputValue(), `${origin}/?v=1&A=445R&B=3448T&solver=B&puzzle=easy`);
  }));

test("a link may lack its version and carry foreign keys", () => {
  assert.deepEqual(readLink("?from=chat&B=3448T&A=445R&turn=a&at=9"), { link: GAME });
});

test("a link of a later version, or with a seat that is not there, is not guessed at", () => {
  assert.equal(readLink("?v=2&A=3&B=4").fault.code, "newer_link");
  const { link, fault } = readLink("?A=3&B=4&turn=C");
  assert.deepEqual([link.editing, fault.reason], [true, "unknown_seat"]);
});

test("a real game's link opens for editing unless the hand is whole, and keeps a play that it cannot follow", () => {
  assert.equal(readLink("?B=3344556789TJQKKA&me=B").link.editing, true);
  const { link } = readLink("?B=3344556789TJQKKAA&me=B&plays=9,10,pass");
  assert.deepEqual([link.editing, link.plays], [false, ["9", "10", "pass"]]);
});

test("a hand-written link may use any notation", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=4,4,5,大王&B=3 4 4 8 10&rules=1&plays=4,10");
    assert.deepEqual(await handsOn(page), ["45R", "3448"]);
  }));

test("a link with an illegal play stops before it, and says so", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=445R&B=3448T&rules=1&plays=4,3,5");
    assert.equal(await page.locator('[data-tone="clash"]').textContent(), "Play 2: 3 is not higher than 4.");
    assert.deepEqual([await inAddress(page, "plays"), await inAddress(page, "at")], ["4,3,5", "1"]);
  }));

test("markup in a link stays text", () =>
  withPage(DESKTOP, async (page) => {
    const markup = '<b id="marked">';
    await followLink(page, new URLSearchParams({ A: markup, B: "3", rules: markup, ban: markup }));
    await page.locator(".field .fault").waitFor();
    assert.equal(await page.getByLabel("Cards: You").inputValue(), markup);
    assert.equal(await page.locator("summary").textContent(), `Banned: ${markup}`);
    await openGame(page, new URLSearchParams({ A: "34", B: "5", plays: markup, at: 0 }));
    assert.ok((await page.locator(".history").textContent()).includes(markup));
    assert.equal(await page.locator("#marked").count(), 0);
  }));

test("the page works under a path prefix", () =>
  withPage(DESKTOP, async (page) => {
    const prefix = `${origin}/tools/cards/`;
    await page.route("**/*", async (route) => {
      const url = route.request().url();
      if (!url.startsWith(prefix)) return route.abort();
      return route.fulfill({ response: await route.fetch({ url: url.replace(prefix, `${origin}/`) }) });
    });
    await page.goto(prefix);
    await tap(page.getByRole("button", { name: "with a joker" }));
    await settled(page);
    assert.equal(await verdictOn(page), "You win");
    await tap(buttonNamed(page, "New deal"));
    assert.ok((await page.evaluate(() => location.href)).startsWith(`${prefix}?`));
  }));
