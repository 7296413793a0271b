// Has the server read the editor's texts, so that the page needs to know no notation but the API's own.
import { Fault, GLANCE_MS } from "./api.js";
import { DECK, HIDDEN, MAX_HAND, contains, countOf, isPlain, rising, without } from "./cards.js";
import { fieldsOf, linkOf } from "./draft.js";
import { requestOf, rulesOf } from "./link.js";
import { seatsOf } from "./rules.js";
import { spelledOut, whyUnfit } from "./typing.js";

/** @import { Hands, Position } from "./api.js" */
/** @import { Caller } from "./caller.js" */
/** @import { Draft, Field } from "./draft.js" */

/** What a field's text was read as, or why it cannot be read. @typedef {{typed: string, cards?: string, fault?: Fault}} Reading */

/** The seat at which each field goes to the server, when it goes as a hand. */
const SEATS = /** @type {const} */ ({ A: "A", B: "B", C: "C", last: "A", mine: "A", shown: "B", played: "A" });

/** Whether a field's text is its cards as it stands. @param {Field} field @param {string} typed */
export function isCards(field, typed) {
  return isPlain(typed) && (field === "played" || typed.length <= MAX_HAND) && contains(DECK, typed);
}

/** Whether a fault of the whole deal names this field. @param {Fault | undefined} fault @param {Field} field */
export function isFaultOf(fault, field) {
  if (fault?.values.holders?.includes(field)) return true;
  const name = field === "last" ? "last.play" : field === "played" ? field : `hands.${SEATS[field]}`;
  return fault?.field?.startsWith(name) ?? false;
}

/**
 * Reads the fields together, since one hand can decide which joker a letter in another means. If the deal is refused,
 * it reads each field alone, so that a mistake in one leaves the others readable.
 * @param {Draft} draft
 * @param {Caller} caller
 * @returns {Promise<{readings: Map<Field, Reading>, fault?: Fault} | null>} null if the caller was closed
 */
export async function readDraft(draft, caller) {
  const filled = fieldsOf(draft).filter((field) => draft.texts[field].trim() && !whyUnfit(draft.texts[field]));
  const texts = { ...draft.texts };
  for (const field of fieldsOf(draft)) {
    if (!filled.includes(field)) texts[field] = "";
    else if (draft.tapped[field]) texts[field] = spelledOut(texts[field]);
  }
  const link = linkOf({ ...draft, texts });
  // Only the route for hidden hands knows that a lone joker's partner may be in another hand, and so asks which it is.
  const ask = (/** @type {object} */ deal) =>
    link.me
      ? caller.ask("advise", { ...deal, layouts: 1, timeout_ms: GLANCE_MS })
      : caller.ask("solve", { ...deal, detail: "winner", timeout_ms: GLANCE_MS });
  const others = link.me ? { B: HIDDEN, C: HIDDEN } : {};
  const whole = await ask(
    link.me
      ? {
          hands: withStandIns({ A: texts.mine, B: filled.includes("shown") ? texts.shown : HIDDEN, C: HIDDEN }, link),
          rules: rulesOf(link),
          last: link.last ? { play: link.last } : null,
          played: link.played || null,
        }
      : { ...requestOf(link), hands: withStandIns(link.hands, link), plays: [] },
  );
  if (!whole) return null;

  /** @type {Map<Field, Reading>} */
  const readings = new Map();
  for (const field of filled) {
    const typed = draft.texts[field];
    if (!(whole instanceof Fault)) readings.set(field, { typed, cards: cardsIn(whole.position, field) });
    else if (!isCards(field, typed)) {
      const pile = field === "played" ? { played: typed } : {};
      const hand = field === "played" ? {} : { [SEATS[field]]: typed };
      const alone = await ask({ hands: withStandIns({ A: "", B: "", ...others, ...hand }, pile), ...pile });
      if (!alone) return null;
      const place = field === "last" ? SEATS.last : field;
      const found = alone instanceof Fault ? { fault: alone } : { cards: cardsIn(alone.position, place) };
      readings.set(field, { typed, ...found });
    }
  }
  return { readings, fault: whole instanceof Fault ? whole : undefined };
}

/** A reply names no played cards: they are those that it has nowhere. @param {Position & {unseen?: string}} position @param {Field} field */
function cardsIn({ hands, last, unseen }, field) {
  if (field === "played") return without(DECK, [...Object.values(hands), last?.play, unseen].join(""));
  return rising((field === "last" ? last?.play : hands[SEATS[field]]) ?? "");
}

/**
 * The server takes no empty hand, so a card that the deck still has stands in for one.
 * @param {Hands} hands
 * @param {{last?: string | null, played?: string}} elsewhere
 */
function withStandIns(hands, { last, played }) {
  const all = [...Object.values(hands), last, played].join("").normalize("NFKC").toUpperCase();
  const spare = [..."3456789JQKA2"].sort((a, b) => countOf(all, a) - countOf(all, b));
  return Object.fromEntries(seatsOf(hands).map((seat) => [seat, hands[seat]?.trim() ? hands[seat] : spare.shift()]));
}
