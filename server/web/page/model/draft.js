// All that the user has entered in the editor. The link has only the part that is in use, so a choice that hides a
// hand or a ban erases nothing: the opposite choice brings it back.
import { isPlain, rising } from "./cards.js";
import { BLANK } from "./link.js";
import { KINDS, RULE_SETS } from "./rules.js";
import { MAX_TEXT } from "./typing.js";

/** @import { Seat } from "./api.js" */
/** @import { Link } from "./link.js" */

/** @typedef {"two" | "three" | "real" | "computer"} Mode */

/**
 * In a real game, `mine` is the user's hand, `shown` the landlord's three cards, and `played` those that are gone.
 * @typedef {Seat | "last" | "mine" | "shown" | "played"} Field
 */

/** Where a real game is when it is entered. @typedef {"bidding" | "dealt" | "midway"} Stage */

/**
 * @typedef {object} Draft
 * @property {Mode} mode
 * @property {Record<Field, string>} texts
 * @property {Field} active the field that the keypad fills
 * @property {Partial<Record<Field, string>>} tapped the fields that hold cards and not typed text, each with its cards
 *   in the order in which they were entered
 * @property {Partial<Record<Field, string>>} binned the text that a field had before it was cleared
 * @property {Stage} stage
 * @property {number} highest
 * @property {Seat} me
 * @property {boolean} takesShown a landlord's hand is entered as it was bid with, and the three cards apart
 * @property {boolean} holdsShown midway, the landlord still has some of the three cards
 * @property {Record<Seat, number>} left
 * @property {number} stake
 * @property {Link["objective"]} objective
 * @property {Seat} turn
 * @property {boolean} hasLast
 * @property {Seat | null} by
 * @property {string} rules
 * @property {string[]} ban
 * @property {Seat | null} solver
 * @property {{plays: string[], kept: boolean}} game the plays made before the deal was opened for changes
 */

/** @param {Link} link @returns {Draft} */
export function draftOf(link) {
  const { hands, me, highest, left, played, stake, objective, turn, last, by, rules, ban, solver, plays, at } = link;
  const mode = me ? "real" : hands.C === undefined && rules !== "6" ? "two" : "three";
  const open = { A: hands.A, B: hands.B, C: hands.C ?? "", mine: "", shown: "" };
  const real = me && { A: "", B: "", C: "", mine: hands[me] ?? "", shown: me === "A" ? "" : hands.A };
  const texts = { ...(real ?? open), last: last ?? "", played };
  return {
    mode,
    texts,
    active: me ? "mine" : "A",
    tapped: Object.values(texts).every(isPlain) ? texts : {},
    binned: {},
    stage: left ? "midway" : me && highest === null ? "dealt" : "bidding",
    highest: highest ?? 0,
    me: me ?? "A",
    takesShown: false,
    holdsShown: left !== null && texts.shown !== "",
    left: left ?? { A: 0, B: 0, C: 0 },
    stake,
    objective,
    turn,
    hasLast: last !== null,
    by,
    rules,
    ban,
    solver,
    game: { plays, kept: at > 0 },
  };
}

/** The fields that are in use. @param {Draft} draft @returns {Field[]} */
export function fieldsOf({ mode, stage, me, takesShown, holdsShown, hasLast }) {
  /** @type {Field[]} */
  const last = hasLast ? ["last"] : [];
  if (mode === "computer") return [];
  if (mode !== "real") return mode === "two" ? ["A", "B", ...last] : ["A", "B", "C", ...last];
  if (stage === "bidding") return ["mine"];
  if (stage === "dealt") return me !== "A" || takesShown ? ["mine", "shown"] : ["mine"];
  return me !== "A" && holdsShown ? ["mine", "shown", "played", ...last] : ["mine", "played", ...last];
}

/** @param {Draft} draft @returns {Link} */
export function linkOf(draft) {
  const { mode, stage, me, stake, objective, game } = draft;
  // An address of any length could not be loaded again. The draft keeps the text.
  const fitting = Object.entries(draft.texts).map(([field, typed]) => [field, typed.length > MAX_TEXT ? "" : typed]);
  const texts = Object.fromEntries(fitting);
  const rules = mode === "two" && draft.rules === "6" ? "5" : draft.rules;
  // A ban that is no kind at all stays, so that the mistake can be seen and undone.
  const ban = draft.ban.filter((kind) => !KINDS.includes(kind) || (RULE_SETS.get(rules)?.includes(kind) ?? true));
  const { plays } = game;
  const common = { ...BLANK, rules, ban, plays, at: game.kept ? plays.length : 0 };
  if (mode === "computer") return { ...BLANK, rules, ban };
  const seated = (/** @type {Seat | null} */ seat) => (mode === "two" && seat === "C" ? null : seat);
  const turn = seated(draft.turn);
  const start = {
    turn: turn ?? "A",
    last: draft.hasLast ? texts.last : null,
    by: draft.hasLast && turn && draft.by !== turn ? seated(draft.by) : null,
  };
  if (mode === "real") {
    const shown = fieldsOf(draft).includes("shown") ? texts.shown : "";
    const mine = me === "A" && shown ? joined(texts.mine, shown) : texts.mine;
    const real = { ...common, me, hands: { A: shown, B: "", C: "", [me]: mine }, stake, objective };
    if (stage === "midway") return { ...real, ...start, left: { ...draft.left, [me]: 0 }, played: texts.played };
    return { ...real, highest: stage === "bidding" ? draft.highest : null };
  }
  return {
    ...common,
    ...start,
    hands: { A: texts.A, B: texts.B, C: mode === "three" ? texts.C : undefined },
    solver: draft.solver && (seated(draft.solver) ?? "B"),
  };
}

/** Two texts as that of one hand. @param {string} first @param {string} second */
function joined(first, second) {
  return isPlain(first) && isPlain(second) ? rising(first + second) : `${first} ${second}`;
}
