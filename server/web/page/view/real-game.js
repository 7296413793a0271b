// The screen of a real game: each play's chance on the user's turn, and a keypad for the others' plays.
import { PASS, countOf, rising } from "../model/cards.js";
import { roleOf, sameSide } from "../model/rules.js";
import { text } from "../text/language.js";
import { playView, seatName } from "./cards.js";
import { button, html, panel } from "./dom.js";
import { faultText } from "./fault.js";
import { gameView, toolbarView } from "./game.js";
import { actionView, chanceMark, headlineView, statusView, suggestedView, troubleView } from "./headline.js";
import { buttonGroup } from "./keyboard.js";
import { keypadView } from "./keypad.js";
import { moreView, withPicked } from "./plays.js";
import { clashView, historyView, mendView } from "./record.js";
import { realTableView } from "./table.js";

/** @import { RatedMove, Seat } from "../model/api.js" */
/** @import { RealGame } from "../model/real-game.js" */

const FIRST_MOVES = 12;

/** @param {RealGame} game */
export function realGameView(game) {
  const { advice } = game.adviser;
  return gameView(
    game,
    { status: game.trouble ? "retrying" : game.isWaiting ? "working" : "done" },
    html("div.column", {}, mendView(game), turnView(game), realTableView(game), toolbarView(game)),
    html("div.column", {}, advice && chancesView(game, advice.moves), historyView(game)),
  );
}

/** @param {RealGame} game */
function turnView(game) {
  const { seatOut, askedSeat } = game;
  if (!seatOut) return game.isMyTurn ? adviceView(game) : entryView(game);
  // A seat may be out only by the slip, so no winner is named.
  if (game.isPastClash)
    return headlineView(
      game,
      { title: text.real.unsound },
      html("p.prompt", {}, text.real.mendForResult),
      noticeView(game),
    );
  return askedSeat ? leftoverView(game, askedSeat) : resultView(game, seatOut);
}

/** What is wrong with the record or the server, if anything is. @param {RealGame} game */
function noticeView(game) {
  const { refusal, check, adviser } = game;
  const clash = !game.isMending && clashView(game);
  if (clash) return clash;
  if (refusal)
    return statusView(faultText(refusal), { label: text.progress.retry, act: () => game.tryAgain() }, "trouble");
  return troubleView([check.caller, adviser.caller], text.real.stillRecords);
}

/** @param {RealGame} game @param {Seat} seatOut */
function resultView(game, seatOut) {
  const isGood = sameSide(game.me, seatOut);
  const title = text.roles[isGood ? "you" : roleOf(game.link.hands, seatOut)].won;
  return headlineView(
    game,
    { title, isGood },
    actionView(text.review.start, () => game.review()),
    noticeView(game) ?? statusView(game.seatToAskAbout ? text.real.reviewNeedsCards : text.real.reviewReady),
  );
}

/** @param {RealGame} game */
function adviceView(game) {
  const { adviser } = game;
  const { advice } = adviser;
  const notice = noticeView(game);
  if (!advice) {
    const prompt = game.isPastClash ? text.real.mendForAdvice : notice && text.real.pickUp;
    const status = notice ?? (game.isWaiting ? statusView(text.real.working, undefined, "working") : statusView(""));
    return headlineView(game, { title: text.real.myTurn }, html("p.prompt", {}, prompt), status);
  }
  const [best] = advice.moves;
  const isCertain = adviser.isCertain(best);
  const reason = advice.moves.length === 1 ? text.verdict.reasons.forced.mine : text.real.best;
  const basis = isCertain && best.chance === 1 ? "win" : "estimate";
  const proof = advice.exhaustive ? text.real.proved(advice.layouts) : text.real.certain;
  return headlineView(
    game,
    { title: text.real.myTurn, aside: text.real.chance(chanceMark(adviser, best), isCertain) },
    suggestedView(game, { play: best.play, kind: best.kind, basis, reason }),
    notice ?? statusView(isCertain ? proof : text.real.estimated(advice.layouts)),
  );
}

/** @param {RealGame} game */
function entryView(game) {
  const { entry } = game;
  const { turn, last } = game.table;
  const pass = { "data-play": PASS, "aria-disabled": !last || entry !== "" };
  const play = { "data-play": "entry", "aria-disabled": !entry };
  return headlineView(
    game,
    { title: text.real.theirTurn(seatName(game.link, turn)) },
    ...cardsView(game, last ? text.real.tapOrPass : text.real.tapLead),
    html(
      "div.buttons",
      {},
      button(".plain.submit", () => game.play(PASS), pass, text.real.passed),
      button(".primary.submit", () => game.recordEntry(), play, text.real.played),
    ),
    noticeView(game),
  );
}

/** @param {RealGame} game @param {Seat} seat */
function leftoverView(game, seat) {
  const count = game.hiddenIn(seat);
  return headlineView(
    game,
    { title: text.real.leftover(seatName(game.link, seat)), aside: `${game.entry.length}/${count}` },
    ...cardsView(game, text.real.tapLeftover(count, count < (game.table.hands[seat]?.length ?? 0))),
    html(
      "div.buttons",
      {},
      button(".primary.submit", () => game.review(), { "aria-disabled": !game.isAnswered }, text.review.start),
    ),
  );
}

/** Another player's cards as they are tapped in, and the keypad. @param {RealGame} game @param {string} invitation */
function cardsView(game, invitation) {
  const { entry } = game;
  const doubt = entry && game.doubt(entry);
  return [
    html(
      "div.prompt.entry",
      {},
      entry ? playView(rising(entry)) : invitation,
      doubt && html("p.refusal", { role: "alert" }, faultText(doubt)),
    ),
    keypadView({
      cards: entry,
      fits: (rank) => !game.doubt(rank.repeat(countOf(entry, rank) + 1)),
      add: (rank) => game.enter(rank),
      canErase: entry !== "",
      erase: () => game.erase(),
    }),
  ];
}

/** @param {RealGame} game @param {RatedMove[]} all in the order of the advice */
function chancesView(game, all) {
  const moves = withPicked(game, all);
  const listed = game.expanded.has("all") || moves.length <= FIRST_MOVES + 1 ? moves : moves.slice(0, FIRST_MOVES);
  const chips = listed.map((move) => {
    const { play } = move;
    const attributes = { "data-key": play, "data-play": play, "data-best": move === all[0] };
    const mark = html("span.chance", {}, chanceMark(game.adviser, move));
    return button(".move", () => game.play(play), attributes, playView(play), mark);
  });
  const title = text.roles.you.choices;
  const hint = game.picked.size ? text.plays.filtered(moves.length) : text.plays.pickUp + text.real.percents;
  const list = buttonGroup("div.moves", title, {}, chips, moreView(game, "all", moves.slice(listed.length)));
  return panel("plays", title, list, html("p.note", {}, hint));
}
