// What is known of a record's plays: how many the server has found legal, and the first that clashes with the rules or
// the cards. A check never changes the record, and nothing waits for it.
import { Fault, GLANCE_MS } from "./api.js";
import { Caller } from "./caller.js";
import { PASS } from "./cards.js";
import { isSameDeal, requestOf } from "./link.js";
import { seatOut, whyNot } from "./position.js";
import { inCommon } from "./record.js";
import { seatAfter } from "./rules.js";

/** @import { Link } from "./link.js" */
/** @import { Table } from "./position.js" */

/** @typedef {{at: number, fault: Fault}} Clash */

export class Check {
  /** @type {Link} */
  link;
  /** How many of the first plays are known to be legal. */
  legal = 0;
  /** @type {Clash | undefined} */
  clash;
  /** Why the server will not judge this record at all. @type {Fault | undefined} */
  refusal;

  /**
   * @param {Link} link
   * @param {Table[]} tables of that link
   * @param {() => void} onChange
   * @param {Check} [before] whose findings hold for the plays that the two records share
   */
  constructor(link, tables, onChange, before) {
    this.link = link;
    this.tables = tables;
    this.onChange = onChange;
    this.caller = new Caller(onChange);
    const faults = link.plays.map((play, at) => tables[at] && whyNot(tables[at], play));
    const at = faults.findIndex(Boolean);
    const fault = faults[at];
    this.clash = fault && { at, fault };
    if (before && isSameDeal(before.link, link)) {
      const shared = inCommon(link.plays, before.link.plays);
      this.legal = Math.min(before.legal, shared);
      if (before.clash && before.clash.at < shared) this.clash = before.clash;
    }
  }

  close() {
    this.caller.close();
  }

  /** Has the server judge the plays that are still open, up to a clash that the page has found itself. */
  async run() {
    const count = this.clash?.at ?? this.link.plays.length;
    if (this.legal >= count) return;
    this.refusal = undefined;
    const reply = await this.#ask(count);
    if (!reply) return;
    if (!(reply instanceof Fault)) this.legal = count;
    else this.learn(reply);
    this.onChange();
  }

  /** @param {Fault} fault the server's, for any request with this record */
  learn(fault) {
    if (fault.playIndex === null) this.refusal = fault;
    else {
      this.legal = fault.playIndex;
      this.clash = { at: fault.playIndex, fault };
    }
  }

  /** @param {number} count */
  #ask(count) {
    const { hands, turn, last, me } = this.link;
    const request = { ...requestOf({ ...this.link, at: count }), timeout_ms: GLANCE_MS };
    if (!me) return this.caller.ask("plays", request);
    // The server answers only for a seat whose hand is seen. So it is asked about the user's next turn, as if all had
    // passed since the last cards were played. The page has judged the passes that this leaves out.
    const { plays } = request;
    while (plays.at(-1) === PASS) plays.pop();
    // A game that was joined midway may have had only passes so far, and then just its deal is left to judge.
    if (!plays.length) return this.caller.ask("advise", { ...request, turn: me, last: { play: last }, layouts: 1 });
    while (!seatOut(this.tables[count]) && seatAfter(hands, turn, plays.length) !== me) plays.push(PASS);
    return this.caller.ask("advise", { ...request, layouts: 1 });
  }
}
