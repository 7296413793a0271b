// The way on after a play that the rules do not know: the same game, joined anew at the next lead. The server can be
// told that cards are gone, but not that they were a play, nor what would beat it.
import { PASS, rising } from "./cards.js";
import { seatOut, whyNot } from "./position.js";
import { stakeOf } from "./stake.js";

/** @import { Seat } from "./api.js" */
/** @import { Link } from "./link.js" */
/** @import { Table } from "./position.js" */

/**
 * How many plays come before the first lead after a play.
 * @param {Link} link
 * @param {Table[]} tables of that link
 * @param {number} at the play
 * @returns {number | "later" | undefined} nothing if the game ends first, or the cards themselves cannot be right
 */
export function nextLead({ plays }, tables, at) {
  for (let count = at + 1; count <= plays.length; count++) {
    if (whyNot(tables[count - 1], plays[count - 1]) || seatOut(tables[count])) return undefined;
    if (!tables[count].last) return count;
  }
  return "later";
}

/** The game as joined at a lead, with the plays from there on. @param {Link} link @param {Table[]} tables @param {number} at @returns {Link} */
export function joinedAt(link, tables, at) {
  const { hands, turn } = tables[at];
  const size = (/** @type {Seat} */ seat) => (seat === link.me ? 0 : (hands[seat]?.length ?? 0));
  const gone = link.plays.slice(0, at).filter((play) => play !== PASS);
  return {
    ...link,
    hands: { A: rising(hands.A), B: rising(hands.B), C: rising(hands.C ?? "") },
    left: { A: size("A"), B: size("B"), C: size("C") },
    played: rising([link.played, link.last, ...gone].join("")),
    stake: stakeOf({ ...link, at }),
    turn,
    last: null,
    by: null,
    plays: link.plays.slice(at),
    at: link.plays.length - at,
  };
}
