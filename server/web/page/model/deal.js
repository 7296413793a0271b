// A deal against the computer: every card, and the bids. Until there is a landlord there are no seats, only places:
// the user has place 0, and the turn passes to 1 and then 2.
import { dealAtRandom, rising } from "./cards.js";
import { BLANK } from "./link.js";
import { BID_CARDS, SEATS, SHOWN, TOP_BID } from "./rules.js";

/** @import { Hands, Seat } from "./api.js" */
/** @import { Link } from "./link.js" */

/**
 * @typedef {object} Deal
 * @property {string[]} hands by place, without the three cards
 * @property {string} shown the three cards that the landlord takes
 * @property {number} first the place that bids first
 * @property {number[]} bids from that place on
 * @property {number} score the user's points from the deals before this one
 */

const PLACES = SEATS.length;

/** A new deal under the rules of a link. @param {Link} link @param {number} [score] */
export function newDeal({ rules, ban, objective, deal }, score = deal?.score ?? 0) {
  const [shown, ...hands] = dealAtRandom([SHOWN, BID_CARDS, BID_CARDS, BID_CARDS]);
  const first = deal ? (deal.first + 1) % PLACES : Math.floor(Math.random() * PLACES);
  return inBidding({ ...BLANK, rules, ban, objective, editing: false }, { hands, shown, first, bids: [], score });
}

/** The bidding as the user sees it. @param {Link} link @param {Deal} deal @returns {Link} */
export function inBidding(link, deal) {
  return { ...link, deal, me: "A", hands: { A: deal.hands[0], B: "", C: "" }, highest: Math.max(0, ...deal.bids) };
}

/** The game that follows the bidding. @param {Link} link @param {Deal} deal that has a landlord @returns {Link} */
export function inPlay(link, deal) {
  const me = SEATS[(PLACES - (landlordOf(deal) ?? 0)) % PLACES];
  return { ...seenFrom(link, deal, me), highest: null, stake: Math.max(...deal.bids) };
}

/** The real game as one seat has it: its own hand, and the three cards. @param {Link} link @param {Deal} deal @param {Seat} me @returns {Link} */
export function seenFrom(link, deal, me) {
  return { ...link, me, hands: { A: deal.shown, B: "", C: "", [me]: handsOf(deal)[me] } };
}

/** The place that is to bid, until each has bid once or one has bid the most. @param {Deal} deal */
export function bidderOf({ first, bids }) {
  return bids.length < PLACES && !bids.includes(TOP_BID) ? (first + bids.length) % PLACES : undefined;
}

/** @param {Deal} deal @param {number} place @returns {number | undefined} */
export function bidOf({ first, bids }, place) {
  return bids[(place - first + PLACES) % PLACES];
}

/** The place that has won the bidding, if one has. @param {Deal} deal */
export function landlordOf(deal) {
  const highest = Math.max(0, ...deal.bids);
  return highest && bidderOf(deal) === undefined ? (deal.first + deal.bids.indexOf(highest)) % PLACES : undefined;
}

/** Each seat's cards before the first play. @param {Deal} deal that has a landlord @returns {Hands} */
export function handsOf(deal) {
  const [A, B, C] = SEATS.map((_, after) => deal.hands[((landlordOf(deal) ?? 0) + after) % PLACES]);
  return { A: rising(A + deal.shown), B, C };
}
