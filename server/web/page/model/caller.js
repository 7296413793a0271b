// Asks the server one thing at a time, and keeps asking while it is busy, silent or out of reach.
import { Fault, post } from "./api.js";

/** @import { Replies, Request } from "./api.js" */

/** The pauses between tries. The last one repeats. */
const PAUSES_MS = [1_000, 2_000, 4_000, 8_000, 15_000];

export class Caller {
  isWaiting = false;
  /** Why the last try failed, while the caller keeps trying. @type {Fault | undefined} */
  trouble;
  /** There is trouble, and another try is under way. */
  isRetrying = false;
  /** Ends the try under way, or the pause after it. */
  #cutShort = () => {};
  #running = new AbortController();

  /** @param {() => void} onTrouble */
  constructor(onTrouble) {
    this.onTrouble = onTrouble;
  }

  /** Tries again at once, even if a try is under way: on a bad connection that one may never end. */
  retry() {
    this.#cutShort();
  }

  close() {
    this.#running.abort();
    this.#cutShort();
    this.isWaiting = this.isRetrying = false;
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
      const thisTry = new AbortController();
      this.#cutShort = () => thisTry.abort();
      this.isRetrying = tries > 0;
      if (this.isRetrying) this.onTrouble();
      const reply = await post(route, request, thisTry.signal);
      if (signal.aborted || thisTry.signal.aborted) continue;
      if (!(reply instanceof Fault && reply.isTemporary)) {
        this.close();
        return reply;
      }
      this.trouble = reply;
      this.isRetrying = false;
      this.onTrouble();
      await new Promise((resolve) => {
        this.#cutShort = () => resolve(undefined);
        setTimeout(resolve, PAUSES_MS[Math.min(tries, PAUSES_MS.length - 1)]);
      });
    }
    return null;
  }
}
