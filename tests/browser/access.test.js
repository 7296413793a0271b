// The page for everyone: by keyboard, on a narrow screen, in either language and colour scheme.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  buttonNamed,
  cardsIn,
  dealGame,
  followLink,
  handsOn,
  inAddress,
  keyOf,
  look,
  openGame,
  settled,
  switchLanguage,
  tap,
  tapCards,
  verdictOn,
} from "./actions.js";
import { DESKTOP, PHONE, STOPPED, origin, withPage } from "./harness.js";
import { holdBack, intercept, outOfTime, withBids } from "./replies.js";

const REAL = "A=2rR&B=355566778899TTJJ2&me=B";

/** The user is the landlord. A tab has the hidden hands in its history. */
async function openAgainstComputer(page, plays) {
  const deal = { hands: ["333345556789TJQKA", "44456667778889992", "TTTJJJQQQKKKAAA22"], shown: "2rR" };
  await followLink(page, `A=${deal.hands[0]}2rR&me=A&plays=${plays}`, {
    unshared: { deal: { ...deal, first: 0, bids: [3], score: 12 } },
  });
  await settled(page);
}

/** Between them, these show every part of the page, with hands and plays at their longest. */
const SCREENS = {
  async editor(page) {
    await followLink(page, "A=333444555666777888999TTTJrR&B=!&C=&last=QQ&ban=bomb&plays=3&edit=1");
    await page.locator(".fault").waitFor();
    await page.locator("summary").dispatchEvent("click");
  },
  async game(page) {
    await openGame(page, "A=56699JQR&B=358Tr&C=788TK&ban=bomb&plays=R,pass,pass,Q,r&at=4");
    await page.locator(".branches ul").waitFor();
    await tap(buttonNamed(page, "Review the game"));
    await page.locator(".mistake").first().waitFor();
    await tap(page.locator(".table button.card").last());
  },
  async guess(page) {
    await intercept(page, (reply) => outOfTime(reply, "445566778899TTJJQQKK"));
    await followLink(page, "A=445566778899TTJJQQKK&B=3&last=33445566778899TTJJQQ");
    await settled(page, "timeout");
    await page.unrouteAll();
  },
  async realEditor(page) {
    await followLink(page, `${REAL}&edit=1`);
  },
  async theirTurn(page) {
    await openGame(page, REAL);
    await tapCards(page, "3R");
    await tapCards(page, "R");
    await page.getByRole("alert").waitFor();
  },
  async mending(page) {
    await openGame(page, `${REAL}&plays=9,T,4,K&at=1`);
    await tap(page.locator(".table button.card").last());
  },
  async leftovers(page) {
    await openGame(page, "A=33445566778899TTJJQQ&me=A&plays=33445566778899TTJJQQ");
    await tap(buttonNamed(page, "Review the game"));
  },
  async lostPuzzle(page) {
    await openGame(page, "A=3QK&B=4&plays=3,4&solver=B&puzzle=easy");
    await tap(buttonNamed(page, "Review the game"));
    await page.locator(".mistake").waitFor();
    await tap(buttonNamed(page, "Share"));
    await page.locator(".shared p").waitFor();
  },
  async myTurn(page) {
    await openGame(page, `${REAL}&plays=9&stake=24&objective=points`);
  },
  async bidAdvice(page) {
    await followLink(page, "A=355566778899TTJJ2&me=A&highest=1");
    await page.locator("[data-bid]").waitFor();
  },
  async midway(page) {
    await followLink(page, "A=2&B=5KK&me=B&left=3,,2&played=33334456789TJQKA2rR&last=6&edit=1");
  },
  async wayOn(page) {
    await openGame(page, `${REAL}&plays=3344,pass,pass`);
  },
  async invitation(page) {
    await tap(page.getByLabel("Practice"));
  },
  async bidding(page) {
    await withBids(page, [1]);
    await dealGame(page, 1);
    await settled(page);
  },
  async againstComputer(page) {
    await openAgainstComputer(page, "3456789TJQKA,pass,pass,33,44,pass");
    await tap(page.locator(".table button.card").last());
  },
  async score(page) {
    await openAgainstComputer(page, "3456789TJQKA,pass,pass,33355,pass,pass,2,pass,pass,rR");
  },
};

async function faultsOn(page, options) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (chosen) => window.axe.run({ resultTypes: ["violations"], ...chosen }),
    options,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}

