// Cards, plays and seats, as they look and as they are read aloud.
import { PASS, RANKS, asHeld, asLaid, countOf, isJoker, isPlain } from "../model/cards.js";
import { roleOf, seatAfter } from "../model/rules.js";
import { text } from "../text/language.js";
import { html } from "./dom.js";
import { buttonGroup } from "./keyboard.js";

/** @import { Seat } from "../model/api.js" */
/** @import { Link } from "../model/link.js" */
/** @import { Attributes } from "./dom.js" */

/** What a card has in its corner. @param {string} rank */
export function faceOf(rank) {
  if (isJoker(rank)) return text.jokerFaces[rank === "r" ? 0 : 1];
  return rank === "T" ? "10" : rank;
}

/** A rank where there is room for one wide character. @param {string} rank */
export function initialOf(rank) {
  return isJoker(rank) ? text.jokerInitials[rank === "r" ? 0 : 1] : faceOf(rank);
}

/** @param {string} rank */
export function nameOf(rank) {
  return isJoker(rank) ? text.jokerNames[rank === "r" ? 0 : 1] : faceOf(rank);
}

/** @param {string} play */
export function playName(play) {
  return play === PASS ? text.kinds.pass : asLaid(play).map(nameOf).join(" ");
}

/** @param {string} rank */
export function faceView(rank) {
  return html("span.face", { "data-rank": rank }, faceOf(rank));
}

/**
 * Suits play no part in the game: they only make cards look like cards. Each seat takes a rank's suits in an order of
 * its own, so that hands seldom show the same card.
 */
const SUIT_ORDERS = {
  A: [0, 1, 2, 3],
  B: [3, 2, 1, 0],
  C: [2, 1, 3, 0],
  last: [1, 2, 3, 0],
  mine: [0, 1, 2, 3],
  shown: [3, 2, 1, 0],
};

/**
 * A fan of cards, highest first.
 * @param {string} cards
 * @param {keyof typeof SUIT_ORDERS} holder
 * @param {(rank: string, place: number) => Attributes} [asButton] makes each card a button
 */
export function handView(cards, holder, asButton) {
  const held = asHeld(cards);
  const fan = held.map((rank, place) => {
    const suit = isJoker(rank)
      ? rank
      : (RANKS.indexOf(rank) + SUIT_ORDERS[holder][(place - held.indexOf(rank)) % 4]) % 4;
    const behaviour = asButton && { type: "button", "aria-label": nameOf(rank), ...asButton(rank, place) };
    return html(asButton ? "button.card" : "span.card", { "data-suit": suit, ...behaviour }, faceView(rank));
  });
  const size = { "data-size": held.length <= 14 ? "short" : "long" };
  const label = held.map(nameOf).join(" ");
  if (asButton) return buttonGroup("div.hand", label, size, fan);
  return html("div.hand", { ...size, ...(cards ? { role: "img", "aria-label": label } : {}) }, fan);
}

/** Too many cards for a fan: one of each rank, with its count. @param {string} cards @param {(rank: string) => Attributes} [asButton] */
export function pileView(cards, asButton) {
  const ranks = [...new Set(asHeld(cards))];
  const fan = ranks.map((rank) => {
    const behaviour = asButton && { type: "button", ...asButton(rank) };
    return html(
      asButton ? "button.card" : "span.card",
      { "data-count": countOf(cards, rank), ...behaviour },
      faceView(rank),
    );
  });
  const label = ranks.map((rank) => `${nameOf(rank)}: ${countOf(cards, rank)}`).join(", ");
  const size = { "data-size": "short" };
  if (asButton) return buttonGroup("div.hand.pile", label, size, fan);
  return html("div.hand.pile", { ...size, role: "img", "aria-label": label }, fan);
}

/**
 * A play in small cards, or as text if a hand-written link has it in another notation.
 * @param {string} play
 * @param {(cards: string) => string[]} [order] for cards that are not laid down
 */
export function playView(play, order = asLaid) {
  if (!isPlain(play)) return html("span.play.words", {}, play === PASS ? text.kinds.pass : play);
  const size = play.length <= 5 ? "short" : play.length <= 8 ? "long" : "longest";
  return html("span.play", { role: "img", "aria-label": playName(play), "data-size": size }, order(play).map(faceView));
}

/** @param {Seat} seat */
export function badgeView(seat) {
  return html("span.badge", { "data-seat": seat }, seat);
}

/** In a real game a language may name the peasants by where they sit from the user. @param {Pick<Link, "hands" | "me">} link @param {Seat} seat */
export function seatName({ hands, me }, seat) {
  const role = roleOf(hands, seat);
  if (role !== "peasants") return text.roles[role].name;
  const name = text.peasants[seat === "B" ? 0 : 1];
  if (!me || seat === me) return name;
  return text.real.neighbour(name, { isNext: seat === seatAfter(hands, me, 1), isPartner: me !== "A" });
}
