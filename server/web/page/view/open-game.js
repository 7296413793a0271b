// The screen on which a deal with open hands is solved and played out.
import { inCommon } from "../model/record.js";
import { roleOf } from "../model/rules.js";
import { text } from "../text/language.js";
import { blocksView } from "./blocks.js";
import { html, panel, select } from "./dom.js";
import { gameView, toolbarView } from "./game.js";
import { playsView } from "./plays.js";
import { historyView, mendView } from "./record.js";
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
  const { review, check } = game;
  const shared = inCommon(review?.plays ?? [], game.link.plays);
  const threwWin = (/** @type {number} */ index) => index < shared && review?.rows[index]?.threw_win === true;
  // Once the game is over its review is the news, so it stands at the top.
  const isOver = Boolean(game.seatOut);
  const isChecking = status === "done" && check.caller.isWaiting;
  return gameView(
    game,
    { status: caller.trouble ? "retrying" : isChecking ? "working" : status, isStale: game.isStale },
    html(
      "div.column",
      {},
      mendView(game),
      verdictView(game),
      isOver && review && panel("reviewed", text.review.title, reviewView(game)),
      game.position && openTableView(game, game.position),
      toolbarView(game, solverView(game)),
    ),
    html(
      "div.column",
      {},
      going && playsView(game, position),
      historyView(game, threwWin, !isOver && reviewView(game)),
    ),
    going && treeView(game.strategy, game.strategyFile, game.hidesAnswer ? text.tree.hidden : text.tree.waiting),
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
