// The hands and the play to beat. Cards of the seat on turn can be picked up and played, as in a game.
import { HIDDEN, PASS, RANKS, countOf, rising } from "../model/cards.js";
import { seatAfter, seatsOf } from "../model/rules.js";
import { text } from "../text/language.js";
import { badgeView, handView, initialOf, nameOf, playView, seatName } from "./cards.js";
import { button, html } from "./dom.js";
import { percent } from "./headline.js";

/** @import { Position, Seat } from "../model/api.js" */
/** @import { Game } from "../model/game.js" */
/** @import { OpenGame } from "../model/open-game.js" */
/** @import { RealGame } from "../model/real-game.js" */
/** @import { Child } from "./dom.js" */

/** A sits at the bottom, as the player does in a game. @param {OpenGame} game @param {Position} position */
export function openTableView(game, position) {
  const [first, ...others] = seatsOf(position.hands).map((seat) => seatView(game, position, seat, game.takesPlays));
  const move = game.analysis.move(game.pickedCards);
  const verdict = move && (game.hidesAnswer ? "" : text.outcomes[game.analysis.outcome(move)]);
  return html(
    "section.felt.table",
    { "aria-label": text.game.table },
    others,
    middleView(game, position, verdict),
    first,
  );
}

/** The user sits at the bottom, and the turn passes to the right. @param {RealGame} game @param {Position} position @param {Seat} me */
export function realTableView(game, position, me) {
  const others = [-1, 1].map((turns) => hiddenSeatView(game, position, seatAfter(position.hands, me, turns)));
  const move = game.move(game.pickedCards);
  return html(
    "section.felt.table",
    { "aria-label": text.game.table },
    counterView(game.unseen),
    html("div.others", {}, others),
    middleView(game, position, move && `${percent(move.chance, game.isCertain(move))}%`),
    seatView(game, position, me, Boolean(game.advice)),
  );
}

/** @param {Game} game @param {Position} position @param {Seat} seat @param {...Child} cards */
function placeView(game, { hands, turn }, seat, ...cards) {
  const name = seat === game.link.me ? text.real.me(seatName(game.link, seat)) : seatName(game.link, seat);
  const onTurn = seat === turn && !game.seatOut;
  return html(
    "div.seat",
    { "data-seat": seat, "data-on-turn": onTurn, role: "group", "aria-label": name },
    html(
      "div.seat-head",
      {},
      html("span.seat-name", {}, badgeView(seat), name),
      html("span.count", {}, text.cardCount(hands[seat]?.length ?? 0)),
      onTurn && html("span.on-turn", {}, text.game.onTurn),
    ),
    cards,
  );
}

/** @param {Game} game @param {Position} position @param {Seat} seat @param {boolean} takesPlays */
function seatView(game, position, seat, takesPlays) {
  /** @type {Parameters<typeof handView>[2]} */
  const pickable = (_, place) => ({ onclick: () => game.pick(place), "aria-pressed": game.picked.has(place) });
  const hand = handView(position.hands[seat] ?? "", seat, takesPlays && seat === position.turn ? pickable : undefined);
  return placeView(game, position, seat, hand);
}

/** The cards that are known, and a back for each of the rest. @param {Game} game @param {Position} position @param {Seat} seat */
function hiddenSeatView(game, position, seat) {
  const cards = position.hands[seat] ?? "";
  const backs = Array.from({ length: countOf(cards, HIDDEN) }, () => html("span.back"));
  const known = rising(cards);
  return placeView(game, position, seat, html("div.backs", {}, known && playView(known), backs));
}

/** How many of each rank are unseen, highest first. @param {string} unseen */
function counterView(unseen) {
  const cells = [...RANKS].reverse().map((rank) => {
    const count = countOf(unseen, rank);
    const attributes = {
      "data-rank": rank,
      "data-count": count,
      role: "img",
      "aria-label": `${nameOf(rank)}: ${count}`,
    };
    return html("span", attributes, initialOf(rank), html("b", {}, String(count)));
  });
  const title = text.real.unseen(unseen.length);
  return html(
    "div.counter",
    { role: "group", "aria-label": title },
    html("p", { "aria-hidden": true }, title),
    html("div", {}, cells),
  );
}

/** @param {Game} game @param {Position} position @param {string | undefined} verdict on the cards picked up, if they are a legal play */
function middleView(game, position, verdict) {
  // The play to beat keeps its room while it is covered, or the hand would move as its first card is picked up.
  const isCovered = game.picked.size > 0;
  const trick = html("div", { "data-covered": isCovered }, trickView(game, position));
  return html("div.middle", {}, trick, isCovered && html("div", {}, pickedView(game, verdict)));
}

/** @param {Game} game @param {Position} position */
function trickView(game, { last }) {
  const { link } = game;
  const latest = link.plays[link.at - 1];
  const passed = latest === PASS && text.game.passed(seatName(link, game.seatAt(link.at - 1)));
  if (!last) return [html("span", {}, passed && `${passed} · `, text.game.leads)];
  return [html("span", {}, text.game.played(seatName(link, last.by))), playView(last.play), html("span", {}, passed)];
}

/** @param {Game} game @param {string | undefined} verdict */
function pickedView(game, verdict) {
  const play = game.pickedCards;
  const label = [text.game.playPicked, verdict].filter(Boolean).join(" · ");
  return [
    button(".ghost", () => game.putBack(), {}, text.game.putBack),
    verdict === undefined
      ? html("span", {}, text.game.notAPlay)
      : button(".gold", () => game.play(play), { "data-play": play }, label),
  ];
}
