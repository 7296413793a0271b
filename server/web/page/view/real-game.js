// The screen of a real game: each play's chance on the user's turn, and a keypad for the others' plays.
import { PASS, countOf, rising } from "../model/cards.js";
import { roleOf, sameSide } from "../model/rules.js";
import { text } from "../text/language.js";
import { advisedView, basisOf, choicesView, markOf, objectiveView } from "./advice.js";
import { playView, seatName } from "./cards.js";
import { button, html } from "./dom.js";
import { faultText } from "./fault.js";
import { gameView, toolbarView } from "./game.js";
import { actionView, headlineView, refusalView, statusView, troubleView } from "./headline.js";
import { keypadView } from "./keypad.js";
import { clashView, historyView, mendView } from "./record.js";
import { playButtonView, realTableView } from "./table.js";

/** @import { Seat } from "../model/api.js" */
/** @import { RealGame } from "../model/real-game.js" */

/** @param {RealGame} game */
export function realGameView(game) {
  const { advice } = game.adviser;
  return gameView(
    game,
    { status: statusOf(game) },
    html(
      "div.column",
      {},
      mendView(game),
      turnView(game),
      wayOnView(game),
      realTableView(game, pickView(game)),
      toolbarView(game, objectiveView(game)),
    ),
    html("div.column", {}, advice && choicesView(game, advice), historyView(game)),
  );
}

/** @param {RealGame} game */
export function statusOf(game) {
  return game.trouble ? "retrying" : game.isWaiting ? "working" : "done";
}

/** The headline of a finished game. @param {RealGame} game @param {Seat} seatOut */
export function outcomeOf(game, seatOut) {
  const isGood = sameSide(game.me, seatOut);
  return { title: text.roles[isGood ? "you" : roleOf(game.link.hands, seatOut)].won, isGood };
}

/** If the advice does not know a play that was really made, the slip is earlier in the record. @param {RealGame} game */
function pickView(game) {
  const play = game.pickedCards;
  const move = game.adviser.move(play);
  if (move || !game.adviser.advice) return playButtonView(game, move && markOf(game, move));
  return button(".ghost.anyway", () => game.play(play), { "data-play": play }, text.real.recordAnyway);
}

/** A play that clashes need not be a slip: the table may have rules of its own. @param {RealGame} game */
function wayOnView(game) {
  const lead = game.leadAfterClash;
  if (lead === undefined || game.isMending) return undefined;
  const status =
    lead === "later"
      ? statusView(text.real.finishTrick)
      : statusView(text.real.canJoin, { label: text.real.join, act: () => game.joinAt(lead) });
  return html("div.panel.way-on", {}, status);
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
  const clash = !game.isMending && clashView(game);
  if (clash) return clash;
  return refusalView(game.refusal, () => game.tryAgain()) ?? troubleView(game.callers, text.real.stillRecords);
}

/** @param {RealGame} game @param {Seat} seatOut */
function resultView(game, seatOut) {
  return headlineView(
    game,
    outcomeOf(game, seatOut),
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
  return advisedView(game, advice, notice ?? statusView(basisOf(game, advice)));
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
