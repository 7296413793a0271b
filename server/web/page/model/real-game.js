// A position of a real game, in which the user sees one hand. Whatever the user enters is recorded at once; the check
// and the advice follow when the server gives them.
import { Adviser } from "./adviser.js";
import { HIDDEN, PASS, countOf, rising, without } from "./cards.js";
import { Game } from "./game.js";
import { requestOf } from "./link.js";
import { whyNot } from "./position.js";
import { DEALT, seatsOf } from "./rules.js";

/** @import { Seat } from "./api.js" */
/** @import { Arrival, Host, Link } from "./link.js" */

export class RealGame extends Game {
  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, arrival) {
    super(link, host, arrival);
    this.me = /** @type {Seat} */ (link.me);
    this.table = this.tables[link.at];
    this.adviser = new Adviser(requestOf(link), host.draw);
    this.#consult();
  }

  close() {
    super.close();
    this.adviser.close();
  }

  #consult() {
    this.check.run();
    if (this.isMyTurn && !this.isPastClash && !this.adviser.advice) this.adviser.run();
  }

  get isMyTurn() {
    return this.table.turn === this.me && !this.seatOut;
  }

  get isWaiting() {
    return this.check.caller.isWaiting || this.adviser.caller.isWaiting;
  }

  /** Why the server gives no answer, while the page keeps trying. */
  get trouble() {
    return this.check.caller.trouble ?? this.adviser.caller.trouble;
  }

  /** Why the server will give none. The check speaks for any play that is at fault. */
  get refusal() {
    const { refusal } = this.adviser;
    return this.check.refusal ?? (refusal?.playIndex === null ? refusal : undefined);
  }

  tryAgain() {
    this.#consult();
    this.host.draw();
  }

  /** The cards tapped in so far for another player, in that order. */
  get entry() {
    return this.notes.entry ?? "";
  }

  /** Why another player cannot have had some cards, by the record. The slip may be elsewhere, so they are taken. @param {string} cards */
  doubt(cards) {
    const { table, askedSeat } = this;
    if (!askedSeat) return whyNot(table, cards);
    // Cards that were left must fit a hand of just the hidden ones, in a game that is not over.
    const hidden = HIDDEN.repeat(this.hiddenIn(askedSeat));
    return whyNot({ ...table, hands: { A: hidden, B: hidden }, turn: "A" }, cards);
  }

  /** @param {string} rank */
  enter(rank) {
    if (this.entry.length < DEALT.A) this.note({ entry: this.entry + rank });
  }

  erase() {
    this.note({ entry: this.entry.slice(0, -1) });
  }

  recordEntry() {
    const play = rising(this.entry);
    // Back then finds an empty keypad.
    this.host.remember(this.link, { ...this.notes, entry: "" });
    this.play(play);
  }

  /** @param {Seat} seat */
  hiddenIn(seat) {
    return countOf(this.table.hands[seat] ?? "", HIDDEN);
  }

  /** The seats with hidden cards, the one with fewest first. */
  get #hiddenSeats() {
    const seats = seatsOf(this.table.hands).filter((seat) => this.hiddenIn(seat) > 0);
    return seats.sort((a, b) => this.hiddenIn(a) - this.hiddenIn(b));
  }

  /** The last hidden hand is all that is unseen. So a review needs to be told one hand, and only if two are hidden. */
  get seatToAskAbout() {
    return this.#hiddenSeats.length > 1 ? this.#hiddenSeats[0] : undefined;
  }

  /** The seat whose last cards are being entered for a review. */
  get askedSeat() {
    return this.notes.asksForCards ? this.seatToAskAbout : undefined;
  }

  /** Whether the entry is all the hidden cards of the seat that is asked about. */
  get isAnswered() {
    const { askedSeat, entry } = this;
    return askedSeat !== undefined && entry.length === this.hiddenIn(askedSeat) && !this.doubt(entry);
  }

  /** Opens the finished game with all hands face up, or first asks for the cards that this needs. */
  review() {
    const { link, table, seatToAskAbout } = this;
    if (seatToAskAbout && !this.isAnswered) {
      this.note({ asksForCards: true });
      return;
    }
    const told = seatToAskAbout ? this.entry : "";
    const plays = link.plays.slice(0, link.at);
    const hands = { ...table.hands };
    for (const seat of seatsOf(hands)) {
      const played = plays.filter((play, at) => play !== PASS && this.seatAt(at) === seat);
      const hidden = seat === seatToAskAbout ? told : this.hiddenIn(seat) ? without(table.unseen, told) : "";
      hands[seat] = rising([hands[seat], ...played, hidden].join(""));
    }
    this.host.go({ ...link, hands, me: null }, { reviewed: plays });
  }
}
