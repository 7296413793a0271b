// How many cards the editor's fields take. The server takes hands of any size, so only the page holds a real game to
// those that are dealt.
import { Fault } from "./api.js";
import { DECK, MAX_HAND } from "./cards.js";
import { BID_CARDS, DEALT, SEATS, SHOWN } from "./rules.js";

/** @import { Draft, Field } from "./draft.js" */

/** @param {Draft} draft */
function takesShown(draft) {
  return draft.stage === "dealt" && draft.me === "A" && draft.takesShown;
}

/** The most cards that a field takes. @param {Draft} draft @param {Field} field */
export function roomIn(draft, field) {
  if (field === "mine") return draft.stage === "bidding" || takesShown(draft) ? BID_CARDS : DEALT[draft.me];
  return field === "shown" ? SHOWN : field === "played" ? DECK.length : MAX_HAND;
}

/** Whether a field is to be filled to its room. @param {Draft} draft @param {Field} field */
export function hasSize({ stage }, field) {
  return (field === "mine" || field === "shown") && stage !== "midway";
}

/** @param {Draft} draft @param {Field} field */
export function isOptional(draft, field) {
  return field === "played" || (field === "shown" && !takesShown(draft));
}

/** Why a real game cannot have this many cards. @param {Draft} draft @param {(field: Field) => number} countIn */
export function sizeFault(draft, countIn) {
  const { stage, me, left } = draft;
  const [mine, shown, size] = [countIn("mine"), countIn("shown"), roomIn(draft, "mine")];
  if (stage === "midway" ? mine > size : mine !== size)
    return new Fault("hand_size", { values: { count: mine, size } });
  if (stage !== "midway") {
    const reason = takesShown(draft) ? "shown_missing" : "shown_size";
    return shown === 0 || shown === SHOWN ? undefined : new Fault(reason, { values: { count: shown } });
  }
  const others = SEATS.filter((seat) => seat !== me);
  if (others.some((seat) => !left[seat] || left[seat] > DEALT[seat])) return new Fault("left_missing");
  if (shown > Math.min(SHOWN, left.A)) return new Fault("too_many_shown", { values: { count: shown } });
  const count = left[others[0]] + left[others[1]];
  const limit = DECK.length - mine - countIn("played") - countIn("last");
  return count > limit ? new Fault("played_leaves_too_few", { values: { count, limit } }) : undefined;
}
