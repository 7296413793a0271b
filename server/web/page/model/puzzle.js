// Fetches a new puzzle, and opens it against the solver.
import { Fault, TIME_LIMITS_MS } from "./api.js";
import { Caller } from "./caller.js";
import { BLANK } from "./link.js";

/** @import { Host } from "./link.js" */
/** @import { Grade } from "./rules.js" */

const SEEDS = 2 ** 31;

export class PuzzleOrder {
  /** The grade that is on its way. @type {Grade | undefined} */
  grade;
  /** @type {Fault | undefined} */
  #refusal;
  #caller;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.#caller = new Caller(host.draw);
  }

  get fault() {
    return this.#caller.trouble ?? this.#refusal;
  }

  close() {
    this.#caller.close();
    this.grade = this.#refusal = undefined;
  }

  /** @param {Grade} grade */
  async order(grade) {
    this.close();
    this.grade = grade;
    this.host.draw();
    const seed = Math.floor(Math.random() * SEEDS);
    const reply = await this.#caller.ask("puzzle", { grade, seed, timeout_ms: TIME_LIMITS_MS[0] });
    if (!reply) return;
    this.grade = undefined;
    if (reply instanceof Fault || !reply.position) {
      this.#refusal = reply instanceof Fault ? reply : new Fault("no_puzzle");
      this.host.draw();
      return;
    }
    const { hands, turn, last } = reply.position;
    const start = { hands, turn, last: last?.play ?? null, by: last?.by ?? null };
    this.host.go({ ...BLANK, ...start, solver: "B", puzzle: grade, editing: false });
  }
}
