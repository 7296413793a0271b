import { DECK, countOf } from "../model/cards.js";
import { kindName, text } from "../text/language.js";
import { nameOf, playName } from "./cards.js";
import { html } from "./dom.js";

/** @import { Fault } from "../model/api.js" */

/** How the values that are in the API's notation are said to a player. */
const NAMES = { cards: playName, last: playName, rank: nameOf, kind: kindName, last_kind: kindName };

/** For a reason that the page has no words for, it shows the server's own. @param {Fault} fault */
export function faultText({ reason, values, message }) {
  const said = { ...values };
  for (const [key, name] of Object.entries(NAMES)) if (key in values) said[key] = name(values[key]);
  if (values.rank) said.inDeck = countOf(DECK, values.rank);
  return text.reasons[reason]?.(said) ?? text.otherReason(message);
}

/** @param {Fault | undefined} fault @param {string} [id] by which a field points to it */
export function faultView(fault, id) {
  return fault && html("p.fault", { id, role: "alert" }, faultText(fault));
}
