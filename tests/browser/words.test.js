// The page's words and lists, held to the server's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { KINDS, RULE_SETS, isDouDizhu } from "../../server/web/page/model/rules.js";
import { en } from "../../server/web/page/text/en.js";
import { zh } from "../../server/web/page/text/zh.js";
import { followLink, switchLanguage } from "./actions.js";
import { PHONE, ask, withPage } from "./harness.js";

/** Faults that the page finds itself. */
const OWN = [
  "no_cards",
  "hand_size",
  "shown_size",
  "shown_missing",
  "too_many_shown",
  "left_missing",
  "field_full",
  "several_hands",
  "text_too_long",
  "unknown_seat",
  "unread_play",
  "newer_link",
  "no_puzzle",
  "offline",
  "silent",
  "busy",
];

/** Reasons about cards, deals and plays that no request of the page can meet. */
const OUT_OF_REACH = {
  "it sends UTF-8 text and no encoding": [
    "cards_not_utf8",
    "needs_encoding",
    "unknown_integer",
    "ranks_or_ids",
    "id_dealt_twice",
    "hidden_beside_integer",
  ],
  "it names only seats that have hands": ["turn_has_no_hand", "last_has_no_hand"],
  "it sends no unseen cards and no history": [
    "too_few_unseen",
    "too_many_unseen",
    "too_many_in_history",
    "history_too_long",
    "history_misses_last",
    "history_passes_on_lead",
    "history_does_not_beat",
  ],
};

/** The reasons in the catalogue that a player's input or the server's load can cause. A test of the server holds the catalogue to it. */
function reasonsOfPlayers() {
  const catalogue = readFileSync(new URL("../../docs/errors.md", import.meta.url), "utf8");
  const ofRequests = catalogue
    .split("\n### ")
    .filter((part) => !part.startsWith("Calls of the library"))
    .join("\n");
  return [...ofRequests.matchAll(/^\| `(\w+)` \| `(?:bad_card|bad_deal|illegal_play|busy)` \|/gm)].map((row) => row[1]);
}

test("every reason that the page can meet has words, and no other has", async () => {
  const known = Object.keys((await ask("openapi.json"))["x-reasons"]);
  const [met, worded, outOfReach] = [reasonsOfPlayers(), Object.keys(en.reasons), Object.values(OUT_OF_REACH).flat()];
  assert.ok(met.includes("too_low"), "the catalogue was read");
  assert.deepEqual(met.filter((reason) => !worded.includes(reason)).sort(), outOfReach.sort());
  assert.deepEqual(
    worded.filter((reason) => !known.includes(reason)),
    OWN,
  );
  assert.deepEqual(Object.keys(zh.reasons), worded);
});

test("a reason's words use only the values that the server gives with it, and are in their own language", async () => {
  const valuesOf = (await ask("openapi.json"))["x-reasons"];
  for (const reason of Object.keys(en.reasons)) {
    const names = valuesOf[reason] ?? ["count", "size"];
    const values = Object.fromEntries(
      [...names, ...(names.includes("rank") ? ["inDeck"] : [])].map((name) => [name, 7]),
    );
    assert.doesNotMatch(en.reasons[reason](values), /undefined|_|\p{Script=Han}/u, reason);
    assert.doesNotMatch(zh.reasons[reason](values).replace(/shedsolve( prove)?|Cookie/, ""), /[a-z]{2}/, reason);
  }
});

test("the page has the rule sets and the kinds of play of OpenAPI, each with a name in both languages", async () => {
  const { RuleSet, Kind } = (await ask("openapi.json")).components.schemas;
  const [rules, kinds] = [[...new Set(RuleSet.enum.map(String))].sort(), ["pass", ...Kind.enum].sort()];
  for (const listed of [[...RULE_SETS.keys()], Object.keys(en.rules), Object.keys(zh.rules)])
    assert.deepEqual(listed.sort(), rules);
  for (const listed of [[...KINDS], Object.keys(en.kinds), Object.keys(zh.kinds)])
    assert.deepEqual(listed.sort(), kinds);
});

test("each rule set offers to ban just the kinds that it has", async () => {
  const hands = { A: "333444556672222rR", B: "8", C: "9" };
  for (const [base, ban] of RULE_SETS) {
    const kindsUnder = async (rules) => {
      const { moves } = await ask("solve", { hands, rules, detail: "moves", timeout_ms: 1 });
      return [...new Set(moves.map((move) => move.kind))].filter((kind) => kind !== "solo").sort();
    };
    if (base === "2") assert.deepEqual(ban, [], "Rule 2 takes no bans");
    else assert.deepEqual([await kindsUnder(base), await kindsUnder({ base, ban })], [[...ban].sort(), []], base);
  }
});

test("the page offers bids and points under just the rules for which the server has them", async () => {
  const choices = [...RULE_SETS.keys()].map((rules) => ({ rules, ban: [] }));
  for (const { rules, ban } of [
    ...choices,
    ...RULE_SETS.get("standard").map((kind) => ({ rules: "standard", ban: [kind] })),
  ]) {
    const { error } = await ask("bid", { hand: "3344556789TJQKKAA", rules: { base: rules, ban } });
    assert.equal(isDouDizhu({ rules, ban }), !error, `${rules} ${ban}`);
  }
});

const MISTAKES = [
  ["A=3!4&B=5", "#fault-A", /^“!” is no card/, /^“!”不是牌/],
  ["A=3&B=4??", "#fault-B", /choose “Real game”/, /请选“实战记牌”/],
  ["A=3 4 Y&me=A", "#fault-mine", /^“Y” could be either joker/, /^分不清“Y”/],
  ["A=3&B=3331", "#fault-B", /Write A or 10/, /请写 A 或 10/],
  ["A=3&B=4王", "#fault-B", /^Which joker/, /“小王”还是“大王”/],
  ["A=TTTTT&B=5", "#fault-A", /^Too many 10s: that makes 5, and a deck has 4/, /^“10”太多了/],
  ["A=RR&B=5", "#fault-A", /^Too many big jokers: that makes 2, and a deck has 1/, /^“大王”太多了/],
  ["A=999&B=99", "#fault", /^Too many 9s/, /^“9”太多了/],
  ["A=3333444455556666777788889999&B=T", "#fault-A", /the most is 27/, /最多只能有 27 张/],
  ["A=3&B=4&last=55&rules=1", "#fault", /kind of play: Pair/, /不能出对子/],
  ["A=3&B=4&last=5&by=A", "#fault", /their own play/, /不能压自己出的牌/],
  ["A=3&B=4&rules=6", "#fault", /three hands/, /三人局/],
  ["A=3&B=4&rules=poker", "#fault", /called “poker”/, /没有叫“poker”的规则/],
  ["A=3&B=4&plays=T", "[data-tone=clash]", /Play 1: The player does not hold 10\./, /第 1 步：这一家手里没有 10。/],
];

test("a mistake is explained in its place, in both languages", () =>
  withPage(PHONE, async (page) => {
    for (const [query, place, english, chinese] of MISTAKES) {
      await followLink(page, query);
      assert.match(await page.locator(place).textContent(), english);
      await switchLanguage(page);
      assert.match(await page.locator(place).textContent(), chinese);
      await switchLanguage(page);
    }
  }));
