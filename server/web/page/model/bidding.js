// The bidding of a game against the computer, at one turn.
import { bidQuestion } from "./adviser.js";
import { bidderOf, inBidding, inPlay, landlordOf, newDeal } from "./deal.js";

/** @import { Deal } from "./deal.js" */
/** @import { Arrival, Host, Link } from "./link.js" */

/** How long a computer seat seems to think, and how long the three cards lie face up. */
const BID_MS = 900;
const SHOWN_MS = 1_800;

export class Bidding {
  #timer = 0;
  #openedAt = performance.now();

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, { notes = {} }) {
    this.link = link;
    this.host = host;
    this.deal = /** @type {Deal} */ (link.deal);
    this.bidder = bidderOf(this.deal);
    this.landlord = landlordOf(this.deal);
    this.showsHint = notes.answer ?? false;
    /** What the place on turn should bid. The user sees it only as a hint. */
    this.question = bidQuestion(link, this.deal.hands[this.bidder ?? 0], () => this.#onReply());
    if (this.bidder !== undefined) this.question.run();
    else if (this.landlord !== undefined)
      this.#timer = setTimeout(() => host.replace(inPlay(link, this.deal), {}), SHOWN_MS);
  }

  close() {
    clearTimeout(this.#timer);
    this.question.close();
  }

  get isMyTurn() {
    return this.bidder === 0;
  }

  /** Whether the place on turn may make a bid. @param {number} bid */
  allows(bid) {
    return bid === 0 || bid > (this.link.highest ?? 0);
  }

  /** @param {number} bid */
  bid(bid) {
    this.host.replace(inBidding(this.link, { ...this.deal, bids: [...this.deal.bids, bid] }), {});
  }

  showHint() {
    this.showsHint = true;
    this.host.remember(this.link, { answer: true });
    this.host.draw();
  }

  tryAgain() {
    this.question.run();
    this.host.draw();
  }

  dealAgain() {
    this.host.replace(newDeal(this.link), {});
  }

  #onReply() {
    const { reply } = this.question;
    if (reply && !this.isMyTurn)
      this.#timer = setTimeout(() => this.bid(reply.bid), this.#openedAt + BID_MS - performance.now());
    this.host.draw();
  }
}
