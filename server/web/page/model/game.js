// One position of a game that is played out, with open hands or hidden ones: the cards picked up, the steps to other
// positions, and the mending of the record.
import { asHeld, rising } from "./cards.js";
import { Check } from "./check.js";
import { forEditing } from "./link.js";
import { seatOut, tablesOf } from "./position.js";
import { withPlayChanged, withPlayDeleted, withPlayInserted } from "./record.js";
import { sameSide, seatAfter } from "./rules.js";

/** @import { Fault, Position } from "./api.js" */
/** @import { Arrival, Host, Link, Notes } from "./link.js" */

export class Game {
  /** Places, in the hand as held, of the cards picked up by the seat on turn. @type {Set<number>} */
  picked = new Set();
  /** The groups of plays that are shown in full. @type {Set<string>} */
  expanded = new Set();

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, { notes = {}, before }) {
    this.link = link;
    this.host = host;
    this.notes = notes;
    this.tables = tablesOf(link);
    /** The page works this out itself where it can, so that the table does not wait for the server. @type {Position | undefined} */
    this.position = this.tables[link.at];
    /** @type {Check} */
    this.check = new Check(link, this.tables, () => this.onCheck(), before instanceof Game ? before.check : undefined);
  }

  close() {
    this.check.close();
  }

  /** The seat that has won by going out. */
  get seatOut() {
    return this.position && seatOut(this.position);
  }

  /** Whether the position comes after a clash, so that nothing can be said of it. */
  get isPastClash() {
    return this.link.at > (this.check.clash?.at ?? Infinity);
  }

  /** Whether a play is recorded for this turn, which another play would mend. */
  get isMending() {
    return this.link.at < this.link.plays.length;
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
    const { end } = this;
    let at = this.link.at + 1;
    while (at < end && this.isSolvers(at)) at++;
    return at <= end ? at : null;
  }

  /** The last position that can be shown. */
  get end() {
    return this.link.plays.length;
  }

  /** The notes that go along to the game's other positions. @returns {Notes} */
  get lastingNotes() {
    return {};
  }

  /** The seat on turn after `at` plays. @param {number} at */
  seatAt(at) {
    return seatAfter(this.link.hands, this.link.turn, at);
  }

  /** @param {number} at */
  isSolvers(at) {
    return this.link.solver !== null && sameSide(this.seatAt(at), this.link.solver);
  }

  /** Records a play for the seat on turn. @param {string} play */
  play(play) {
    this.#record((this.notes.inserts ? withPlayInserted : withPlayChanged)(this.link, play));
  }

  deletePlay() {
    this.#record(withPlayDeleted(this.link));
  }

  toggleInserting() {
    this.note({ inserts: !this.notes.inserts });
  }

  /** @param {Link} link */
  #record(link) {
    this.go(this.notes.returns ? { ...link, at: link.plays.length } : link);
  }

  /** @param {Link} link of the same game @param {Notes} [notes] */
  go(link, notes) {
    this.host.go(link, { ...this.lastingNotes, ...notes });
  }

  /** @param {number | null} at @param {Notes} [notes] */
  goTo(at, notes) {
    if (at !== null) this.go({ ...this.link, at: Math.min(at, this.end) }, notes);
  }

  /** Goes to the turn of one play. Once that is mended, the game goes on from its end. @param {number} at */
  visit(at) {
    this.goTo(at, { returns: true });
  }

  /** A slip in a hand is often noticed late. But an endgame is mostly edited to try another, which starts afresh. */
  edit() {
    const keepsPlays = Boolean(this.link.me ?? this.check.clash ?? this.notes.reviewed);
    this.host.go(forEditing(this.link, { keepsPlays }));
  }

  /** @param {Notes} changes */
  note(changes) {
    this.notes = { ...this.notes, ...changes };
    this.host.remember(this.link, this.notes);
    this.host.draw();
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

  onCheck() {
    const { refusal } = this.check;
    if (refusal?.isAboutInput) this.reopenDeal(refusal);
    else this.host.draw();
  }

  /** Opens a deal with a mistake for editing. @param {Fault} fault */
  reopenDeal(fault) {
    this.host.replace(forEditing(this.link, { keepsPlays: true }), { fault });
  }
}
