// What the page must know of rules and seats to offer choices. Only the server judges a play.

/** @import { Hands, Seat, Winner } from "./api.js" */

const GROUPS = ["pair", "trio"];
const KICKERS = ["trio_solo", "trio_pair", "four_solos", "four_pairs"];
const CHAINS = ["solo_chain", "pair_chain", "trio_chain", "plane_solos", "plane_pairs"];
const BOMBS = ["bomb", "rocket"];
const DOU_DIZHU = [...GROUPS, ...KICKERS, ...CHAINS, ...BOMBS];

/** Every kind of play, in the order in which the page lists them. */
export const KINDS = ["pass", "solo", ...GROUPS, "four", ...KICKERS, ...CHAINS, ...BOMBS];

/** Each rule set, with the kinds that can be banned from it. */
export const RULE_SETS = new Map([
  ["standard", DOU_DIZHU],
  ["pagat", DOU_DIZHU],
  ["douzero", DOU_DIZHU],
  ["botzone", DOU_DIZHU],
  ["openspiel", DOU_DIZHU.filter((kind) => !kind.startsWith("four_"))],
  ["1", []],
  ["2", []],
  ["3", [...GROUPS, "four"]],
  ["4", [...GROUPS, "four", ...KICKERS]],
  ["5", [...GROUPS, ...KICKERS, ...BOMBS]],
  ["6", [...GROUPS, ...KICKERS, ...BOMBS]],
]);

/** The cards that each seat starts a real game with. The landlord has shown three of them. */
export const DEALT = { A: 20, B: 17, C: 17 };
export const SHOWN = 3;
export const SEATS = /** @type {const} */ (["A", "B", "C"]);

/** The cards that each seat bids with. */
export const BID_CARDS = DEALT.A - SHOWN;

/** A bid of 0 is a pass. The top bid ends the bidding at once. */
export const BIDS = [0, 1, 2, 3];
export const TOP_BID = 3;

export const GRADES = /** @type {const} */ (["easy", "medium", "hard"]);

/** @typedef {typeof GRADES[number]} Grade */

/** @param {{rules: string, ban: string[]}} link @param {string} kind one that can be banned */
export function allows({ rules, ban }, kind) {
  return (RULE_SETS.get(rules)?.includes(kind) ?? false) && !ban.includes(kind);
}

/** Only under such rules does the server rate bids and points. @param {{rules: string, ban: string[]}} link */
export function isDouDizhu(link) {
  return DOU_DIZHU.every((kind) => kind.startsWith("four_") || allows(link, kind));
}

/** @param {Hands} hands @returns {Seat[]} */
export function seatsOf(hands) {
  return SEATS.slice(0, hands.C === undefined ? 2 : 3);
}

/** The seat on turn after `turns` plays and passes; -1 gives the seat before. @param {Hands} hands @param {Seat} seat @param {number} turns */
export function seatAfter(hands, seat, turns) {
  const seats = seatsOf(hands);
  return seats[(seats.indexOf(seat) + turns + seats.length) % seats.length];
}

/** @param {Seat | Winner} a @param {Seat | Winner} b */
export function sameSide(a, b) {
  return (a === "A") === (b === "A");
}

/** What players call a side. @param {Hands} hands @param {Seat | Winner} side */
export function roleOf(hands, side) {
  if (hands.C === undefined) return side === "A" ? "you" : "opponent";
  return side === "A" ? "landlord" : "peasants";
}
