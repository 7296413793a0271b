// The parts that every game's screen has: its frame and the tools.
import { writeLink } from "../model/link.js";
import { text } from "../text/language.js";
import { button, html } from "./dom.js";
import { icon } from "./icons.js";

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
    !game.link.deal && tool("edit", () => game.edit(), true),
    extra,
  );
}
