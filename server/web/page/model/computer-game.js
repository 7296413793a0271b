// A real game in which the computer has the other two seats. The link is the user's view, as in any real game; only
// `link.deal` has the other hands.
import { Adviser } from "./adviser.js";
import { PASS, contains } from "./cards.js";
import { handsOf, newDeal, seenFrom } from "./deal.js";
import { OPEN_HANDS, upTo } from "./link.js";
import { tablesOf } from "./position.js";
import { RealGame } from "./real-game.js";
import { withPlayChanged } from "./record.js";
import { scoreOf } from "./stake.js";

/** @import { Seat } from "./api.js" */
/** @import { Deal } from "./deal.js" */
/** @import { Arrival, Host, Link } from "./link.js" */

/** How long into its turn a computer seat plays, so that each play is seen. */
const PLAY_MS = 900;
const PASS_MS = 600;

export class ComputerGame extends RealGame {
  #timer = 0;
  #openedAt = performance.now();

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, arrival) {
    super(link, host, arrival);
    this.deal = /** @type {Deal} */ (link.deal);
    /** The seat on turn knows its own cards and the plays, and nothing of the user's hand or objective. */
    const view = { ...seenFrom(link, this.deal, this.table.turn), objective: OPEN_HANDS.objective };
    this.computer = new Adviser(view, () => this.#onReply());
    if (this.computerToMove) this.computer.run();
    if (this.seatOut) this.table = { ...this.table, hands: tablesOf(this.#withOpenHands)[link.at].hands };
  }

  close() {
    super.close();
    clearTimeout(this.#timer);
    this.computer.close();
  }

  /** Every play comes from a list of the server's, so the record needs no check. The user's list comes with the advice. */
  consult() {
    if (this.isMyTurn) this.adviser.run();
  }

  get callers() {
    return [this.adviser.caller, this.computer.caller];
  }

  get isWaiting() {
    return super.isWaiting || (this.computerToMove && !this.refusal);
  }

  get refusal() {
    return this.adviser.refusal ?? this.computer.refusal;
  }

  tryAgain() {
    if (this.computerToMove) this.computer.run();
    super.tryAgain();
  }

  get isMending() {
    return false;
  }

  get hidesAdvice() {
    return !this.notes.answer;
  }

  /** Unasked, the computer never plays over undone plays. */
  get computerToMove() {
    return !this.isMyTurn && !this.seatOut && this.link.at === this.link.plays.length;
  }

  /** @param {number} at */
  isSolvers(at) {
    return this.seatAt(at) !== this.me;
  }

  /** What a seat did at its turn in this round, which is not yet its turn again. @param {Seat} seat */
  latestPlayOf(seat) {
    const { at, plays } = this.link;
    const made = [at - 1, at - 2].find((index) => index >= 0 && this.seatAt(index) === seat);
    return made === undefined ? undefined : plays[made];
  }

  /** The play that the cards picked up stand for: the shortest that has them all, if only one is that short. */
  get meantMove() {
    const picked = this.pickedCards;
    const moves = this.adviser.advice?.moves.filter(({ play }) => play !== PASS && contains(play, picked)) ?? [];
    const [first, second] = moves.sort((a, b) => a.play.length - b.play.length);
    return first?.play.length === second?.play.length ? undefined : first;
  }

  /** The user's points from the finished game, and with those before it. */
  get score() {
    const score = this.seatOut && scoreOf(this.link, this.seatOut);
    return score && { ...score, total: this.deal.score + score.points };
  }

  /** @param {string} play */
  play(play) {
    this.go(withPlayChanged(upTo(this.link, this.link.at), play));
  }

  /** Drops the undone plays, which sets the computer going. */
  playOn() {
    this.go(upTo(this.link, this.link.at));
  }

  showHint() {
    this.note({ answer: true });
  }

  dealNext() {
    this.host.go(newDeal(this.link, this.score?.total));
  }

  review() {
    this.host.go(this.#withOpenHands, { reviewed: this.link.plays });
  }

  /** @returns {Link} */
  get #withOpenHands() {
    return { ...this.link, ...OPEN_HANDS, hands: handsOf(this.deal) };
  }

  #onReply() {
    const play = this.computer.advice?.moves[0].play;
    if (play) {
      const delay = this.#openedAt + (play === PASS ? PASS_MS : PLAY_MS) - performance.now();
      this.#timer = setTimeout(() => this.host.replace(withPlayChanged(this.link, play), {}), delay);
    }
    this.host.draw();
  }
}
