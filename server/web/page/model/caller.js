// Asks the server one thing at a time, and keeps asking while it is busy, silent or out of reach.
import { Fault, post } from "./api.js";

/** @import { Replies, Request } from "./api.js" */

/** The pauses between tries. The last one repeats. */
const PAUSES_MS = [1_000, 2_000, 4_000, 8_000, 15_000];

export class Caller {
  isWaiting = false;
  /** Why the last try failed, while the caller keeps trying. @type {Fault | undefined} */
  trouble;
  /** Cuts the pause before the next try short. */
  retry = () => {};
  #running = new AbortController();

  /** @param {() => void} onTrouble */
  constructor(onTrouble) {
    this.onTrouble = onTrouble;
  }

  close() {
    this.#running.abort();
    this.retry();
    this.isWaiting = false;
    this.trouble = undefined;
  }

  /**
   * Drops the question before it, if that is still open.
   * @template {keyof Replies} Route
   * @param {Route} route
   * @param {Request} request
   * @returns {Promise<Replies[Route] | Fault | null>} null once it is dropped, so that a stale reply reaches nobody
   */
  async ask(route, request) {
    this.close();
    this.#running = new AbortController();
    this.isWaiting = true;
    const { signal } = this.#running;
    for (let tries = 0; !signal.aborted; tries++) {
      const reply = await post(route, request, signal);
      if (signal.aborted) break;
      if (!(reply instanceof Fault && reply.isTemporary)) {
        this.close();
        return reply;
      }
      this.trouble = reply;
      this.onTrouble();
      await new Promise((resolve) => {
        this.retry = () => resolve(undefined);
        setTimeout(resolve, PAUSES_MS[Math.min(tries, PAUSES_MS.length - 1)]);
      });
    }
    return null;
  }
}
