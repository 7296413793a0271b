// A deal while it is entered. Each field holds text, and shows either the cards that the text means or why it has none.
import { bidQuestion } from "./adviser.js";
import { Fault } from "./api.js";
import { Caller } from "./caller.js";
import { DECK, contains, countOf, rising } from "./cards.js";
import { newDeal } from "./deal.js";
import { draftOf, fieldsOf, linkOf } from "./draft.js";
import { BLANK, upTo, writeLink } from "./link.js";
import { PuzzleOrder } from "./puzzle.js";
import { isCards, readDraft } from "./reading.js";
import { BID_CARDS, TOP_BID, isDouDizhu } from "./rules.js";
import { hasSize, isOptional, roomIn, sizeFault } from "./sizes.js";
import { asTyped, handsIn, inOneLine, whyUnfit, withCardAdded, withLastCardCut } from "./typing.js";

/** @import { Seat } from "./api.js" */
/** @import { Draft, Field, Mode } from "./draft.js" */
/** @import { Arrival, Host, Link } from "./link.js" */
/** @import { Reading } from "./reading.js" */

const TYPING_PAUSE_MS = 300;

export class Editor {
  /** A field that Solve found empty. @type {Field | undefined} */
  missing;
  /** Why the last key added no card. @type {Fault | undefined} */
  refusal;
  isSubmitting = false;
  /** What to bid, once the hand for it is whole. @type {ReturnType<typeof bidQuestion> | undefined} */
  bid;
  /** @type {Map<Field, Reading>} */
  #readings = new Map();
  /** The reading under way, which tells whether the server took the deal. @type {Promise<boolean> | undefined} */
  #reading;
  #pause = 0;

  /** @param {Link} link @param {Host} host @param {Arrival} arrival */
  constructor(link, host, { fault, notes }) {
    const fresh = draftOf(link);
    // A tab's notes may be those of an earlier release, which had fewer fields.
    const noted = { ...fresh, ...notes?.draft, texts: { ...fresh.texts, ...notes?.draft?.texts } };
    this.draft = writeLink(linkOf(noted)) === writeLink(link) ? noted : fresh;
    this.link = linkOf(this.draft);
    this.host = host;
    /** A fault of the deal as a whole. */
    this.fault = fault;
    this.caller = new Caller(() => (this.isSubmitting ? host.reveal() : host.draw()));
    this.puzzles = new PuzzleOrder(host);
    this.#readSoon(0);
    this.#askForBid();
  }

  close() {
    this.#callOff();
    this.bid?.close();
  }

  /** Drops whatever a change of the draft makes stale. */
  #callOff() {
    clearTimeout(this.#pause);
    this.caller.close();
    this.puzzles.close();
    this.#reading = undefined;
    this.isSubmitting = false;
  }

  get fields() {
    return fieldsOf(this.draft);
  }

  /** Where the game is, if it is a real one. */
  get stage() {
    return this.draft.mode === "real" ? this.draft.stage : undefined;
  }

  get active() {
    return this.fields.includes(this.draft.active) ? this.draft.active : this.fields[0];
  }

  /** The field to fill once the active one has its cards. */
  get nextField() {
    const { active } = this;
    const isFilled = active === "mine" && hasSize(this.draft, active) ? this.#isWhole : this.typed(active);
    // Cards that were left out when the game began are not asked for again.
    const isWanted = (/** @type {Field} */ field) =>
      !this.typed(field) && !(isOptional(this.draft, field) && this.link.at > 0);
    return isFilled ? this.fields.find(isWanted) : undefined;
  }

  /** @param {Field} field */
  typed(field) {
    return this.draft.texts[field];
  }

  /** The cards that a field's text means, if that is known. @param {Field} field */
  cards(field) {
    const typed = this.typed(field);
    if (whyUnfit(typed)) return undefined;
    if (!typed.trim()) return "";
    const reading = this.#readings.get(field);
    return reading?.typed === typed ? reading.cards : isCards(field, typed) ? rising(typed) : undefined;
  }

  /** Why a field's text cannot be read. @param {Field} field */
  faultIn(field) {
    if (field === this.missing) return new Fault("no_cards");
    const reading = this.#readings.get(field);
    return whyUnfit(this.typed(field)) ?? (reading?.typed === this.typed(field) ? reading.fault : undefined);
  }

