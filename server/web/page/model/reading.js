// Has the server read the editor's texts, so that the page needs to know no notation but the API's own.
import { Fault, GLANCE_MS } from "./api.js";
import { DECK, HIDDEN, MAX_HAND, contains, countOf, isPlain, rising } from "./cards.js";
import { fieldsOf, linkOf } from "./draft.js";
import { requestOf } from "./link.js";
import { seatsOf } from "./rules.js";
import { spelledOut, whyUnfit } from "./typing.js";

/** @import { Hands } from "./api.js" */
/** @import { Caller } from "./caller.js" */
/** @import { Draft, Field } from "./draft.js" */

/** What a field's text was read as, or why it cannot be read. @typedef {{typed: string, cards?: string, fault?: Fault}} Reading */

/** The seat at which each field goes to the server, when it goes as a hand. */
const SEATS = /** @type {const} */ ({ A: "A", B: "B", C: "C", last: "A", mine: "A", shown: "B" });

/** Whether text is a hand as it stands. @param {string} typed */
export function isHand(typed) {
  return isPlain(typed) && typed.length <= MAX_HAND && contains(DECK, typed);
}

/** Whether a fault of the whole deal names this field. @param {Fault | undefined} fault @param {Field} field */
export function isFaultOf(fault, field) {
  if (fault?.values.holders?.includes(field)) return true;
  return fault?.field?.startsWith(field === "last" ? "last.play" : `hands.${SEATS[field]}`) ?? false;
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
  const others = link.me ? { C: HIDDEN } : {};
  const hands = link.me ? { A: texts.mine, B: filled.includes("shown") ? texts.shown : "", ...others } : link.hands;
  const whole = await ask({ ...requestOf(link), hands: withStandIns(hands, link.last), plays: [] });
  if (!whole) return null;

  /** @type {Map<Field, Reading>} */
  const readings = new Map();
  for (const field of filled) {
    const typed = draft.texts[field];
    if (!(whole instanceof Fault)) {
      const { position } = whole;
      const cards = field === "last" ? position.last?.play : position.hands[SEATS[field]];
      readings.set(field, { typed, cards: rising(cards ?? "") });
    } else if (!isHand(typed)) {
      const alone = await ask({ hands: withStandIns({ A: "", B: "", ...others, [SEATS[field]]: typed }, null) });
      if (!alone) return null;
      const found =
        alone instanceof Fault ? { fault: alone } : { cards: rising(alone.position.hands[SEATS[field]] ?? "") };
      readings.set(field, { typed, ...found });
    }
  }
  return { readings, fault: whole instanceof Fault ? whole : undefined };
}

/** The server takes no empty hand, so a card that the deck still has stands in for one. @param {Hands} hands @param {string | null} last */
function withStandIns(hands, last) {
  const all = [...Object.values(hands), last].join("").normalize("NFKC").toUpperCase();
  const spare = [..."3456789JQKA2"].sort((a, b) => countOf(all, a) - countOf(all, b));
  return Object.fromEntries(seatsOf(hands).map((seat) => [seat, hands[seat]?.trim() ? hands[seat] : spare.shift()]));
}