/** Runs in the page: what sticks out of the screen or out of its button, and what is too small to read or to hit. */
function misfits() {
  const found = document.documentElement.scrollWidth > 360 ? ["the page is too wide"] : [];
  for (const element of document.querySelectorAll("#page *:not(svg *, option)")) {
    const { width, height, right } = element.getBoundingClientRect();
    if (width <= 1) continue;
    const isControl = element.matches("button:not(.card), select");
    const sizes = [null, "::after"].map((part) => parseFloat(getComputedStyle(element, part).fontSize));
    const faults = {
      "sticks out": right > 360,
      overflows:
        isControl &&
        !element.matches("select, .key") &&
        (element.scrollWidth > width + 2 || element.scrollHeight > height + 2),
      "is small print": Math.min(...sizes) < 11,
      "is hard to hit": isControl && Math.min(width, height) < (element.matches(".key") ? 35 : 40),
    };
    for (const [fault, holds] of Object.entries(faults))
      if (holds) found.push(`${element.outerHTML.slice(0, 90)} ${fault}`);
  }
  return found;
}

async function assertFits(page, what) {
  for (const size of ["200%", ""]) {
    await page.evaluate((fontSize) => (document.documentElement.style.fontSize = fontSize), size);
    assert.deepEqual(await page.evaluate(misfits), [], `${what} ${size}`);
  }
}

for (const [name, open] of Object.entries(SCREENS)) {
  test(`axe-core finds no fault, and all fits 360 px, with large text too: ${name}`, () =>
    withPage(PHONE, async (page) => {
      await open(page);
      await assertFits(page, "English");
      assert.deepEqual(await faultsOn(page), []);
      await switchLanguage(page);
      await assertFits(page, "Chinese");
      // The elements are the same in every language and scheme: only their colours are new.
      await page.emulateMedia({ colorScheme: "dark" });
      assert.deepEqual(await faultsOn(page, { runOnly: ["color-contrast"] }), []);
      await page.emulateMedia({ colorScheme: "light" });
    }));
}

test("axe-core finds no fault on a desktop", () =>
  withPage(DESKTOP, async (page) => {
    await SCREENS.game(page);
    assert.deepEqual(await faultsOn(page), []);
  }));

test("the language follows the browser, until the other one is chosen", () =>
  withPage({ ...PHONE, locale: "zh-TW" }, async (page) => {
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
    await tap(buttonNamed(page, "English"));
    await page.reload();
    assert.equal(await page.title(), "Dou Dizhu endgame solver · shedsolve");
  }));

function hasFocus(locator) {
  return locator.evaluate((element) => element.contains(document.activeElement));
}

async function tabTo(locator, most = 20) {
  for (let presses = 0; !(await hasFocus(locator)); presses++) {
    assert.ok(presses < most, `${most} Tabs do not reach ${locator}`);
    await locator.page().keyboard.press("Tab");
  }
}

test("a deal is entered and won by keyboard alone", () =>
  withPage(DESKTOP, async (page) => {
    await page.getByLabel("Cards: You").focus();
    await page.keyboard.type("3");
    await tabTo(keyOf(page, "3"));
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual([await cardsIn(page, "A"), await cardsIn(page, "B")], ["3K", ""], "Tab chose no other hand");
    await page.getByLabel("Cards: You").press("Enter");
    await page.keyboard.type("4\n");
    await settled(page);
    assert.deepEqual(await handsOn(page), ["3K", "4"]);
    for (let turn = 0; turn < 3; turn++) {
      await tabTo(page.locator(".action"));
      await look(page);
      await page.keyboard.press("Enter");
      await settled(page);
    }
    assert.equal(await verdictOn(page), "You won!");
    await tabTo(buttonNamed(page, "Undo"));
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    assert.equal(await inAddress(page, "at"), "1", "Undo keeps the focus");
  }));

test("the tree is a few Tabs away, however many plays there are", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=333444555678TQ&B=9&plays=Q,pass");
    await page.locator("#verdict").focus();
    await tabTo(page.locator(".tree"), 12);
  }));

test("the focus stays close by when its button goes", () =>
  withPage(STOPPED, async (page) => {
    const staysIn = async (part, button) => {
      await button.press("Enter");
      assert.ok(await hasFocus(page.locator(part)), part);
    };
    const release = await holdBack(page, () => true);
    await followLink(page, "A=333444555678TQ&B=rR");
    await page.locator(".move").first().waitFor();
    await staysIn(".verdict", buttonNamed(page, "Cancel"));
    await staysIn(".verdict", buttonNamed(page, "Go on"));
    release();
    await settled(page);
    assert.ok(await hasFocus(page.locator(".verdict")), "the button has gone");
    await staysIn(".plays", page.locator(".plays .more").first());
    await staysIn(".tree", page.locator(".tree .more"));
    await page.locator(".table button.card").first().press("Enter");
    await staysIn(".table", buttonNamed(page, "Put back"));
  }));

test("the page is served with a policy that allows no inline code and no other origin", async () => {
  const policy = (await fetch(origin)).headers.get("content-security-policy");
  assert.match(policy, /default-src 'none'/);
  assert.doesNotMatch(policy, /unsafe|\*|https?:|data:/);
});
