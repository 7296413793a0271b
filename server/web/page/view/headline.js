// The box at the top of a game: a headline, the one thing to do next, and a line on how sure that is. Each part keeps
// its height whatever it holds, so that news from the server moves nothing below it.
import { PASS } from "../model/cards.js";
import { kindName, text } from "../text/language.js";
import { playView } from "./cards.js";
import { button, html } from "./dom.js";
import { faultText } from "./fault.js";
import { icon } from "./icons.js";
import { unusualRulesView } from "./options.js";

/** @import { Fault } from "../model/api.js" */
/** @import { Caller } from "../model/caller.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Child } from "./dom.js" */

/** @param {Pick<Game, "link">} game @param {{title: string, aside?: Child, isGood?: boolean}} headline @param {...Child} parts */
export function headlineView(game, { title, aside, isGood = false }, ...parts) {
  return html(
    "section.verdict",
    { "data-good": isGood, "aria-labelledby": "verdict" },
    html(
      "div.headline",
      { role: "status" },
      html("h2", { id: "verdict", tabindex: -1 }, title),
      aside && html("span.aside", {}, aside),
    ),
    unusualRulesView(game.link),
    parts,
  );
}

/**
 * The large button that makes the suggested play.
 * @param {Game} game
 * @param {object} action
 * @param {string} action.play
 * @param {string} action.basis decides its look, so that an estimate never looks like a proof
 * @param {string} action.reason
 * @param {string} [action.kind]
 * @param {boolean} [action.isStale]
 */
export function suggestedView(game, { play, basis, reason, kind, isStale = false }) {
  return button(
    ".action",
    () => game.play(play),
    { "data-key": "suggestion", "data-play": play, "data-basis": basis, "aria-disabled": isStale },
    html("span.reason", {}, reason, " ", kind && kind !== PASS && html("small", {}, kindName(kind))),
    playView(play),
    icon("next"),
  );
}

/** A large button that makes no play. @param {string} label @param {() => void} act @param {boolean} [isBusy] */
export function actionView(label, act, isBusy = false) {
  return button(".plain.action", act, { "data-key": "action", "aria-busy": isBusy }, label);
}

/** @param {Child} words @param {{label: string, act: () => void, isBusy?: boolean}} [offer] @param {"working" | "trouble" | "clash"} [tone] */
export function statusView(words, offer, tone) {
  return html(
    "div.progress",
    { "data-tone": tone },
    html("p", { role: "status" }, words),
    offer && button(".plain", offer.act, { "aria-busy": offer.isBusy }, offer.label),
  );
}

/** Why the server has refused, if it has. @param {Fault | undefined} refusal @param {() => void} tryAgain */
export function refusalView(refusal, tryAgain) {
  return refusal && statusView(faultText(refusal), { label: text.progress.retry, act: tryAgain }, "trouble");
}

/** What is wrong, while the page keeps trying by itself. @param {Caller[]} callers @param {string} [comfort] */
export function troubleView(callers, comfort = "") {
  const troubled = callers.filter((caller) => caller.trouble);
  const fault = troubled[0]?.trouble;
  const act = () => troubled.forEach((caller) => caller.retry());
  const isBusy = troubled.some((caller) => caller.isRetrying);
  return fault && statusView(faultText(fault) + comfort, { label: text.progress.retry, act, isBusy }, "trouble");
}

/** An estimate is never rounded to a certainty. @param {number} chance */
export function percent(chance) {
  return Math.min(99, Math.max(1, Math.round(chance * 100)));
}