  /** The cards from before the last keystrokes, which stay up while the new text is read. @param {Field} field */
  earlierCards(field) {
    return this.caller.trouble ? undefined : this.#readings.get(field)?.cards;
  }

  get #isWhole() {
    return this.cards("mine")?.length === roomIn(this.draft, "mine");
  }

  /** Text that cannot be read is mended by typing: a tap could not show what it did to it. */
  get takesTaps() {
    return this.cards(this.active) !== undefined || !this.faultIn(this.active);
  }

  /** Why the active field cannot take a card. @param {string} rank */
  whyNot(rank) {
    const count = countOf(this.fields.map((field) => this.cards(field) ?? "").join(""), rank) + 1;
    if (count > countOf(DECK, rank)) return new Fault("too_many_of_rank", { values: { rank, count } });
    const size = roomIn(this.draft, this.active);
    return (this.cards(this.active) ?? "").length < size ? undefined : new Fault("field_full", { values: { size } });
  }

  /** @param {Field} field */
  activate(field) {
    this.draft = { ...this.draft, active: field };
    this.#publish();
  }

  /** Several lines fill this field and those after it, if they are empty. @param {Field} field @param {string} typed */
  type(field, typed) {
    // Cards that the page read itself also stay up while the new text is read.
    const cards = this.cards(field);
    if (cards !== undefined) this.#readings.set(field, { typed: this.typed(field), cards });
    const hands = handsIn(typed);
    const mode = this.draft.mode === "two" && field === "A" && hands.length === 3 ? "three" : this.draft.mode;
    const fields = fieldsOf({ ...this.draft, mode, hasLast: false });
    const next = fields.includes(field) ? fields.slice(fields.indexOf(field) + 1).slice(0, hands.length - 1) : [];
    if (next.length === hands.length - 1 && next.every((each) => !this.typed(each).trim())) {
      this.draft = { ...this.draft, mode };
      next.forEach((each, index) => this.#setText(each, hands[index + 1]));
      this.#setText(field, hands[0]);
    } else this.#setText(field, inOneLine(hands));
    this.change({ active: field });
  }

  /** @param {Field} field @param {string} text @param {string} [order] of its cards, unless it is typed text */
  #setText(field, text, order) {
    const { texts, tapped, binned } = this.draft;
    this.draft = {
      ...this.draft,
      texts: { ...texts, [field]: text },
      tapped: { ...tapped, [field]: order },
      binned: text ? { ...binned, [field]: undefined } : binned,
    };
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
    this.refusal = this.whyNot(rank);
    if (this.refusal) this.host.draw();
    else
      this.#tap(
        (cards) => cards + rank,
        (typed) => withCardAdded(typed, rank),
      );
  }

  /** @param {string} rank */
  remove(rank) {
    this.#tap((cards) => cards.replace(rank, ""));
  }

  removeLast() {
    this.#tap((cards) => cards.slice(0, -1), withLastCardCut);
  }

  /** A hand that was entered before the user thought of choosing a real game comes along. @param {Mode} mode */
  setMode(mode) {
    const { texts, tapped } = this.draft;
    const brought = { texts: { ...texts, mine: texts.A }, tapped: { ...tapped, mine: tapped.A } };
    this.change(mode === "real" && !texts.mine ? { mode, ...brought } : { mode });
  }

  /** Takes a seat in a real game. A hand that was bid with goes on to the three cards. @param {Seat} me */
  setSeat(me) {
    const { stage, highest } = this.draft;
    const hasBidHand = this.cards("mine")?.length === BID_CARDS;
    const seated = { me, takesShown: hasBidHand };
    if (stage !== "bidding") this.change(seated);
    else if (!hasBidHand) this.change({ ...seated, stage: "dealt" });
    else {
      const myBid = this.bid?.reply?.bid || Math.min(highest + 1, TOP_BID);
      this.change({ ...seated, stage: "dealt", stake: me === "A" ? myBid : highest || 1, active: "shown" });
    }
  }

  toggleMidway() {
    this.change({ stage: this.stage === "midway" ? "dealt" : "midway" });
  }

  /** @param {Seat} seat @param {number} count */
  setLeft(seat, count) {
    this.change({ left: { ...this.draft.left, [seat]: count } });
  }

  toggleHeldShown() {
    const { holdsShown, active } = this.draft;
    this.change({ holdsShown: !holdsShown, active: holdsShown ? active : "shown" });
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
    this.#askForBid();
    this.#publish();
  }

  #askForBid() {
    const hand = this.stage === "bidding" && this.#isWhole && this.cards("mine");
    const bid = hand ? bidQuestion(this.link, hand, this.host.draw) : undefined;
    if (JSON.stringify(bid?.request) === JSON.stringify(this.bid?.request)) return;
    this.bid?.close();
    this.bid = bid;
    bid?.run();
  }

  /** Starts a game against the computer. */
  deal() {
    this.fault = isDouDizhu(this.link) ? undefined : new Fault("no_prospects");
    if (this.fault) this.host.reveal();
    else this.host.go(newDeal(this.link));
  }

  /** Opens the game, if the server takes the deal. A real game in cards opens unasked, since its table does not wait. */
  async submit() {
    this.refusal = undefined;
    this.missing = this.fields.find((field) => !isOptional(this.draft, field) && !this.typed(field).trim());
    const unfit = this.fields.find((field) => whyUnfit(this.typed(field)));
    const stopping = this.missing ?? unfit;
    if (stopping) {
      this.activate(stopping);
      this.host.reveal();
    } else if (this.link.me && this.#isRead) this.#openGame();
    else {
      this.isSubmitting = true;
      const reading = this.#read();
      this.host.draw();
      const isTaken = await reading;
      // A change in the meantime calls the submission off.
      if (!this.isSubmitting) return;
      this.isSubmitting = false;
      if (isTaken) this.#openGame();
      else this.host.reveal();
    }
  }

  #openGame() {
    const countIn = (/** @type {Field} */ field) => (this.fields.includes(field) && this.cards(field)?.length) || 0;
    this.fault = this.stage && sizeFault(this.draft, countIn);
    if (this.fault || this.stage === "bidding") this.host.reveal();
    else {
      for (const field of this.fields) this.#turnIntoCards(field);
      const link = linkOf(this.draft);
      this.host.go({ ...upTo(link, link.at), editing: false });
    }
  }

  #publish() {
    this.refusal = undefined;
    this.host.draw();
    this.host.remember(this.link, { draft: this.draft });
  }

  /**
   * A tap shows at once. It works on the field's cards, or on its text while that is not read yet.
   * @param {(cards: string) => string} editCards gets the cards in the order in which they were entered
   * @param {(typed: string) => string} [editText]
   */
  #tap(editCards, editText) {
    const field = this.active;
    for (const each of this.fields) this.#turnIntoCards(each);
    const cards = this.cards(field);
    if (cards !== undefined) {
      const edited = editCards(cards && (this.draft.tapped[field] ?? cards));
      this.#setText(field, rising(edited), edited);
    } else if (editText && this.takesTaps) {
      this.#readings.delete(field);
      this.#setText(field, editText(this.typed(field)));
    }
    this.change({});
  }

  /** Text that is read gives way to its cards, so that no later text changes what it means. @param {Field} field */
  #turnIntoCards(field) {
    const cards = this.cards(field);
    if (cards === undefined || !this.typed(field)) return;
    const order = this.draft.tapped[field] ?? "";
    const isInOrder = rising(order) === cards;
    this.#setText(field, cards, isInOrder ? order : asTyped(this.typed(field), cards));
  }

  /** Whether the texts are cards of one deck as they stand. */
  get #isRead() {
    const texts = this.fields.map((field) => this.typed(field));
    return this.fields.every((field) => isCards(field, this.typed(field))) && contains(DECK, texts.join(""));
  }

  /** Has the server read what the page cannot. @param {number} delay */
  #readSoon(delay) {
    this.#callOff();
    if (this.#isRead) this.#readings.clear();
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
      this.#askForBid();
      this.host.draw();
      return !result.fault;
    });
    return this.#reading;
  }
}
