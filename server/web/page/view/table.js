// The hands and the play to beat. Cards of the seat on turn can be picked up and played, as in a game.
import { HIDDEN, PASS, RANKS, asHeld, countOf, rising } from "../model/cards.js";
import { allows, seatAfter, seatsOf } from "../model/rules.js";
import { stakeOf } from "../model/stake.js";
import { text } from "../text/language.js";
import { badgeView, handView, initialOf, nameOf, playView, seatName } from "./cards.js";
import { button, html } from "./dom.js";

/** @import { Position, Seat } from "../model/api.js" */
/** @import { Game } from "../model/game.js" */
/** @import { OpenGame } from "../model/open-game.js" */
/** @import { RealGame } from "../model/real-game.js" */
/** @import { Child } from "./dom.js" */

/** A sits at the bottom, as the player does in a game. @param {OpenGame} game @param {Position} position */
export function openTableView(game, position) {
  const [first, ...others] = seatsOf(position.hands).map((seat) => seatView(game, position, seat, game.takesPlays));
  const { analysis } = game;
  const move = analysis.move(game.pickedCards);
  const verdict = move && !game.hidesAnswer && text.outcomes[analysis.outcome(move)];
  const isLegal = move !== undefined || analysis.moves.length === 0;
  const pick = isLegal ? playButtonView(game, verdict) : html("span", {}, text.game.notAPlay);
  const pass = !game.isSolversTurn && passView(game, position, game.takesPlays);
  return html(
    "section.felt.table",
    { "aria-label": text.game.table },
    others,
    middleView(game, position, pick, pass),
    first,
  );
}

/**
 * The user sits at the bottom, and the turn passes to the right.
 * @param {RealGame} game
 * @param {Element} pick what the cards picked up can do
 * @param {(seat: Seat) => Child} [below] another seat's cards
 */
export function realTableView(game, pick, below) {
  const { table: position, me, link, isMyTurn } = game;
  const others = [-1, 1].map((turns) => {
    const seat = seatAfter(position.hands, me, turns);
    const cards = position.hands[seat] ?? "";
    return placeView(game, position, seat, backsView(rising(cards), countOf(cards, HIDDEN)), below?.(seat));
  });
  const hasStake = allows(link, "bomb") || allows(link, "rocket");
  return html(
    "section.felt.table",
    { "aria-label": text.game.table },
    counterView(position.unseen, hasStake && html("b.stake", {}, text.real.stake(stakeOf(link)))),
    html("div.others", {}, others),
    middleView(game, position, pick, isMyTurn && passView(game, position, true)),
    seatView(game, position, me, isMyTurn),
  );
}

/** @param {Game} game @param {Position} position @param {Seat} seat @param {...Child} cards */
function placeView(game, { hands, turn }, seat, ...cards) {
  const name =
    seat === game.link.me ? text.real.me(seatName(game.link, seat), seat === "A") : seatName(game.link, seat);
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

/** The cards that are known, and a back for each of the rest. @param {string} known @param {number} hidden */
export function backsView(known, hidden) {
  const backs = Array.from({ length: hidden }, () => html("span.back"));
  return html("div.backs", {}, known && playView(known, asHeld), backs);
}

/** How many of each rank are unseen, highest first. @param {string} unseen @param {Child} stake */
function counterView(unseen, stake) {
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
    html("p", {}, html("span", { "aria-hidden": true }, title), stake),
    html("div", {}, cells),
  );
}

/** @param {Game} game @param {Position} position @param {Element} pick what the cards picked up can do @param {Child} pass */
function middleView(game, position, pick, pass) {
  // The play to beat keeps its room while it is covered, or the hand would move as its first card is picked up.
  const isCovered = game.picked.size > 0;
  const trick = html("div.trick", { "data-covered": isCovered }, html("div", {}, trickView(game, position)), pass);
  const putBack = button(".ghost", () => game.putBack(), {}, text.game.putBack);
  return html("div.middle", {}, trick, isCovered && html("div.picked", {}, putBack, pick));
}

/** The list of plays may be below the fold, and a pass has no cards to pick up. @param {Game} game @param {Position} position @param {boolean} isOffered */
function passView(game, { last }, isOffered) {
  const attributes = { "data-play": PASS, "aria-disabled": !isOffered };
  return last && !game.seatOut && button(".ghost", () => game.play(PASS), attributes, text.kinds.pass);
}

/** @param {Game} game @param {Position} position */
function trickView(game, { last }) {
  const { link } = game;
  const latest = link.plays[link.at - 1];
  // Against the computer a pass is shown at its seat.
  const passed = latest === PASS && !link.deal && text.game.passed(seatName(link, game.seatAt(link.at - 1)));
  if (!last) return [html("span", {}, passed && `${passed} · `, text.game.leads)];
  return [html("span", {}, text.game.played(seatName(link, last.by))), playView(last.play), html("span", {}, passed)];
}

/** @param {Game} game @param {string | false | undefined} verdict on the cards picked up */
export function playButtonView(game, verdict) {
  const play = game.pickedCards;
  const label = [text.game.playPicked, verdict].filter(Boolean).join(" · ");
  return button(".gold", () => game.play(play), { "data-play": play }, label);
}
