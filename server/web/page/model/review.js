// Which plays of a game threw a win away.
import { Fault, TIME_LIMITS_MS } from "./api.js";
import { Caller } from "./caller.js";
import { inCommon } from "./record.js";

/** @import { ReviewedPlay } from "./api.js" */

export class Review {
  /** @type {string[]} */
  plays;
  /** What is found of the first plays, or of all. @type {ReviewedPlay[]} */
  rows = [];
  /** @type {Fault | undefined} */
  refusal;
  #attempt = 0;

  /**
   * @param {{plays: string[]}} request for the deal and all its plays
   * @param {() => void} onChange
   * @param {Review} [before] of the same deal, whose rows hold for the plays that the two share
   */
  constructor(request, onChange, before) {
    this.request = request;
    this.plays = request.plays;
    this.onChange = onChange;
    this.caller = new Caller(onChange);
    if (before) this.rows = before.rows.slice(0, inCommon(this.plays, before.plays));
    if (this.rows.length < this.plays.length) this.run();
    else if (before) this.#attempt = before.#attempt;
  }

  /** The time that the next try gets. */
  get timeLimit() {
    return TIME_LIMITS_MS[Math.min(this.#attempt, TIME_LIMITS_MS.length - 1)];
  }

  /** How many plays could not be judged in time. */
  get unjudged() {
    return this.rows.filter((row) => row.threw_win === null).length;
  }

  close() {
    this.caller.close();
  }

  async run() {
    this.refusal = undefined;
    const reply = await this.caller.ask("review", { ...this.request, timeout_ms: this.timeLimit });
    if (!reply) return;
    if (reply instanceof Fault) this.refusal = reply;
    else {
      // A try that ran out of time may know less of a play than the one before it.
      this.rows = reply.plays.map((row, at) => (row.threw_win === null ? (this.rows[at] ?? row) : row));
      this.#attempt++;
    }
    this.onChange();
  }

  tryAgain() {
    this.run();
    this.onChange();
  }
}
