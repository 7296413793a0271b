// One position of a game that is played out, with open hands or hidden ones: the cards picked up, and the steps to
// other positions.
import { asHeld, rising } from "./cards.js";
import { forEditing, upTo } from "./link.js";
import { positionOf, seatOut } from "./position.js";
import { sameSide, seatAfter } from "./rules.js";

/** @import { Fault } from "./api.js" */
/** @import { Arrival, Host, Link } from "./link.js" */

export class Game {
  /** Places, in the hand as held, of the cards picked up by the seat on turn. @type {Set<number>} */
  picked = new Set();
  /** The groups of plays that are shown in full. @type {Set<string>} */
  expanded = new Set();

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, { fault }) {
    this.link = link;
    this.host = host;
    this.fault = fault;
    /** The page works this out itself where it can, so that the table does not wait for the server. */
    this.position = positionOf(link);
  }

  /** The seat that has won by going out. */
  get seatOut() {
    return this.position && seatOut(this.position);
  }

  get pickedCards() {
    const held = asHeld(this.position?.hands[this.position.turn] ?? "");
    return rising(held.filter((_, place) => this.picked.has(place)).join(""));
  }

  /** Where undo leads: the last turn that was not the solver's. */
  get undoTo() {
    let at = this.link.at - 1;
    while (at >= 0 && this.isSolvers(at)) at--;
    return at >= 0 ? at : null;
  }

  get redoTo() {
    const end = this.link.plays.length;
    let at = this.link.at + 1;
    while (at < end && this.isSolvers(at)) at++;
    return at <= end ? at : null;
  }

  /** The seat on turn after `at` plays. @param {number} at */
  seatAt(at) {
    return seatAfter(this.link.hands, this.link.turn, at);
  }

  /** @param {number} at */
  isSolvers(at) {
    return this.link.solver !== null && sameSide(this.seatAt(at), this.link.solver);
  }

  /** @param {string} play @returns {Link} */
  after(play) {
    const plays = [...this.link.plays.slice(0, this.link.at), play];
    return { ...this.link, plays, at: plays.length };
  }

  /** @param {string} play */
  play(play) {
    this.host.go(this.after(play));
  }

  /** @param {number | null} at */
  goTo(at) {
    if (at !== null) this.host.go({ ...this.link, at });
  }

  edit() {
    this.host.go(forEditing(this.link));
  }

  /** @param {number} place */
  pick(place) {
    if (!this.picked.delete(place)) this.picked.add(place);
    this.host.draw();
  }

  putBack() {
    this.picked.clear();
    this.host.draw();
  }

  /** @param {string} group */
  expand(group) {
    this.expanded.add(group);
    this.host.draw();
  }

  /** Keeps all that is right of a link with a mistake in it. @param {Fault} fault */
  recover(fault) {
    const { playIndex } = fault;
    this.host.replace(playIndex === null ? forEditing(this.link) : upTo(this.link, playIndex), fault);
  }
}
