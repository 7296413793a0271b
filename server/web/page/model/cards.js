// Cards as the API writes them: one character a card, such as "445R".

export const RANKS = [..."3456789TJQKA2rR"];
export const MAX_HAND = 27;
export const PASS = "pass";
/** Stands for a card that is not seen. */
export const HIDDEN = "?";
export const DECK = RANKS.map((rank) => rank.repeat(isJoker(rank) ? 1 : 4)).join("");

/** @param {string} cards @param {string} rank */
export function countOf(cards, rank) {
  return cards.split(rank).length - 1;
}

/** @param {string} rank */
export function isJoker(rank) {
  return rank === "r" || rank === "R";
}

/**
 * Whether text is in the API's own notation, so that it needs no reading. "RJ" is not: it is also a name of the red joker.
 * @param {string} typed
 */
export function isPlain(typed) {
  return [...typed].every((character) => RANKS.includes(character)) && !/^[rR]J$/.test(typed);
}

/** Cards in the API's order, less any that are hidden. @param {string} cards */
export function rising(cards) {
  return RANKS.map((rank) => rank.repeat(countOf(cards, rank))).join("");
}

/** A hand as players hold it: highest first. @param {string} cards */
export function asHeld(cards) {
  return [...rising(cards)].reverse();
}

/** A play as players lay it down: the body, then the kickers. @param {string} cards */
export function asLaid(cards) {
  return [...rising(cards)].sort((a, b) => countOf(cards, b) - countOf(cards, a));
}

/** A large hand has thousands of plays, which are sorted at every draw. @type {Map<string, string>} */
const sortKeys = new Map();

/** A hexadecimal digit for each card as it is laid. @param {string} play */
function sortKeyOf(play) {
  const key =
    sortKeys.get(play) ??
    asLaid(play)
      .map((rank) => RANKS.indexOf(rank).toString(16))
      .join("");
  sortKeys.set(play, key);
  return key;
}

/** Orders plays by size, then body, then kickers. A pass has no cards, so it comes first. @param {string} a @param {string} b */
export function comparePlays(a, b) {
  const [first, second] = [sortKeyOf(a), sortKeyOf(b)];
  return first.length - second.length || Number(first > second) - Number(first < second);
}

/** @param {string} cards @param {string} part */
export function contains(cards, part) {
  return [...part].every((rank) => countOf(part, rank) <= countOf(cards, rank));
}

/** What is left of `cards` once those that are also in `part` are taken out. @param {string} cards @param {string} part */
export function without(cards, part) {
  return [...part].reduce((left, rank) => left.replace(rank, ""), cards);
}

/** Hands of these sizes from one shuffled deck. @param {number[]} sizes */
export function dealAtRandom(sizes) {
  const deck = [...DECK];
  const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
  return sizes.map((size) => rising(Array.from({ length: size }, draw).join("")));
}
