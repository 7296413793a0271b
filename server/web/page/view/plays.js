// Every legal play, by kind and then by rank. A verdict changes only a play's mark, so a play stays under the finger.
import { PASS, comparePlays, contains } from "../model/cards.js";
import { KINDS, roleOf } from "../model/rules.js";
import { kindName, text } from "../text/language.js";
import { playView } from "./cards.js";
import { button, html, panel } from "./dom.js";
import { icon } from "./icons.js";
import { buttonGroup } from "./keyboard.js";

/** @import { Move, Position } from "../model/api.js" */
/** @import { Game } from "../model/game.js" */
/** @import { OpenGame } from "../model/open-game.js" */

/** A kind whose plays have more cards than this in all is folded, down to about `FOLDED_CARDS`. */
const MANY_CARDS = 32;
const FOLDED_CARDS = 16;

/** The moves that use all the cards picked up. @template {{play: string}} M @param {Game} game @param {M[]} moves */
export function withPicked(game, moves) {
  const picked = game.pickedCards;
  return moves.filter(({ play }) => !picked || (play !== PASS && contains(play, picked)));
}

/** It has the key of the first play that it hides, which takes over its focus. @param {Game} game @param {string} group @param {{play: string}[]} hidden @param {boolean} [hidesWin] */
export function moreView(game, group, hidden, hidesWin = false) {
  const attributes = { "data-key": hidden[0]?.play, "data-outcome": hidesWin ? "win" : null };
  return hidden.length > 0 && button(".plain.more", () => game.expand(group), attributes, text.more(hidden.length));
}

/** @param {OpenGame} game @param {Position} position */
export function playsView(game, position) {
  const { shown, hidesAnswer } = game;
  const wins = hidesAnswer ? [] : shown.moves.filter((move) => shown.outcome(move) === "win");
  const moves = withPicked(game, game.showsOnlyWins ? wins : shown.moves);
  const kinds = [...new Set(moves.map((move) => move.kind))].sort((a, b) => KINDS.indexOf(a) - KINDS.indexOf(b));
  const rows = kinds.map((kind) =>
    kindView(
      game,
      kind,
      moves.filter((move) => move.kind === kind),
    ),
  );
  const title = text.roles[roleOf(position.hands, position.turn)].choices;
  return panel(
    "plays",
    title,
    !hidesAnswer && filterView(game, wins.length),
    buttonGroup("div.kinds", title, {}, rows),
    hintView(game, moves),
  );
}

/** It is offered only while no further win is about to join the list. @param {OpenGame} game @param {number} wins */
function filterView(game, wins) {
  const { status, stage } = game.shown;
  const isOffered = game.showsOnlyWins || (wins > 0 && (status !== "working" || stage === "distance"));
  const attributes = { "aria-pressed": game.showsOnlyWins, "aria-disabled": !isOffered };
  return button(".plain.filter", () => game.toggleOnlyWins(), attributes, icon("win"), text.plays.onlyWins(wins));
}

/** @param {OpenGame} game @param {Move[]} moves */
function hintView(game, moves) {
  if (game.picked.size) return html("p.note", {}, text.plays.filtered(moves.length));
  const hasNumbers = !game.hidesAnswer && moves.some((move) => typeof move.distance === "number");
  return html("p.note", {}, game.takesPlays && text.plays.pickUp, hasNumbers && text.plays.numbers);
}

/** @param {Move[]} moves of one kind, shortest first */
function folded(moves) {
  const cards = moves.reduce((sum, move) => sum + move.play.length, 0);
  const kept = Math.ceil(FOLDED_CARDS / moves[0].play.length);
  return cards > MANY_CARDS && moves.length > kept + 1 ? moves.slice(0, kept) : moves;
}

/** @param {OpenGame} game @param {string} kind @param {Move[]} moves */
function kindView(game, kind, moves) {
  moves.sort((a, b) => comparePlays(a.play, b.play));
  const listed = game.expanded.has(kind) ? moves : folded(moves);
  const hidden = moves.slice(listed.length);
  const hidesWin = !game.hidesAnswer && hidden.some((move) => game.shown.outcome(move) === "win");
  const chips = listed.map((move) => moveView(game, move));
  const name = html("span.kind-name", {}, kind !== PASS && kindName(kind));
  return html(
    "div.kind",
    { "data-key": `kind ${kind}` },
    name,
    html("div.moves", {}, chips, moreView(game, kind, hidden, hidesWin)),
  );
}

/** @param {OpenGame} game @param {Move} move */
function moveView(game, move) {
  const { play, distance } = move;
  const outcome = game.hidesAnswer ? null : game.shown.outcome(move);
  const isCounted = typeof distance === "number";
  const label = outcome && [text.outcomes[outcome], ...(isCounted ? [text.verdict.distance(distance)] : [])].join(", ");
  return button(
    ".move",
    () => game.play(play),
    { "data-key": play, "data-play": play, "data-outcome": outcome, "aria-disabled": !game.takesPlays },
    playView(play),
    outcome && html("span.mark", { role: "img", "aria-label": label }, icon(outcome), isCounted && String(distance)),
  );
}
