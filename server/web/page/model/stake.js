// What a real game is played for. The landlord wins the stake from each peasant, or loses it to each.
import { PASS } from "./cards.js";
import { SEATS, allows, sameSide } from "./rules.js";

/** @import { Seat } from "./api.js" */
/** @import { Link } from "./link.js" */

/** The stake after the plays that are made: each bomb and rocket doubles it. @param {Link} link */
export function stakeOf(link) {
  const doubles = (/** @type {string} */ play) =>
    /^(.)\1{3}$/.test(play) ? allows(link, "bomb") : /^(rR|Rr)$/.test(play) && allows(link, "rocket");
  return link.stake * 2 ** link.plays.slice(0, link.at).filter(doubles).length;
}

/** What the user would win or lose at the stake so far. @param {Link} link */
export function atStake(link) {
  return stakeOf(link) * (link.me === "A" ? 2 : 1);
}

/**
 * The user's points from a whole game. A spring doubles them: the losers played nothing, or only the first lead.
 * @param {Link} link
 * @param {Seat} seatOut
 */
export function scoreOf(link, seatOut) {
  const isLosers = (/** @type {number} */ at) => !sameSide(SEATS[at % SEATS.length], seatOut);
  const isSpring = link.plays.every((play, at) => at === 0 || play === PASS || !isLosers(at));
  const sign = link.me && sameSide(link.me, seatOut) ? 1 : -1;
  return { points: sign * atStake(link) * (isSpring ? 2 : 1), isSpring };
}
