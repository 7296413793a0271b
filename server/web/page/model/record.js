// The record is the user's list of plays, `link.plays`. These are the only ways in which a game's screen changes it.
// None asks the server, and each leaves the link at the position after the change.

/** @import { Link } from "./link.js" */

/** Puts a play in place of the one that is next, if there is one, and keeps those after it. @param {Link} link @param {string} play */
export function withPlayChanged(link, play) {
  return spliced(link, 1, [play]);
}

/** Puts a play before the one that is next. @param {Link} link @param {string} play */
export function withPlayInserted(link, play) {
  return spliced(link, 0, [play]);
}

/** @param {Link} link */
export function withPlayDeleted(link) {
  return spliced(link, 1, []);
}

/** Tries another line: the undone plays go, unless this is the first of them. @param {Link} link @param {string} play */
export function withPlayTried(link, play) {
  return spliced(link, play === link.plays[link.at] ? 1 : Infinity, [play]);
}

/** @param {Link} link @param {number} count how many plays go @param {string[]} added @returns {Link} */
function spliced(link, count, added) {
  const { plays, at } = link;
  return { ...link, plays: [...plays.slice(0, at), ...added, ...plays.slice(at + count)], at: at + added.length };
}

/** How many plays two records begin with in common. @param {string[]} plays @param {string[]} others */
export function inCommon(plays, others) {
  const first = plays.findIndex((play, at) => play !== others[at]);
  return first < 0 ? plays.length : first;
}
