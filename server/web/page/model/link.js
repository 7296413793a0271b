// The page's whole state, and its form in the address bar. People keep and share these links, so every later
// release must read them: docs/web.md has the format.
import { Fault } from "./api.js";
import { HIDDEN, isPlain } from "./cards.js";
import { BIDS, DEALT, GRADES, SEATS, seatsOf } from "./rules.js";

/** @import { Hands, Seat } from "./api.js" */
/** @import { Deal } from "./deal.js" */
/** @import { Grade } from "./rules.js" */

/**
 * Cards are text in any notation: the server reads them.
 * @typedef {object} Link
 * @property {Hands} hands as dealt; in a real game, the cards that the user has seen
 * @property {Seat | null} me the user's seat in a real game; null when all hands are open
 * @property {number | null} highest in a real game whose bidding is still on, the highest bid so far
 * @property {Record<Seat, number> | null} left in a real game that is joined midway, how many cards the other seats
 *   hold then; 0 for the user's own, and for one that is not told yet
 * @property {string} played the cards that were out of that game when it was joined, as far as they are known
 * @property {number} stake of a real game before `plays`
 * @property {"win" | "points"} objective what the advice aims at
 * @property {Deal | null} deal the computer has the other seats of a real game, with these cards
 * @property {string} rules
 * @property {string[]} ban
 * @property {Seat} turn who moves first
 * @property {string | null} last the play on the table at the start
 * @property {Seat | null} by who made it; null for the seat before `turn`
 * @property {string[]} plays the record: the game so far as the user has it, with undone plays and any that clash
 * @property {number} at how many of `plays` are made
 * @property {Seat | null} solver a seat of the side that the solver plays
 * @property {Grade | null} puzzle the deal is a puzzle of this grade, so the answers are kept back
 * @property {boolean} editing the deal is still being entered
 */

/**
 * What a screen keeps in the browser's history beside the link. It outlasts a reload and Back, but is not shared.
 * @typedef {object} Notes
 * @property {import("./draft.js").Draft} [draft]
 * @property {string} [entry] the cards tapped in so far for another player
 * @property {boolean} [inserts] the next play goes before the one that is recorded for this turn
 * @property {boolean} [returns] once this turn's play is mended, the game goes on from its end
 * @property {boolean} [asksForCards] the entry is of the cards that a player had left, for a review
 * @property {Partial<Hands>} [told] the answers to that so far
 * @property {string[]} [reviewed] the plays of the review that is open
 * @property {boolean} [answer] the puzzle's answer, or a hint against the computer, is asked for
 * @property {boolean} [solverWaits] the solver has just been given its side
 */

/**
 * How a screen came to be opened.
 * @typedef {object} Arrival
 * @property {Fault} [fault] why this link is shown in place of the one asked for
 * @property {Notes} [notes]
 * @property {unknown} [before] the screen that this one replaces
 */

/**
 * What a screen may ask of the page.
 * @typedef {object} Host
 * @property {() => void} draw
 * @property {(link: Link, notes?: Notes) => void} go opens a link as a step that Back undoes
 * @property {(link: Link, arrival: Arrival) => void} replace opens a link in place of this one
 * @property {(link: Link, notes: Notes) => void} remember writes the address and the notes, and nothing else
 * @property {() => void} reveal draws, and brings a fault into sight
 * @property {(name: string, content: string) => void} save hands the user a text file
 */

const VERSION = "1";

/** @type {Pick<Link, "me" | "highest" | "left" | "played" | "stake" | "objective" | "deal">} */
export const OPEN_HANDS = { me: null, highest: null, left: null, played: "", stake: 1, objective: "win", deal: null };

/** @type {Link} */
export const BLANK = {
  hands: { A: "", B: "" },
  ...OPEN_HANDS,
  rules: "standard",
  ban: [],
  turn: "A",
  last: null,
  by: null,
  plays: [],
  at: 0,
  solver: null,
  puzzle: null,
  editing: true,
};

/**
 * Unknown keys are ignored, because chat apps add their own.
 * @param {string} search
 * @returns {{link: Link, fault?: Fault}}
 */
export function readLink(search) {
  const query = new URLSearchParams(search);
  if ((query.get("v") ?? VERSION) !== VERSION) return { link: BLANK, fault: new Fault("newer_link") };
  const hands = {
    A: query.get("A") ?? "",
    B: query.get("B") ?? "",
    C: query.get("C") ?? (query.get("me") ? "" : undefined),
  };
  const list = (/** @type {string} */ key) => (query.get(key) ?? "").split(",").filter(Boolean);
  const seat = (/** @type {string} */ key) => seatsOf(hands).find((name) => name === query.get(key)?.toUpperCase());
  const plays = list("plays");
  const at = /^\d+$/.test(query.get("at") ?? "") ? Number(query.get("at")) : Infinity;
  const link = {
    hands,
    ...(seat("me") ? realPartOf(query) : OPEN_HANDS),
    me: seat("me") ?? null,
    rules: query.get("rules") || BLANK.rules,
    ban: list("ban"),
    turn: seat("turn") ?? BLANK.turn,
    last: query.get("last"),
    by: seat("by") ?? null,
    plays,
    at: Math.min(at, plays.length),
    solver: seat("solver") ?? null,
    puzzle: GRADES.find((grade) => grade === query.get("puzzle")) ?? null,
    editing: query.has("edit"),
  };
  // A seat that does not exist must not quietly become another deal.
  const unknownSeat = ["turn", "by", "me"].find((key) => query.get(key) && !seat(key));
  if (unknownSeat) return { link: forEditing(link, { keepsPlays: true }), fault: new Fault("unknown_seat") };
  if (link.me) return { link: asRealGame(link, link.me) };
  return { link: { ...link, editing: link.editing || !hands.A || !hands.B } };
}

