// The screen of a game against the computer: a real game's table, with the advice kept back until it is asked for.
import { PASS } from "../model/cards.js";
import { text } from "../text/language.js";
import { advisedView, choicesView, markOf, objectiveView, signed } from "./advice.js";
import { playView, seatName } from "./cards.js";
import { button, html, panel } from "./dom.js";
import { gameView, toolbarView } from "./game.js";
import { actionView, headlineView, refusalView, statusView, suggestedView, troubleView } from "./headline.js";
import { outcomeOf, statusOf } from "./real-game.js";
import { historyView } from "./record.js";
import { realTableView } from "./table.js";

/** @import { Seat } from "../model/api.js" */
/** @import { ComputerGame } from "../model/computer-game.js" */

/** @param {ComputerGame} game */
export function computerGameView(game) {
  const { advice } = game.adviser;
  // The list keeps its place between the user's turns, or the record below it would jump at each.
  const waiting = !game.seatOut && panel("plays", text.roles.you.choices, html("p.note", {}, text.computer.noChoices));
  const choices = advice ? choicesView(game, advice) : waiting;
  const table = realTableView(game, pickView(game), (seat) => latestView(game, seat));
  return gameView(
    game,
    { status: statusOf(game) },
    html("div.column", {}, turnView(game), table, toolbarView(game, objectiveView(game))),
    html("div.column", {}, choices, historyView(game)),
  );
}

/** Until the game is over, it has one line under the headline, so that the whole table fits a phone. @param {ComputerGame} game */
function turnView(game) {
  const { seatOut, score, link, table } = game;
  const { advice } = game.adviser;
  if (seatOut && score) {
    const review = actionView(text.review.start, () => game.review());
    const next = button(".primary.action", () => game.dealNext(), {}, text.computer.next);
    const aside = text.computer.score(signed(score.points), score.isSpring, game.deal.score ? signed(score.total) : "");
    return headlineView(game, { ...outcomeOf(game, seatOut), aside }, html("div.buttons", {}, review, next));
  }
  const notice = refusalView(game.refusal, () => game.tryAgain()) ?? troubleView(game.callers, text.computer.kept);
  /** @type {(title: string, line: Element) => Element} */
  const headed = (title, line) => headlineView(game, { title }, notice ? html("div.prompt", {}, notice) : line);
  if (!game.isMyTurn) {
    const line = game.computerToMove
      ? html("p.prompt", {}, text.computer.thinking)
      : actionView(text.computer.playOn, () => game.playOn());
    return headed(text.computer.theirTurn(seatName(link, table.turn)), line);
  }
  if (advice && !game.hidesAdvice) return advisedView(game, advice);
  if (advice?.moves.every(({ play }) => play === PASS))
    return headed(
      text.real.myTurn,
      suggestedView(game, { play: PASS, basis: "resistance", reason: text.computer.cannotBeat }),
    );
  const hint = { label: text.computer.hint, act: () => game.showHint(), isBusy: !game.hidesAdvice };
  return headed(
    text.real.myTurn,
    html("div.prompt", {}, statusView(table.last ? text.computer.follow : text.computer.lead, hint)),
  );
}

/** A few cards are enough to name a long play. @param {ComputerGame} game */
function pickView(game) {
  const move = game.meantMove;
  if (!move) return html("span", {}, game.adviser.advice ? text.game.notAPlay : text.real.working);
  const { play } = move;
  const label = [text.game.playPicked, markOf(game, move)].filter(Boolean).join(" · ");
  return button(
    ".gold",
    () => game.play(play),
    { "data-play": play },
    label,
    play !== game.pickedCards && playView(play),
  );
}

/** Two plays pass between the user's turns, so each stays by its seat. @param {ComputerGame} game @param {Seat} seat */
function latestView(game, seat) {
  const play = game.latestPlayOf(seat);
  const isShown = !game.seatOut || seat === game.seatOut;
  return (
    isShown && html("div.latest", {}, play === PASS ? html("span.said", {}, text.kinds.pass) : play && playView(play))
  );
}
