// A position of a real game, in which the user sees one hand. Whatever the user enters is recorded at once; the check
// and the advice follow when the server gives them.
import { Adviser } from "./adviser.js";
import { HIDDEN, PASS, countOf, rising, without } from "./cards.js";
import { Game } from "./game.js";
import { OPEN_HANDS } from "./link.js";
import { joinedAt, nextLead } from "./midway.js";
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
    this.adviser = new Adviser(link, () => this.#onAdvice());
    this.consult();
  }

  close() {
    super.close();
    this.adviser.close();
  }

  consult() {
    this.check.run();
    if (this.isMyTurn && !this.isPastClash && !this.adviser.advice) this.adviser.run();
  }

  #onAdvice() {
    const { refusal } = this.adviser;
    if (refusal?.isAboutInput && refusal.playIndex === null && this.link.left) this.reopenDeal(refusal);
    else this.host.draw();
  }

  get hidesAdvice() {
    return false;
  }

  /** @param {Link["objective"]} objective */
  setObjective(objective) {
    this.host.replace({ ...this.link, objective }, { notes: this.notes });
  }

  get isMyTurn() {
    return this.table.turn === this.me && !this.seatOut;
  }

  get callers() {
    return [this.check.caller, this.adviser.caller];
  }

  get isWaiting() {
    return this.callers.some((caller) => caller.isWaiting);
  }

  /** Why the server gives no answer, while the page keeps trying. */
  get trouble() {
    return this.callers.find((caller) => caller.trouble)?.trouble;
  }

  /** Why the server will give none. The check speaks for any play that is at fault. */
  get refusal() {
    const { refusal } = this.adviser;
    return this.check.refusal ?? (refusal?.playIndex === null ? refusal : undefined);
  }

  tryAgain() {
    this.consult();
    this.host.draw();
  }

  /** Where the game can be joined anew, if the play that clashes was really made. */
  get leadAfterClash() {
    const { clash } = this.check;
    return clash && nextLead(this.link, this.tables, clash.at);
  }

  /** @param {number} lead */
  joinAt(lead) {
    this.go(joinedAt(this.link, this.tables, lead));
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
    return whyNot({ ...table, hands: { A: hidden, B: hidden }, turn: "A", unseen: this.#untold }, cards);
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

  /** The unseen cards that the user has not yet said a player had left. */
  get #untold() {
    return without(this.table.unseen, Object.values(this.notes.told ?? {}).join(""));
  }

  /**
   * A review needs to be told hidden hands, the smaller first, until the last one is all the cards that remain. In a
   * game that was joined midway, it may not be.
   */
  get seatToAskAbout() {
    const seats = seatsOf(this.table.hands).filter((seat) => this.hiddenIn(seat) > 0 && !this.notes.told?.[seat]);
    const [seat] = seats.sort((a, b) => this.hiddenIn(a) - this.hiddenIn(b));
    return seat && this.hiddenIn(seat) < this.#untold.length ? seat : undefined;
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
    const { link, table, askedSeat, entry } = this;
    if (askedSeat && this.isAnswered)
      this.notes = { ...this.notes, entry: "", told: { ...this.notes.told, [askedSeat]: entry } };
    if (this.seatToAskAbout) {
      this.note({ asksForCards: true });
      return;
    }
    const plays = link.plays.slice(0, link.at);
    const hands = { ...table.hands };
    for (const seat of seatsOf(hands)) {
      const played = plays.filter((play, at) => play !== PASS && this.seatAt(at) === seat);
      const hidden = this.notes.told?.[seat] ?? (this.hiddenIn(seat) ? this.#untold : "");
      hands[seat] = rising([hands[seat], ...played, hidden].join(""));
    }
    this.host.go({ ...link, ...OPEN_HANDS, hands }, { reviewed: plays });
  }
}
