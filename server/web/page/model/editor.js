// A deal while it is entered. Each field holds text, and shows either the cards that the text means or why it has none.
import { Fault } from "./api.js";
import { Caller } from "./caller.js";
import { DECK, MAX_HAND, contains, rising } from "./cards.js";
import { draftOf, fieldsOf, linkOf } from "./draft.js";
import { BLANK, upTo, writeLink } from "./link.js";
import { PuzzleOrder } from "./puzzle.js";
import { isHand, readDraft } from "./reading.js";
import { DEALT, SHOWN } from "./rules.js";

/** @import { Draft, Field, Mode } from "./draft.js" */
/** @import { Arrival, Host, Link } from "./link.js" */
/** @import { Reading } from "./reading.js" */

const TYPING_PAUSE_MS = 300;

export class Editor {
  /** A field that Solve found empty. @type {Field | undefined} */
  missing;
  isSubmitting = false;
  /** @type {Map<Field, Reading>} */
  #readings = new Map();
  /** The reading under way, which tells whether the server took the deal. @type {Promise<boolean> | undefined} */
  #reading;
  #pause = 0;
  #isClosed = false;

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, { fault, notes }) {
    const noted = { ...draftOf(link), ...notes?.draft };
    this.draft = writeLink(linkOf(noted)) === writeLink(link) ? noted : draftOf(link);
    this.link = linkOf(this.draft);
    this.host = host;
    /** A fault of the deal as a whole. */
    this.fault = fault;
    this.caller = new Caller(() => (this.isSubmitting ? host.reveal() : host.draw()));
    this.puzzles = new PuzzleOrder(host);
    this.#readSoon(0);
  }

  close() {
    this.#isClosed = true;
    this.#dropRequests();
  }

  #dropRequests() {
    clearTimeout(this.#pause);
    this.caller.close();
    this.puzzles.close();
    this.#reading = undefined;
    this.isSubmitting = false;
  }

  get fields() {
    return fieldsOf(this.draft);
  }

  get active() {
    return this.fields.includes(this.draft.active) ? this.draft.active : this.fields[0];
  }

  /** The field to fill once the active one has its cards. */
  get nextField() {
    const isFilled =
      this.active === "mine" ? this.cards("mine")?.length === this.room("mine") : this.typed(this.active);
    return isFilled ? this.fields.find((field) => !this.typed(field)) : undefined;
  }

  /** @param {Field} field */
  typed(field) {
    return this.draft.texts[field];
  }

  /** The cards that a field's text means, if that is known. @param {Field} field */
  cards(field) {
    const typed = this.typed(field);
    if (!typed.trim()) return "";
    const reading = this.#readings.get(field);
    return reading?.typed === typed ? reading.cards : isHand(typed) ? rising(typed) : undefined;
  }

  /** Why a field's text cannot be read. @param {Field} field */
  faultIn(field) {
    if (field === this.missing) return new Fault("no_cards");
    const reading = this.#readings.get(field);
    return reading?.typed === this.typed(field) ? reading.fault : undefined;
  }

  /** The cards from before the last keystrokes, which stay up while the new text is read. @param {Field} field */
  earlierCards(field) {
    return this.caller.trouble ? undefined : this.#readings.get(field)?.cards;
  }

  /** The most cards that a field takes. @param {Field} field */
  room(field) {
    return field === "mine" ? DEALT[this.draft.me] : field === "shown" ? SHOWN : MAX_HAND;
  }

  /** Text that cannot be read is mended by typing: a tap could not show what it did to it. */
  get takesTaps() {
    return this.cards(this.active) !== undefined || !this.faultIn(this.active);
  }

  /** @param {string} rank @param {Field} field */
  canAdd(rank, field = this.active) {
    const dealt = this.fields.map((each) => this.cards(each) ?? "").join("");
    const ofRank = [...dealt].filter((card) => card === rank).join("");
    return contains(DECK, ofRank + rank) && (this.cards(field) ?? "").length < this.room(field);
  }

  /** @param {Field} field */
  activate(field) {
    this.draft = { ...this.draft, active: field };
    this.#publish();
  }

  /** @param {Field} field @param {string} typed */
  type(field, typed) {
    const { texts, tapped, binned } = this.draft;
    // Cards that the page read itself also stay up while the new text is read.
    const cards = this.cards(field);
    if (cards !== undefined && typed !== texts[field]) this.#readings.set(field, { typed: texts[field], cards });
    this.change({
      active: field,
      texts: { ...texts, [field]: typed },
      tapped: { ...tapped, [field]: typed },
      binned: { ...binned, [field]: undefined },
    });
  }

  /** @param {Field} field */
  clear(field) {
    const { texts, binned } = this.draft;
    this.change({ active: field, texts: { ...texts, [field]: "" }, binned: { ...binned, [field]: texts[field] } });
  }

  /** @param {Field} field */
  restore(field) {
    const { texts, binned } = this.draft;
    const restored = { ...texts, [field]: binned[field] ?? "" };
    this.change({ active: field, texts: restored, binned: { ...binned, [field]: undefined } });
  }

  /** @param {string} rank */
  add(rank) {
    this.#tap((cards, field) => (this.canAdd(rank, field) ? cards + rank : cards));
  }

  /** @param {string} rank */
  remove(rank) {
    this.#tap((cards) => cards.replace(rank, ""));
  }

  removeLast() {
    this.#tap((cards) => cards.slice(0, -1));
  }

  /** A hand that was entered before the user thought of choosing a real game comes along. @param {Mode} mode */
  setMode(mode) {
    const { texts } = this.draft;
    this.change({ mode, texts: mode === "real" && !texts.mine ? { ...texts, mine: texts.A } : texts });
  }

  /** @param {string} rules */
  setRules(rules) {
    this.change({ rules, mode: rules === "6" && this.draft.mode === "two" ? "three" : this.draft.mode });
  }

  useStandardRules() {
    this.change({ rules: BLANK.rules, ban: BLANK.ban });
  }

  /** @param {string} kind */
  toggleBan(kind) {
    const { ban } = this.draft;
    this.change({ ban: ban.includes(kind) ? ban.filter((banned) => banned !== kind) : [...ban, kind] });
  }

  toggleLast() {
    const { hasLast, active } = this.draft;
    this.change({ hasLast: !hasLast, active: hasLast ? active : "last" });
  }

  toggleKeptPlays() {
    this.change({ game: { ...this.draft.game, kept: !this.draft.game.kept } });
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    this.draft = { ...this.draft, ...changes };
    this.link = linkOf(this.draft);
    this.fault = this.missing = undefined;
    this.#readSoon(TYPING_PAUSE_MS);
    this.#publish();
  }

  /** Opens the game, if the server takes the deal. */
  async submit() {
    this.missing = this.fields.find((field) => field !== "shown" && !this.typed(field).trim());
    if (this.missing) this.activate(this.missing);
    else {
      this.isSubmitting = true;
      const reading = this.#read();
      this.host.draw();
      const isTaken = await reading;
      // A change in the meantime calls the submission off.
      if (!this.isSubmitting) return;
      this.isSubmitting = false;
      if (isTaken) this.fault = this.#sizeFault();
      if (isTaken && !this.fault) {
        const link = linkOf({ ...this.draft, texts: this.#plainTexts() });
        this.host.go({ ...upTo(link, link.at), editing: false });
        return;
      }
    }
    this.host.reveal();
  }

  #sizeFault() {
    const [mine, shown] = [this.cards("mine")?.length, this.cards("shown")?.length ?? 0];
    if (this.fields.includes("mine") && mine !== this.room("mine"))
      return new Fault("hand_size", { values: { count: mine, size: this.room("mine") } });
    return this.fields.includes("shown") && shown > SHOWN ? new Fault("shown_size") : undefined;
  }

  #publish() {
    this.host.draw();
    this.host.remember(this.link, { draft: this.draft });
  }

  /**
   * A tap works on cards, never on text, so it waits for any text to be read. It puts all that is readable into the
   * API's notation, because other tools' letters for the jokers would change the meaning of a tapped one.
   * @param {(cards: string, field: Field) => string} edit gets the cards in the order in which they were entered
   */
  async #tap(edit) {
    const field = this.active;
    if (this.fields.some((each) => this.cards(each) === undefined && !this.faultIn(each))) await this.#read();
    const cards = this.cards(field);
    if (cards === undefined || this.#isClosed) return;
    const { tapped, binned } = this.draft;
    const order = tapped[field] ?? "";
    const edited = edit(order.length === cards.length && rising(order) === cards ? order : cards, field);
    this.change({
      texts: { ...this.#plainTexts(), [field]: rising(edited) },
      tapped: { ...tapped, [field]: edited },
      binned: edited ? { ...binned, [field]: undefined } : binned,
    });
  }

  #plainTexts() {
    const texts = { ...this.draft.texts };
    for (const field of this.fields) texts[field] = this.cards(field) ?? texts[field];
    return texts;
  }

  /** Has the server read what the page cannot. @param {number} delay */
  #readSoon(delay) {
    this.#dropRequests();
    const texts = this.fields.map((field) => this.typed(field));
    if (texts.every(isHand) && contains(DECK, texts.join(""))) this.#readings.clear();
    else this.#pause = setTimeout(() => this.#read(), delay);
  }

  #read() {
    clearTimeout(this.#pause);
    this.#reading ??= readDraft(this.draft, this.caller).then((result) => {
      if (!result) return false;
      this.#reading = undefined;
      this.#readings = result.readings;
      // The deal's fault is not said twice when a field already shows it.
      const isShown = [...result.readings.values()].some((reading) => reading.fault);
      this.fault = isShown ? undefined : (result.fault ?? (this.isSubmitting ? undefined : this.fault));
      this.host.draw();
      return !result.fault;
    });
    return this.#reading;
  }
}
