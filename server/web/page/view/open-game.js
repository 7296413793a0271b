// The screen on which a deal with open hands is solved and played out.
import { roleOf } from "../model/rules.js";
import { text } from "../text/language.js";
import { blocksView } from "./blocks.js";
import { html, select } from "./dom.js";
import { shortenedView } from "./fault.js";
import { gameView, historyView, toolbarView } from "./game.js";
import { playsView } from "./plays.js";
import { reviewView } from "./review.js";
import { openTableView } from "./table.js";
import { treeView } from "./tree.js";
import { verdictView } from "./verdict.js";

/** @import { OpenGame } from "../model/open-game.js" */

/** @param {OpenGame} game */
export function openGameView(game) {
  const { position, blocks, gameOver } = game.shown;
  const { status, caller } = game.analysis;
  const going = position && !gameOver;
  const threwWin = (/** @type {number} */ index) => game.review?.plays?.[index]?.threw_win === true;
  return gameView(
    game,
    { status: caller.trouble ? "retrying" : status, isStale: game.isStale },
    html(
      "div.column",
      {},
      shortenedView(game.fault),
      verdictView(game),
      game.position && openTableView(game, game.position),
      toolbarView(game, solverView(game)),
    ),
    html("div.column", {}, going && playsView(game, position), historyView(game, threwWin, reviewView(game))),
    going && treeView(game.strategy, game.hidesAnswer ? text.tree.hidden : text.tree.waiting),
    going && blocks && blocksView(position.hands, blocks),
  );
}

/** @param {OpenGame} game */
function solverView(game) {
  const { hands, solver } = game.link;
  return select(
    [
      ["", text.game.noSolver],
      ["B", text.roles[roleOf(hands, "B")].bySolver],
      ["A", text.roles[roleOf(hands, "A")].bySolver],
    ],
    solver === "C" ? "B" : (solver ?? ""),
    (side) => game.setSolver(side === "A" || side === "B" ? side : null),
    { "aria-label": text.game.solver },
  );
}
