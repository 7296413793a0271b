// Where the cards are after a link's plays. The page follows any record, even one with a slip in it, so that the table
// waits for nobody. It sees when a seat cannot have had the cards; the rules of play are for the server to judge.
import { Fault } from "./api.js";
import { DECK, HIDDEN, PASS, countOf, isPlain, rising, without } from "./cards.js";
import { dealtHands } from "./link.js";
import { seatAfter, seatsOf } from "./rules.js";

/** @import { Position } from "./api.js" */
/** @import { Link } from "./link.js" */

/** A position, with the cards that are neither seen in a hand nor played. @typedef {Position & {unseen: string}} Table */

/**
 * The table at the start, and after each play of the record.
 * @param {Link} link
 * @returns {Table[]} none if a link with open hands is in a notation that only the server reads
 */
export function tablesOf(link) {
  const texts = [...Object.values(link.hands), link.last, ...link.plays.filter((play) => play !== PASS)];
  if (!link.me && !texts.every((text) => isPlain(text ?? ""))) return [];
  const hands = { ...dealtHands(link) };
  for (const seat of seatsOf(hands)) hands[seat] = rising(hands[seat] ?? "").padEnd(hands[seat]?.length ?? 0, HIDDEN);
  const last = link.last ? { play: link.last, by: link.by ?? seatAfter(hands, link.turn, -1) } : null;
  const unseen = without(DECK, [...Object.values(hands), link.last, link.played].join(""));
  const tables = [{ hands, turn: link.turn, last, unseen }];
  link.plays.forEach((play, at) => tables.push(after(tables[at], play)));
  return tables;
}

/** As in the API, a seat uses the cards that are seen first, and then hidden ones. @param {Table} table @param {string} play @returns {Table} */
function after(table, play) {
  if (seatOut(table)) return table;
  const { hands, turn, last, unseen } = table;
  const next = seatAfter(hands, turn, 1);
  if (play === PASS) return { ...table, turn: next, last: last?.by === next ? null : last };
  const hand = hands[turn] ?? "";
  const cards = isPlain(play) ? play : "";
  const drawn = without(cards, hand);
  return {
    hands: { ...hands, [turn]: without(without(hand, cards), HIDDEN.repeat(drawn.length)) },
    turn: next,
    last: { play, by: turn },
    unseen: hand.includes(HIDDEN) ? without(unseen, drawn) : unseen,
  };
}

/** Why the seat on turn cannot have made a play, if the page can tell. @param {Table} table @param {string} play */
export function whyNot(table, play) {
  if (seatOut(table)) return new Fault("game_over");
  if (play === PASS) return table.last ? undefined : new Fault("pass_on_lead");
  if (!isPlain(play)) return new Fault("unread_play");
  const hand = table.hands[table.turn] ?? "";
  const drawn = without(play, hand);
  if (drawn && !hand.includes(HIDDEN)) return new Fault("not_held", { values: { cards: play } });
  if (drawn.length > countOf(hand, HIDDEN)) return new Fault("too_few_hidden");
  const [rank] = without(drawn, table.unseen);
  return rank ? new Fault("not_unseen", { values: { rank, count: countOf(hand + table.unseen, rank) } }) : undefined;
}

/** The seat that has played its last card, which ends the game. @param {Position} position */
export function seatOut({ hands }) {
  return seatsOf(hands).find((seat) => !hands[seat]);
}
