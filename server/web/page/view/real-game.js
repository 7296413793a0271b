// The screen of a real game: each play's chance on the user's turn, and a keypad for the others' plays.
import { PASS, rising } from "../model/cards.js";
import { roleOf, sameSide } from "../model/rules.js";
import { text } from "../text/language.js";
import { playView, seatName } from "./cards.js";
import { button, html, panel } from "./dom.js";
import { faultText, shortenedView } from "./fault.js";
import { gameView, historyView, toolbarView } from "./game.js";
import { actionView, headlineView, percent, statusView, suggestedView, troubleView } from "./headline.js";
import { buttonGroup } from "./keyboard.js";
import { keypadView } from "./keypad.js";
import { moreView, withPicked } from "./plays.js";
import { realTableView } from "./table.js";

/** @import { Position, RatedMove, Seat } from "../model/api.js" */
/** @import { RealGame } from "../model/real-game.js" */

const FIRST_MOVES = 12;

/** @param {RealGame} game */
export function realGameView(game) {
  const { position, caller, advice, seatOut } = game;
  const me = /** @type {Seat} */ (game.link.me);
  const top = seatOut
    ? resultView(game, me, seatOut)
    : position && !game.isMyTurn
      ? entryView(game, position)
      : adviceView(game);
  return gameView(
    game,
    { status: caller.trouble ? "retrying" : caller.isWaiting ? "working" : "done" },
    html(
      "div.column",
      {},
      shortenedView(game.fault),
      top,
      position && realTableView(game, position, me),
      toolbarView(game),
    ),
    html("div.column", {}, advice && chancesView(game, advice.moves), historyView(game)),
  );
}

/** @param {RealGame} game @param {Seat} me @param {Seat} seatOut */
function resultView(game, me, seatOut) {
  const isGood = sameSide(me, seatOut);
  const title = text.roles[isGood ? "you" : roleOf(game.link.hands, seatOut)].won;
  const note = seatOut === me ? text.real.reviewNeedsHands : text.real.reviewReady;
  return headlineView(
    game,
    { title, isGood },
    actionView(text.review.start, () => game.openHands()),
    statusView(note),
  );
}

/** @param {RealGame} game */
function adviceView(game) {
  const { advice, caller, refusal } = game;
  if (!advice) {
    const retry = () => {
      game.consult();
      game.host.draw();
    };
    const status = refusal
      ? statusView(faultText(refusal), { label: text.progress.retry, act: retry }, "trouble")
      : (troubleView(caller) ?? statusView(text.real.working, undefined, "working"));
    return headlineView(game, { title: text.real.myTurn }, html("p.prompt"), status);
  }
  const [best] = advice.moves;
  const isCertain = game.isCertain(best);
  const reason = advice.moves.length === 1 ? text.verdict.reasons.forced.mine : text.real.best;
  return headlineView(
    game,
    { title: text.real.myTurn, aside: text.real.chance(percent(best.chance, isCertain), isCertain) },
    suggestedView(game, { play: best.play, kind: best.kind, basis: "estimate", reason }),
    statusView((isCertain ? text.real.proved : text.real.estimated)(advice.layouts)),
  );
}

/** @param {RealGame} game @param {Position} position */
function entryView(game, { turn, last }) {
  const { entry, refusal, caller, isSubmitting } = game;
  const fault = refusal ?? caller.trouble;
  const cards = entry ? playView(rising(entry)) : !fault && (last ? text.real.tapOrPass : text.real.tapLead);
  const pass = { "data-play": PASS, "aria-disabled": !last || entry !== "" };
  const play = { "data-play": rising(entry), "aria-disabled": !entry, "aria-busy": isSubmitting };
  return headlineView(
    game,
    { title: text.real.theirTurn(seatName(game.link, turn)) },
    html("div.prompt.entry", {}, cards, fault && html("p.refusal", { role: "alert" }, faultText(fault))),
    keypadView({
      cards: entry,
      canAdd: (rank) => game.canEnter(rank),
      add: (rank) => game.enter(entry + rank),
      canErase: entry !== "",
      erase: () => game.enter(entry.slice(0, -1)),
    }),
    html(
      "div.buttons",
      {},
      button(".plain.submit", () => game.play(PASS), pass, text.real.passed),
      button(".primary.submit", () => game.submit(), play, text.real.played),
    ),
  );
}

/** @param {RealGame} game @param {RatedMove[]} all by falling chance */
function chancesView(game, all) {
  const moves = withPicked(game, all);
  const listed = game.expanded.has("all") || moves.length <= FIRST_MOVES + 1 ? moves : moves.slice(0, FIRST_MOVES);
  const chips = listed.map((move) => {
    const { play, chance } = move;
    const attributes = { "data-key": play, "data-play": play, "data-best": move === all[0] };
    const mark = html("span.chance", {}, `${percent(chance, game.isCertain(move))}%`);
    return button(".move", () => game.play(play), attributes, playView(play), mark);
  });
  const title = text.roles.you.choices;
  const hint = game.picked.size ? text.plays.filtered(moves.length) : text.plays.pickUp + text.real.percents;
  const list = buttonGroup("div.moves", title, {}, chips, moreView(game, "all", moves.slice(listed.length)));
  return panel("plays", title, list, html("p.note", {}, hint));
}
