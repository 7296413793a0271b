// A position of a real game, in which the user sees one hand: the advice on their turn, and on the others' turns the
// play that is being tapped in.
import { Fault, GLANCE_MS, TIME_LIMITS_MS } from "./api.js";
import { Caller } from "./caller.js";
import { DECK, HIDDEN, PASS, contains, countOf, rising, without } from "./cards.js";
import { Game } from "./game.js";
import { requestOf, upTo } from "./link.js";
import { positionOf, seatOut } from "./position.js";
import { seatsOf } from "./rules.js";

/** @import { Advice, RatedMove } from "./api.js" */
/** @import { Arrival, Host, Link } from "./link.js" */

export class RealGame extends Game {
  /** @type {Advice | undefined} */
  advice;
  /** Why there is no advice, or why the entry is no play. @type {Fault | undefined} */
  refusal;
  /** The server is judging the entry. */
  isSubmitting = false;

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, arrival) {
    super(link, host, arrival);
    /** The cards of another player's play, in the order in which they were tapped in. */
    this.entry = arrival.notes?.entry ?? "";
    this.caller = new Caller(host.draw);
    this.consult();
  }

  close() {
    this.caller.close();
  }

  get isMyTurn() {
    return this.seatAt(this.link.at) === this.link.me && !this.seatOut;
  }

  /** The cards that the user has seen neither in a hand nor on the table. */
  get unseen() {
    const played = this.link.plays.slice(0, this.link.at).filter((play) => play !== PASS);
    return without(DECK, [...Object.values(this.position?.hands ?? {}), ...played].join(""));
  }

  /** @param {string} play */
  move(play) {
    return this.advice?.moves.find((move) => move.play === play);
  }

  /** Whether a move is proved to win in every layout there is, or to lose in every one. @param {RatedMove} move */
  isCertain({ chance }) {
    return Boolean(this.advice?.exhaustive && this.advice.complete) && (chance === 0 || chance === 1);
  }

  /** Whether the seat on turn could hold the entry and this card too. @param {string} rank */
  canEnter(rank) {
    const hand = this.position?.hands[this.position.turn] ?? "";
    const drawn = without(this.entry + rank, hand);
    return drawn.length <= countOf(hand, HIDDEN) && contains(this.unseen, drawn);
  }

  /** @param {string} entry */
  enter(entry) {
    if (this.isSubmitting) this.caller.close();
    this.entry = entry;
    this.refusal = undefined;
    this.isSubmitting = false;
    this.host.remember(this.link, { entry });
    this.host.draw();
  }

  /** Makes the entry a play, if the server finds it legal. If not, the entry stays to be mended. */
  async submit() {
    const link = this.after(rising(this.entry));
    this.isSubmitting = true;
    const checking = this.#check(link);
    this.host.draw();
    const reply = await checking;
    if (!reply) return;
    this.isSubmitting = false;
    if (reply instanceof Fault) {
      this.refusal = reply;
      this.host.draw();
    } else {
      this.host.remember(this.link, {});
      this.host.go(link);
    }
  }

  /** Asks for advice on the user's turn. At any other, it only has the link checked. */
  async consult() {
    this.refusal = undefined;
    const wantsAdvice = this.isMyTurn || !this.position;
    if (!wantsAdvice && this.link.at === 0) return;
    const request = { ...requestOf(this.link), timeout_ms: TIME_LIMITS_MS[0] };
    const reply = await (wantsAdvice ? this.caller.ask("advise", request) : this.#check(this.link));
    if (!reply) return;
    if (reply instanceof Fault && reply.isAboutInput) {
      this.recover(reply);
      return;
    }
    if (reply instanceof Fault) this.refusal = reply;
    else if (wantsAdvice) this.advice = reply;
    this.host.draw();
  }

  /**
   * Opens the game with all hands face up, for a review. The cards that are left belong to the last hidden hand; if
   * there are two, the user is asked for them.
   */
  openHands() {
    const { position, unseen } = this;
    if (!position) return;
    const game = upTo(this.link, this.link.at);
    const hidden = seatsOf(position.hands).filter((seat) => position.hands[seat]?.includes(HIDDEN));
    const hands = { ...position.hands };
    for (const seat of seatsOf(hands)) {
      const played = game.plays.filter((play, at) => play !== PASS && this.seatAt(at) === seat);
      hands[seat] = rising([hands[seat], ...played, hidden.length === 1 && hidden[0] === seat ? unseen : ""].join(""));
    }
    this.host.go({ ...game, hands, me: null, editing: hidden.length > 1 }, { review: true });
  }

  /**
   * Has the server judge a link's plays. It answers only for a seat whose hand is seen, so it is asked about the user's
   * next turn, as if all had passed since the last cards were played.
   * @param {Link} link
   */
  #check(link) {
    const request = requestOf(link);
    const { plays } = request;
    while (plays.at(-1) === PASS) plays.pop();
    const position = positionOf(link);
    const isOver = position && seatOut(position);
    while (!isOver && this.seatAt(plays.length) !== link.me) plays.push(PASS);
    return this.caller.ask("advise", { ...request, layouts: 1, timeout_ms: GLANCE_MS });
  }
}
