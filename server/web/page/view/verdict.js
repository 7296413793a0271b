// With open hands: who wins, what to play, and how the work is going.
import { roleOf } from "../model/rules.js";
import { text } from "../text/language.js";
import { playName, seatName } from "./cards.js";
import { html } from "./dom.js";
import { faultText } from "./fault.js";
import { actionView, headlineView, percent, refusalView, statusView, suggestedView, troubleView } from "./headline.js";

/** @import { OpenGame } from "../model/open-game.js" */

/** @param {OpenGame} game */
export function verdictView(game) {
  const { winner, gameOver, distance, status, suggestion, position, caller } = game.shown;
  const { hands } = game.link;
  const role = winner && text.roles[roleOf(hands, winner)];
  const unproved = status === "working" && !caller.trouble ? text.verdict.solving : text.verdict.unknown;
  const estimate =
    !winner &&
    suggestion &&
    position &&
    text.verdict.estimate(text.roles[roleOf(hands, position.turn)].name, percent(suggestion.chance));
  const headline = {
    title: role ? (gameOver ? role.won : role.wins) : unproved,
    aside: !gameOver && distance !== null ? text.verdict.distance(distance) : estimate,
    isGood: role === text.roles.you,
  };
  return headlineView(game, headline, nextStepView(game), progressView(game) ?? explanationView(game));
}

/** @param {OpenGame} game */
function nextStepView(game) {
  const { position, gameOver, suggestion, moves } = game.shown;
  const { puzzle } = game.link;
  const answer = actionView(text.puzzle.show, () => game.showAnswer());
  if (gameOver) {
    const next = puzzle && actionView(text.puzzle.next, () => game.puzzles.order(puzzle), Boolean(game.puzzles.grade));
    const again = actionView(text.verdict.again, () => game.playAgain());
    return html("div.buttons", {}, again, game.isMissed && answer, next);
  }
  if (game.solverToMove) return html("p.prompt", {}, text.verdict.solverMoves);
  if (game.isSolversTurn) return actionView(text.verdict.playOn, () => game.playOn());
  if (!position || !suggestion) return html("p.prompt");
  const isForced = moves.length === 1;
  if (game.hidesAnswer && (game.isMissed || !isForced)) return answer;
  const { play, basis } = suggestion;
  const words = text.verdict.reasons[isForced ? "forced" : basis];
  const isMine = roleOf(position.hands, position.turn) === "you";
  const reason = isMine ? words.mine : words.theirs(seatName(game.link, position.turn));
  return suggestedView(game, { play, basis, reason, kind: game.shown.move(play)?.kind, isStale: game.isStale });
}

/** The line under the suggestion while the analysis is not finished. @param {OpenGame} game */
function progressView(game) {
  const { analysis } = game;
  const { status, stage, refusal, caller } = analysis;
  if (caller.trouble) return troubleView([caller]);
  const resume = () => analysis.resume();
  if (refusal) return refusalView(refusal, resume);
  if (status === "done") return undefined;
  const after = (/** @type {string} */ words) => `${withdrawal(game)}${words}`;
  if (status === "cancelled")
    return statusView(after(text.progress.cancelled), { label: text.progress.resume, act: resume });
  if (status === "timeout")
    return statusView(after(text.progress.timeout[stage]), {
      label: text.progress.moreTime(analysis.longerTimeLimit / 1000),
      act: resume,
    });
  const label = game.solverToMove && analysis.suggestion ? text.progress.hurry : text.progress.cancel;
  return statusView(after(text.progress.working[stage]), { label, act: () => analysis.cancel() }, "working");
}

/** The user may have made the play that was suggested before, so it does not just vanish. @param {OpenGame} game */
function withdrawal({ analysis, hidesAnswer, isSolversTurn }) {
  return analysis.withdrawn && !hidesAnswer && !isSolversTurn
    ? text.verdict.withdrawn(playName(analysis.withdrawn))
    : "";
}

/** @param {OpenGame} game */
function explanationView(game) {
  const { position, gameOver, winningPlay } = game.analysis;
  const { fault } = game.puzzles;
  if (fault) return statusView(faultText(fault), undefined, "trouble");
  if (gameOver || !position) {
    const offer = { label: text.review.start, act: () => game.startReview() };
    return game.review ? statusView(text.verdict.over) : statusView(text.verdict.reviewable, offer);
  }
  const { at, plays, solver } = game.link;
  if (game.isSolversTurn) return statusView(at < plays.length && text.verdict.undone);
  if (game.hidesAnswer && position.turn === "A") return statusView(winningPlay ? text.puzzle.find : text.puzzle.missed);
  // Against the solver there is no other game to make the play in.
  const words = solver ? text.verdict.againstSolver : text.roles[roleOf(position.hands, position.turn)];
  return statusView(withdrawal(game) + (winningPlay ? words.winning : words.losing));
}