/** @param {URLSearchParams} query @returns {typeof OPEN_HANDS} */
function realPartOf(query) {
  const count = (/** @type {string | null} */ text) => (/^\d{1,6}$/.test(text ?? "") ? Number(text) : 0);
  const [A = 0, B = 0, C = 0] = query.get("left")?.split(",").map(count) ?? [];
  const left = query.has("left") ? { A, B, C } : null;
  return {
    ...OPEN_HANDS,
    highest: BIDS.find((bid) => !left && String(bid) === query.get("highest")) ?? null,
    left,
    played: (left && query.get("played")) ?? "",
    stake: count(query.get("stake")) || OPEN_HANDS.stake,
    objective: query.get("objective") === "points" ? "points" : "win",
  };
}

/**
 * A real game is followed by the page itself, which reads only the API's own notation.
 * @param {Link} link
 * @param {Seat} me
 * @returns {Link}
 */
function asRealGame(link, me) {
  const start = link.left ? { left: { ...link.left, [me]: 0 } } : { turn: BLANK.turn, last: null, by: null };
  const real = { ...link, ...start, solver: null, puzzle: null };
  const isDealt = SEATS.every((seat) => {
    const [seen, size] = [real.hands[seat]?.length ?? 0, sizeOf(real, seat)];
    if (real.left) return size > 0 && size <= DEALT[seat] && seen <= size;
    return seat === me ? seen === size : seen < size;
  });
  const isRead = [...Object.values(real.hands), real.played, real.last].every((cards) => isPlain(cards ?? ""));
  return { ...real, editing: real.editing || real.highest !== null || real.last === "" || !isDealt || !isRead };
}

/** How many cards a seat of a real game holds before the link's plays. @param {Link} link @param {Seat} seat */
function sizeOf({ hands, me, left }, seat) {
  if (!left) return DEALT[seat];
  return seat === me ? (hands[seat]?.length ?? 0) : left[seat];
}

/** The query string, with defaults left out. @param {Link} link */
export function writeLink(link) {
  const fields = {
    v: VERSION,
    ...link.hands,
    me: link.me,
    highest: link.highest?.toString(),
    left: link.left && SEATS.map((seat) => link.left?.[seat] || "").join(),
    played: link.played || null,
    stake: link.stake === BLANK.stake ? null : String(link.stake),
    objective: link.objective === BLANK.objective ? null : link.objective,
    rules: link.rules === BLANK.rules ? null : link.rules,
    ban: link.ban.join() || null,
    turn: link.turn === BLANK.turn ? null : link.turn,
    last: link.last,
    by: link.by,
    plays: link.plays.join() || null,
    at: link.at === link.plays.length ? null : String(link.at),
    solver: link.solver,
    puzzle: link.puzzle,
    edit: link.editing ? "1" : null,
  };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(fields)) if (typeof value === "string") query.set(key, value);
  return `?${query}`.replaceAll("%2C", ",");
}

/** The hands as dealt, with a `?` for each card that is not seen. @param {Link} link @returns {Hands} */
export function dealtHands(link) {
  if (!link.me) return link.hands;
  const padded = (/** @type {Seat} */ seat) => (link.hands[seat] ?? "").padEnd(sizeOf(link, seat), HIDDEN);
  return { A: padded("A"), B: padded("B"), C: padded("C") };
}

/** The rules as a request has them. @param {Link} link */
export function rulesOf({ rules, ban }) {
  return { base: rules, ban };
}

/** The request for the position that a link shows. @param {Link} link */
export function requestOf(link) {
  return {
    hands: dealtHands(link),
    ...(link.played && { played: link.played }),
    rules: rulesOf(link),
    turn: link.turn,
    last: link.last ? { play: link.last, by: link.by } : null,
    plays: link.plays.slice(0, link.at),
  };
}

/** The same game with only its first plays. @param {Link} link @param {number} count @returns {Link} */
export function upTo(link, count) {
  return { ...link, plays: link.plays.slice(0, count), at: Math.min(link.at, count) };
}

/** Whether two links start from the same position. @param {Link} link @param {Link} other */
export function isSameDeal(link, other) {
  return JSON.stringify(requestOf(upTo(link, 0))) === JSON.stringify(requestOf(upTo(other, 0)));
}

/** What the address may show. The plays of a puzzle would give it away. @param {Link} link */
export function forSharing(link) {
  return link.puzzle ? upTo(link, 0) : link;
}

/** What the address leaves out, and the tab keeps. `writeLink` has no key for a deal. @param {Link} link @returns {Partial<Link>} */
export function unsharedOf({ puzzle, plays, at, deal, editing }) {
  if (deal) return { deal, editing };
  return puzzle ? { plays, at } : {};
}

/**
 * The same deal, open for changes. All its plays go along; `at` says whether the box that keeps them is ticked.
 * @param {Link} link
 * @param {{keepsPlays: boolean}} choice
 * @returns {Link}
 */
export function forEditing(link, { keepsPlays }) {
  return { ...link, at: keepsPlays ? link.plays.length : 0, puzzle: null, editing: true };
}
