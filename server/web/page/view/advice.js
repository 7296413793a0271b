// The advice on the user's turn: the play to make, and each play's chance or points.
import { chanceOf } from "../model/adviser.js";
import { comparePlays } from "../model/cards.js";
import { KINDS, isDouDizhu } from "../model/rules.js";
import { atStake } from "../model/stake.js";
import { text } from "../text/language.js";
import { playView } from "./cards.js";
import { button, html, panel, select } from "./dom.js";
import { headlineView, percent, suggestedView } from "./headline.js";
import { buttonGroup } from "./keyboard.js";
import { moreView, withPicked } from "./plays.js";

/** @import { Advice, RatedMove } from "../model/api.js" */
/** @import { RealGame } from "../model/real-game.js" */
/** @import { Child } from "./dom.js" */

const FIRST_MOVES = 12;

/** @param {number} points @param {number} [digits] */
export function signed(points, digits = 0) {
  const size = Math.abs(points).toFixed(digits);
  return `${Number(size) === 0 ? "" : points < 0 ? "−" : "+"}${size}`;
}

/** @param {RealGame} game @param {RatedMove} move */
function chanceMark({ adviser }, move) {
  const chance = chanceOf(move);
  if (adviser.isCertain(move)) return `${chance * 100}%`;
  return chance > 0.995 ? ">99%" : chance < 0.005 ? "<1%" : `${percent(chance)}%`;
}

/** The user's expected points, if those are what is played for. @param {RealGame} game @param {RatedMove} move */
function pointsMark({ adviser, link }, { points }) {
  const stake = atStake(link);
  return adviser.objective === "points" && points !== null ? signed(points * stake, stake < 4 ? 2 : 1) : undefined;
}

/** What stands beside a move's cards. @param {RealGame} game @param {RatedMove} move */
export function markOf(game, move) {
  return !game.hidesAdvice && (pointsMark(game, move) ?? chanceMark(game, move));
}

/** @param {RealGame} game @param {Advice} advice @param {Child} [status] */
export function advisedView(game, { moves }, status) {
  const [best] = moves;
  const isCertain = game.adviser.isCertain(best);
  const reason = moves.length === 1 ? text.verdict.reasons.forced.mine : text.real.best;
  const basis = isCertain && chanceOf(best) === 1 ? "win" : "estimate";
  const points = pointsMark(game, best);
  const aside = text.real.chance(chanceMark(game, best), isCertain) + (points ? text.real.expected(points) : "");
  const suggested = suggestedView(game, { play: best.play, kind: best.kind, basis, reason });
  return headlineView(game, { title: text.real.myTurn, aside }, suggested, status);
}

/** What the advised play's figure rests on. @param {RealGame} game @param {Advice} advice */
export function basisOf({ adviser }, { moves: [best], exhaustive, layouts }) {
  const isAtTable = best.table_chance !== null;
  if (adviser.isCertain(best)) return exhaustive && !isAtTable ? text.real.proved(layouts) : text.real.certain;
  return isAtTable ? text.real.atTable : text.real.estimated(layouts);
}

/** In the order of the advice, unless that would give a hint away. @param {RealGame} game @param {Advice} advice */
export function choicesView(game, advice) {
  const { hidesAdvice } = game;
  const moves = withPicked(game, advice.moves);
  if (hidesAdvice) moves.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || comparePlays(a.play, b.play));
  const listed = game.expanded.has("all") || moves.length <= FIRST_MOVES + 1 ? moves : moves.slice(0, FIRST_MOVES);
  const chips = listed.map((move) => {
    const { play } = move;
    const attributes = { "data-key": play, "data-play": play, "data-best": !hidesAdvice && move === advice.moves[0] };
    const mark = markOf(game, move);
    return button(".move", () => game.play(play), attributes, playView(play), mark && html("span.chance", {}, mark));
  });
  const title = text.roles.you.choices;
  const figures = hidesAdvice ? "" : text.real.figures[game.adviser.objective];
  const hint = game.picked.size ? text.plays.filtered(moves.length) : text.plays.pickUp + figures;
  const list = buttonGroup("div.moves", title, {}, chips, moreView(game, "all", moves.slice(listed.length)));
  return panel("plays", title, list, html("p.note", {}, hint));
}

/** @param {RealGame} game */
export function objectiveView(game) {
  if (!isDouDizhu(game.link)) return undefined;
  return select(
    Object.entries(text.real.objectives),
    game.link.objective,
    (objective) => game.setObjective(objective === "points" ? "points" : "win"),
    { "aria-label": text.real.objective },
  );
}
