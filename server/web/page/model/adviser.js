// The advice for the seat on turn, when the other hands are hidden.
import { Fault, TIME_LIMITS_MS } from "./api.js";
import { Caller } from "./caller.js";

/** @import { Advice, RatedMove } from "./api.js" */

export class Adviser {
  /** @type {Advice | undefined} */
  advice;
  /** @type {Fault | undefined} */
  refusal;

  /** @param {object} request for the position @param {() => void} onChange */
  constructor(request, onChange) {
    this.request = request;
    this.onChange = onChange;
    this.caller = new Caller(onChange);
  }

  close() {
    this.caller.close();
  }

  async run() {
    this.refusal = undefined;
    const reply = await this.caller.ask("advise", { ...this.request, timeout_ms: TIME_LIMITS_MS[0] });
    if (!reply) return;
    if (reply instanceof Fault) this.refusal = reply;
    else this.advice = reply;
    this.onChange();
  }

  /** @param {string} play */
  move(play) {
    return this.advice?.moves.find((move) => move.play === play);
  }

  /**
   * Whether a move wins however the cards lie, or loses so. A chance of 1 does not say that by itself: it may be of
   * some layouts only.
   * @param {RatedMove} move
   */
  isCertain({ play, chance, table_chance }) {
    if (!this.advice || (chance !== 0 && chance !== 1)) return false;
    const { exhaustive, complete, position } = this.advice;
    return (exhaustive && complete) || play === position.hands[position.turn] || (chance === 1 && table_chance === 1);
  }
}
