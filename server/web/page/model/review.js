// Which plays of a game threw a win away.
import { Fault, TIME_LIMITS_MS } from "./api.js";
import { Caller } from "./caller.js";

/** @import { ReviewedPlay } from "./api.js" */

export class Review {
  /** @type {ReviewedPlay[] | undefined} */
  plays;
  /** @type {Fault | undefined} */
  refusal;
  #attempt = 0;

  /** @param {object} request for the deal and all its plays @param {() => void} onChange */
  constructor(request, onChange) {
    this.request = request;
    this.onChange = onChange;
    this.caller = new Caller(onChange);
  }

  /** The time that the next try gets. */
  get timeLimit() {
    return TIME_LIMITS_MS[Math.min(this.#attempt, TIME_LIMITS_MS.length - 1)];
  }

  /** How many plays could not be judged in time. */
  get unjudged() {
    return this.plays?.filter((play) => play.threw_win === null).length ?? 0;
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
      this.plays = reply.plays.map((play, at) => (play.threw_win === null ? (this.plays?.[at] ?? play) : play));
      this.#attempt++;
    }
    this.onChange();
  }

  tryAgain() {
    this.run();
    this.onChange();
  }
}
