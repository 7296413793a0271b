// All that the user has entered in the editor. The link has only the part that is in use, so a choice that hides a
// hand or a ban erases nothing: the opposite choice brings it back.
import { isPlain } from "./cards.js";
import { BLANK } from "./link.js";
import { KINDS, RULE_SETS } from "./rules.js";
import { MAX_TEXT } from "./typing.js";

/** @import { Seat } from "./api.js" */
/** @import { Link } from "./link.js" */

/** @typedef {"two" | "three" | "real"} Mode */

/** In a real game, `mine` is the user's hand and `shown` the landlord's three cards. @typedef {Seat | "last" | "mine" | "shown"} Field */

/**
 * @typedef {object} Draft
 * @property {Mode} mode
 * @property {Record<Field, string>} texts
 * @property {Field} active the field that the keypad fills
 * @property {Partial<Record<Field, string>>} tapped the fields that hold cards and not typed text, each with its cards
 *   in the order in which they were entered
 * @property {Partial<Record<Field, string>>} binned the text that a field had before it was cleared
 * @property {Seat} me
 * @property {Seat} turn
 * @property {boolean} hasLast
 * @property {Seat | null} by
 * @property {string} rules
 * @property {string[]} ban
 * @property {Seat | null} solver
 * @property {{plays: string[], kept: boolean}} game the plays made before the deal was opened for changes
 */

/** @param {Link} link @returns {Draft} */
export function draftOf({ hands, me, turn, last, by, rules, ban, solver, plays, at }) {
  const mode = me ? "real" : hands.C === undefined && rules !== "6" ? "two" : "three";
  const open = { A: hands.A, B: hands.B, C: hands.C ?? "", last: last ?? "", mine: "", shown: "" };
  const real = me && { A: "", B: "", C: "", last: "", mine: hands[me] ?? "", shown: me === "A" ? "" : hands.A };
  const texts = real ?? open;
  return {
    mode,
    texts,
    active: me ? "mine" : "A",
    tapped: Object.values(texts).every(isPlain) ? texts : {},
    binned: {},
    me: me ?? "A",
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
export function fieldsOf({ mode, me, hasLast }) {
  if (mode === "real") return me === "A" ? ["mine"] : ["mine", "shown"];
  /** @type {Field[]} */
  const hands = mode === "two" ? ["A", "B"] : ["A", "B", "C"];
  return hasLast ? [...hands, "last"] : hands;
}

/** @param {Draft} draft @returns {Link} */
export function linkOf(draft) {
  const { mode, me, game } = draft;
  // An address of any length could not be loaded again. The draft keeps the text.
  const fitting = Object.entries(draft.texts).map(([field, typed]) => [field, typed.length > MAX_TEXT ? "" : typed]);
  const texts = Object.fromEntries(fitting);
  const rules = mode === "two" && draft.rules === "6" ? "5" : draft.rules;
  // A ban that is no kind at all stays, so that the mistake can be seen and undone.
  const ban = draft.ban.filter((kind) => !KINDS.includes(kind) || (RULE_SETS.get(rules)?.includes(kind) ?? true));
  const { plays } = game;
  const common = { ...BLANK, rules, ban, plays, at: game.kept ? plays.length : 0 };
  if (mode === "real") return { ...common, me, hands: { A: texts.shown, B: "", C: "", [me]: texts.mine } };
  const seated = (/** @type {Seat | null} */ seat) => (mode === "two" && seat === "C" ? null : seat);
  const turn = seated(draft.turn);
  return {
    ...common,
    hands: { A: texts.A, B: texts.B, C: mode === "three" ? texts.C : undefined },
    turn: turn ?? "A",
    last: draft.hasLast ? texts.last : null,
    by: draft.hasLast && turn && draft.by !== turn ? seated(draft.by) : null,
    solver: draft.solver && (seated(draft.solver) ?? "B"),
  };
}
