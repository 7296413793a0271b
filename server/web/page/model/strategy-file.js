// The winner's whole strategy, as a file that the user saves.
import { TIME_LIMITS_MS } from "./api.js";
import { Question } from "./question.js";

/** @import { Host } from "./link.js" */

const NAME = "shedsolve-strategy.txt";

/** @extends {Question<"solve?format=strategy">} */
export class StrategyFile extends Question {
  #timeOuts = 0;

  /** @param {object} request for the position @param {Host} host */
  constructor(request, host) {
    super("solve?format=strategy", request, host.draw);
    this.host = host;
  }

  /** The time for the next try, which is longer after one that ran out of it. */
  get timeLimit() {
    return TIME_LIMITS_MS[Math.min(this.#timeOuts + Number(this.hasTimedOut), TIME_LIMITS_MS.length - 1)];
  }

  get hasTimedOut() {
    return this.refusal?.reason === "strategy_unfinished";
  }

  async download() {
    if (!this.reply) {
      const { timeLimit } = this;
      this.#timeOuts += Number(this.hasTimedOut);
      const running = this.run(timeLimit);
      this.host.draw();
      await running;
    }
    if (this.reply) this.host.save(NAME, this.reply);
  }

  cancel() {
    this.close();
    this.host.draw();
  }
}
