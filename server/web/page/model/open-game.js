// A position with all hands open: its analysis, strategy and review, and the solver as a player.
import { Analysis } from "./analysis.js";
import { Game } from "./game.js";
import { isSameDeal, requestOf, upTo } from "./link.js";
import { PuzzleOrder } from "./puzzle.js";
import { inCommon, withPlayTried } from "./record.js";
import { Review } from "./review.js";
import { StrategyFile } from "./strategy-file.js";
import { Strategy } from "./strategy.js";

/** @import { Seat } from "./api.js" */
/** @import { Arrival, Host, Link, Notes } from "./link.js" */

/** How long into its turn the solver plays, by what it is still waiting for. */
const REPLY_MS = {
  nothing: 500, // so that the player sees their own play land
  distances: 1_500,
};

export class OpenGame extends Game {
  /** @type {Strategy | undefined} */
  strategy;
  /** @type {Review | undefined} */
  review;
  showsOnlyWins = false;
  /** @type {Analysis | undefined} */
  #before;
  #openedAt = performance.now();
  #replyTimer = 0;

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, arrival) {
    super(link, host, arrival);
    const before = arrival.before instanceof OpenGame && isSameDeal(arrival.before.link, link) ? arrival.before : null;
    this.#before = before?.shown;
    this.position ??= before?.position;
    this.analysis = new Analysis(requestOf(link), () => this.#onAnalysis());
    this.puzzles = new PuzzleOrder(host);
    this.strategyFile = new StrategyFile(requestOf(link), host);
    // The analysis judges the plays that are made, so only undone ones need a check.
    if (link.at < link.plays.length) this.check.run();
    // A review follows the game as it goes on. If another line is tried, it stays with the game that it was of.
    const { reviewed } = this.notes;
    const goesOn = reviewed && inCommon(reviewed, link.plays) === reviewed.length;
    if (reviewed) this.#openReview(goesOn ? this.#playable : reviewed, before?.review);
  }

  close() {
    super.close();
    clearTimeout(this.#replyTimer);
    this.analysis.close();
    this.strategy?.close();
    this.strategyFile.close();
    this.review?.close();
    this.puzzles.close();
  }

  /** There is nothing to solve beyond a clash. */
  get end() {
    return this.check.clash?.at ?? super.end;
  }

  get #playable() {
    return this.link.plays.slice(0, this.end);
  }

  /** In a sound record, another play is another line to try. */
  get isMending() {
    return super.isMending && this.check.clash !== undefined;
  }

  /** @returns {Notes} */
  get lastingNotes() {
    return { reviewed: this.review?.plays };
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

  /** The win of a puzzle is gone, so its answer lies at an earlier turn. */
  get isMissed() {
    return this.link.puzzle !== null && (this.shown.winner ?? "A") !== "A" && this.undoTo !== null;
  }

  /** In a puzzle, the plays keep their secrets until the user asks. */
  get hidesAnswer() {
    return this.link.puzzle !== null && (!this.notes.answer || this.isMissed);
  }

  get isSolversTurn() {
    return this.isSolvers(this.link.at) && !this.seatOut;
  }

  /** Unasked, the solver never plays over undone plays, nor at the moment when it is given a side. */
  get solverToMove() {
    return this.isSolversTurn && this.link.at === this.link.plays.length && !this.notes.solverWaits;
  }

  /** Whether the user may make a play now. With the server away, it is judged later. */
  get takesPlays() {
    const { moves, caller } = this.analysis;
    return (moves.length > 0 || (caller.trouble !== undefined && !this.seatOut)) && !this.isSolversTurn;
  }

  /** Whether the review is of the plays that are listed. */
  get isReviewed() {
    return this.review?.plays.join() === this.#playable.join();
  }

  /** @param {string} play */
  play(play) {
    if (this.isMending) super.play(play);
    else this.go(withPlayTried(this.link, play));
  }

  /** The arrow keys choose each side that they pass, so the choice alone makes no play. @param {Seat | null} solver */
  setSolver(solver) {
    this.host.replace({ ...this.link, solver }, { notes: { ...this.notes, solverWaits: true } });
  }

  /** Drops the undone plays, which sets the solver going. */
  playOn() {
    this.go(upTo(this.link, this.link.at));
  }

  /** The plays and the review of a puzzle would give it away. */
  playAgain() {
    if (this.link.puzzle) this.host.go(upTo(this.link, 0));
    else this.go(this.isSolvers(0) ? upTo(this.link, 0) : { ...this.link, at: 0 });
  }

  showAnswer() {
    if (this.isMissed) this.goTo(this.undoTo, { answer: true });
    else {
      this.note({ answer: true });
      this.#onAnalysis();
    }
  }

  toggleOnlyWins() {
    this.showsOnlyWins = !this.showsOnlyWins;
    this.host.draw();
  }

  startReview() {
    this.#openReview(this.#playable, this.review);
    this.note(this.lastingNotes);
  }

  /** Goes to a position of the game that is reviewed. @param {number} at */
  goToReviewed(at) {
    this.go({ ...this.link, plays: this.review && !this.isReviewed ? this.review.plays : this.link.plays, at });
  }

  /** @param {string[]} plays @param {Review | undefined} before of the same deal */
  #openReview(plays, before) {
    before?.close();
    this.review = new Review({ ...requestOf(this.link), plays }, this.host.draw, before);
  }

  #onAnalysis() {
    const { refusal, position } = this.analysis;
    if (refusal?.isAboutInput) {
      this.check.learn(refusal);
      if (refusal.playIndex === null) this.reopenDeal(refusal);
      else this.#stepBack(refusal.playIndex, { returns: true });
      return;
    }
    if (this.notes.answer && this.isMissed && !this.isStale) {
      this.#stepBack(this.undoTo ?? 0, { answer: true });
      return;
    }
    this.position = position ?? this.position;
    if (this.solverToMove) this.#planReply();
    else this.#updateStrategy();
    this.host.draw();
  }

  /** @param {number} at @param {Notes} notes */
  #stepBack(at, notes) {
    this.host.replace({ ...this.link, at }, { notes: { ...this.lastingNotes, ...notes } });
  }

  /** The solver guesses only once the search has had its time or is stopped, so a slow network costs it no win. */
  #planReply() {
    const { suggestion, moves, status } = this.analysis;
    clearTimeout(this.#replyTimer);
    const isSure = status !== "working" || moves.length === 1;
    if (!suggestion || (!isSure && suggestion.basis === "estimate")) return;
    const delay = this.#openedAt + REPLY_MS[isSure ? "nothing" : "distances"] - performance.now();
    const reply = () => this.host.replace(withPlayTried(this.link, suggestion.play), { notes: this.lastingNotes });
    this.#replyTimer = setTimeout(reply, delay);
  }

  /** The tree's first rows are fetched last, so that they never hold up the verdict. */
  #updateStrategy() {
    const { winner, gameOver, status } = this.analysis;
    if (!winner || gameOver || this.hidesAnswer) return;
    if (!this.strategy?.isCurrent) {
      this.strategy?.close();
      this.strategy = new Strategy(this.analysis, requestOf(this.link), this.host.draw, this.strategy);
    }
    if (status === "done" && this.strategy.root.state === "closed") this.strategy.unfold(this.strategy.root);
  }
}
