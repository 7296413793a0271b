// Text as people type or paste it. Only the server says which cards it means: the page looks at no more than where
// one hand ends and in which order the cards stand.
import { Fault } from "./api.js";
import { RANKS, isJoker } from "./cards.js";

/** The longest text of one field. The largest hand, with suits and quotes, takes less than half of it. */
export const MAX_TEXT = 500;

/** Stands between pasted lines that have no fields to go to, since a field shows one line. */
const BETWEEN_LINES = " / ";

/** Whatever could be the name of one card. */
const NAMES = /10|[02-9TJQKA]|[大小]?[王鬼]|火箭|[XD]W|[BDRWXYZ]/gi;

/** The hands in a text: its lines, or the cells of a spreadsheet. A row or column of single cards is one hand. @param {string} typed */
export function handsIn(typed) {
  const parts = typed.split(/[\t-\r\u2028\u2029]/);
  if (parts.length === 1) return parts;
  const filled = parts.map((part) => part.trim()).filter(Boolean);
  const isOneHand = filled.length > 3 && filled.every((part) => part.match(NAMES)?.length === 1);
  return isOneHand || !filled.length ? [filled.join(" ")] : filled;
}

/** Several hands as the text of one field, which then says what is wrong. @param {string[]} hands */
export function inOneLine(hands) {
  return hands.join(BETWEEN_LINES);
}

/** Why a text is not sent to the server. @param {string} typed */
export function whyUnfit(typed) {
  if (typed.length > MAX_TEXT) return new Fault("text_too_long", { values: { count: typed.length, size: MAX_TEXT } });
  return typed.includes(BETWEEN_LINES) || handsIn(typed).length > 1 ? new Fault("several_hands") : undefined;
}

/**
 * Cards as text that means the same beside any other. The letters do not: beside a `B`, `r` is the big joker.
 * @param {string} cards
 */
export function spelledOut(cards) {
  return cards.replace("r", "小王").replace("R", "大王");
}

/** @param {string} typed @param {string} rank */
export function withCardAdded(typed, rank) {
  return `${typed.trimEnd()} ${rank === "T" ? "10" : spelledOut(rank)}`;
}

/** The text before its last card, and before that card's suit. @param {string} typed */
export function withLastCardCut(typed) {
  const text = typed.normalize("NFKC");
  const last = [...text.matchAll(NAMES)].at(-1);
  return text.slice(0, last?.index ?? 0).replace(/[^\p{L}\p{N}]+$/u, "");
}

/** The cards that a text was read as, in the order in which it names them. @param {string} typed @param {string} cards */
export function asTyped(typed, cards) {
  const text = typed.normalize("NFKC");
  const hasSuitLetters = /[SHC]/i.test(text);
  let [left, order] = [cards, ""];
  for (const [name] of [...text.matchAll(NAMES)].reverse()) {
    if (hasSuitLetters && /^D$/i.test(name)) continue;
    const rank = name.toUpperCase().replace(/1?0/, "T");
    const meant = RANKS.includes(rank) && !isJoker(rank) ? [rank] : /^[小rxw]/.test(name) ? ["r", "R"] : ["R", "r"];
    const card = meant.find((each) => left.includes(each)) ?? "";
    [left, order] = [left.replace(card, ""), card + order];
  }
  return left + order;
}
