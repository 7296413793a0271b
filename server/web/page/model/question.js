// One request with its reply, for a screen that draws whichever of them it has so far.
import { Fault, TIME_LIMITS_MS } from "./api.js";
import { Caller } from "./caller.js";

/** @import { Replies } from "./api.js" */

/** @template {keyof Replies} Route */
export class Question {
  /** @type {Replies[Route] | undefined} */
  reply;
  /** @type {Fault | undefined} */
  refusal;

  /** @param {Route} route @param {object} request @param {() => void} onChange */
  constructor(route, request, onChange) {
    this.route = route;
    this.request = request;
    this.onChange = onChange;
    this.caller = new Caller(onChange);
  }

  close() {
    this.caller.close();
  }

  async run(timeLimit = TIME_LIMITS_MS[0]) {
    this.refusal = undefined;
    const reply = await this.caller.ask(this.route, { ...this.request, timeout_ms: timeLimit });
    if (!reply) return;
    if (reply instanceof Fault) this.refusal = reply;
    else this.reply = reply;
    this.onChange();
  }
}
