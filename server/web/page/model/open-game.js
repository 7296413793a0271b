// A position with all hands open: its analysis, strategy and review, and the solver as a player.
import { Analysis } from "./analysis.js";
import { Game } from "./game.js";
import { requestOf, upTo } from "./link.js";
import { PuzzleOrder } from "./puzzle.js";
import { Review } from "./review.js";
import { Strategy } from "./strategy.js";

/** @import { Seat } from "./api.js" */
/** @import { Arrival, Host, Link } from "./link.js" */

/** How long into its turn the solver plays, by what it is still waiting for. */
const REPLY_MS = {
  nothing: 500, // so that the player sees their own play land
  distances: 1_500,
  proof: 6_000,
};

export class OpenGame extends Game {
  /** @type {Strategy | undefined} */
  strategy;
  /** @type {Review | undefined} */
  review;
  showsOnlyWins = false;
  #isAnswerShown = false;
  /** @type {Analysis | undefined} */
  #before;
  #openedAt = performance.now();
  #replyTimer = 0;

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, arrival) {
    super(link, host, arrival);
    const before = arrival.before instanceof OpenGame ? arrival.before : undefined;
    const isSameDeal = before?.link.hands === link.hands;
    if (isSameDeal) {
      this.#before = before.shown;
      this.position ??= before.position;
    }
    this.analysis = new Analysis(requestOf(link), () => this.#onAnalysis());
    this.puzzles = new PuzzleOrder(host);
    // Stepping through a game leaves its review open.
    const review = isSameDeal && before.link.plays === link.plays ? before.review : undefined;
    if (review || arrival.notes?.review) this.#openReview(review);
  }

  close() {
    clearTimeout(this.#replyTimer);
    this.analysis.close();
    this.strategy?.close();
    this.review?.close();
    this.puzzles.close();
  }

  /** The analysis to draw: the previous one stays up until the first reply, so that the page does not blink. */
  get shown() {
    const { position, status, caller } = this.analysis;
    const isDue = !position && status === "working" && !caller.trouble;
    return isDue && this.#before?.position ? this.#before : this.analysis;
  }

  get isStale() {
    return this.shown !== this.analysis;
  }

  /** In a puzzle, the plays keep their secrets until the user asks. */
  get hidesAnswer() {
    return this.link.puzzle !== null && !this.#isAnswerShown;
  }

  get isSolversTurn() {
    return this.isSolvers(this.link.at) && !this.seatOut;
  }

  /** The solver never plays over undone plays unasked. */
  get solverToMove() {
    return this.isSolversTurn && this.link.at === this.link.plays.length;
  }

  /** Whether the user may make a play now. */
  get takesPlays() {
    return this.analysis.moves.length > 0 && !this.isSolversTurn;
  }

  /** @param {Seat | null} solver */
  setSolver(solver) {
    this.host.replace({ ...this.link, solver });
  }

  /** Drops the undone plays, which sets the solver going. */
  playOn() {
    this.host.go(upTo(this.link, this.link.at));
  }

  playAgain() {
    this.host.go(this.isSolvers(0) ? upTo(this.link, 0) : { ...this.link, at: 0 });
  }

  showAnswer() {
    this.#isAnswerShown = true;
    this.#updateStrategy();
    this.host.draw();
  }

  toggleOnlyWins() {
    this.showsOnlyWins = !this.showsOnlyWins;
    this.host.draw();
  }

  startReview() {
    this.#openReview(this.review);
    this.host.draw();
  }

  /** @param {Review | undefined} review one of the same plays, to go on with */
  #openReview(review) {
    this.review = review ?? new Review({ ...requestOf(this.link), plays: this.link.plays }, this.host.draw);
    if (!this.review.plays) this.review.run();
    this.host.remember(this.link, { review: true });
  }

  #onAnalysis() {
    const { refusal, position } = this.analysis;
    if (refusal?.isAboutInput) {
      this.recover(refusal);
      return;
    }
    this.position = position ?? this.position;
    if (this.solverToMove) this.#planReply();
    else this.#updateStrategy();
    this.host.draw();
  }

  /** The solver always moves: where no proof comes in time, it makes the likeliest play. */
  #planReply() {
    const { suggestion, moves, status } = this.analysis;
    clearTimeout(this.#replyTimer);
    if (!suggestion) return;
    const isSure = status !== "working" || moves.length === 1;
    const awaited = isSure ? "nothing" : suggestion.basis === "estimate" ? "proof" : "distances";
    const delay = this.#openedAt + REPLY_MS[awaited] - performance.now();
    this.#replyTimer = setTimeout(() => this.host.replace(this.after(suggestion.play)), delay);
  }

  /** The tree's first rows are fetched last, so that they never hold up the verdict. */
  #updateStrategy() {
    const { winner, gameOver, status } = this.analysis;
    if (!winner || gameOver || this.hidesAnswer) return;
    if (!this.strategy?.isCurrent) {
      this.strategy?.close();
      this.strategy = new Strategy(this.analysis, requestOf(this.link), this.host.draw);
    }
    if (status === "done" && this.strategy.root.state === "closed") this.strategy.unfold(this.strategy.root);
  }
}
