// The parts that every game's screen has: its frame, the tools and the plays so far.
import { writeLink } from "../model/link.js";
import { text } from "../text/language.js";
import { badgeView, playView } from "./cards.js";
import { button, html, panel } from "./dom.js";
import { icon } from "./icons.js";
import { buttonGroup } from "./keyboard.js";

/** @import { Game } from "../model/game.js" */
/** @import { Child } from "./dom.js" */

/** @param {Game} game @param {{status: string, isStale?: boolean}} state @param {...Child} parts */
export function gameView(game, { status, isStale = false }, ...parts) {
  const scene = `${writeLink(game.link)} ${isStale}`;
  return html(
    "main.game",
    { "data-key": "game", "data-scene": scene, "data-status": status, "aria-busy": isStale },
    parts,
  );
}

/** The tools mean the same in every position, so they can be tapped in quick succession. @param {Game} game @param {Element} [extra] */
export function toolbarView(game, extra) {
  /** @type {(name: "undo" | "redo" | "edit", act: () => void, enabled: boolean) => Element} */
  const tool = (name, act, enabled) => button(".tool", act, { "aria-disabled": !enabled }, icon(name), text.game[name]);
  return html(
    "div.toolbar",
    { "data-scene": "tools" },
    tool("undo", () => game.goTo(game.undoTo), game.undoTo !== null),
    tool("redo", () => game.goTo(game.redoTo), game.redoTo !== null),
    tool("edit", () => game.edit(), true),
    extra,
  );
}

/** @param {Game} game @param {(index: number) => boolean} [threwWin] @param {Child} [review] */
export function historyView(game, threwWin, review) {
  const { plays, at } = game.link;
  /** @type {(to: number, ...label: Child[]) => Element} */
  const step = (to, ...label) =>
    button(".step", () => game.goTo(to), { "aria-current": to === at, "data-undone": to > at }, label);
  const flag = () => html("span.threw", { role: "img", "aria-label": text.review.threw }, icon("loss"));
  const steps = plays.map((play, index) =>
    step(index + 1, badgeView(game.seatAt(index)), playView(play), threwWin?.(index) && flag()),
  );
  const list = buttonGroup("div.steps", text.game.history, {}, step(0, text.game.start), steps);
  return plays.length > 0 && panel("history", text.game.history, list, review);
}
