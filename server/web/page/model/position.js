// Where the cards are after a link's plays. This only moves cards: whether the plays are legal is for the server to say.
import { HIDDEN, PASS, isPlain, rising, without } from "./cards.js";
import { dealtHands } from "./link.js";
import { seatAfter, seatsOf } from "./rules.js";

/** @import { Position } from "./api.js" */
/** @import { Link } from "./link.js" */

/**
 * @param {Link} link
 * @returns {Position | undefined} nothing if the link is in another notation, or a seat cannot have made its play
 */
export function positionOf(link) {
  const plays = link.plays.slice(0, link.at);
  const texts = [...Object.values(link.hands), link.last, ...plays.filter((play) => play !== PASS)];
  if (!texts.every((text) => isPlain(text ?? ""))) return undefined;
  const hands = { ...dealtHands(link) };
  let { turn } = link;
  let last = link.last ? { play: link.last, by: link.by ?? seatAfter(hands, turn, -1) } : null;
  for (const play of plays) {
    if (seatOut({ hands, turn, last }) || (play === PASS && !last)) return undefined;
    if (play !== PASS) {
      // As in the API, a seat uses the cards that are seen first, and then hidden ones.
      const hand = hands[turn] ?? "";
      const left = without(without(hand, play), HIDDEN.repeat(without(play, hand).length));
      if (left.length !== hand.length - play.length) return undefined;
      hands[turn] = left;
      last = { play, by: turn };
    }
    turn = seatAfter(hands, turn, 1);
    if (last?.by === turn) last = null;
  }
  for (const seat of seatsOf(hands)) hands[seat] = rising(hands[seat] ?? "").padEnd(hands[seat]?.length ?? 0, HIDDEN);
  return { hands, turn, last };
}

/** The seat that has played its last card, which ends the game. @param {Position} position */
export function seatOut({ hands }) {
  return seatsOf(hands).find((seat) => !hands[seat]);
}
