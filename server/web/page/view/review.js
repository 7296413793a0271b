// The plays that threw a win away, each with what would have kept it.
import { text } from "../text/language.js";
import { badgeView, playView, seatName } from "./cards.js";
import { button, html } from "./dom.js";
import { refusalView, statusView, troubleView } from "./headline.js";

/** @import { ReviewedPlay } from "../model/api.js" */
/** @import { OpenGame } from "../model/open-game.js" */
/** @import { Review } from "../model/review.js" */

const MOST_ALTERNATIVES = 4;

/** @param {OpenGame} game */
export function reviewView(game) {
  const { review } = game;
  const start = (/** @type {string} */ label) =>
    button(".plain", () => game.startReview(), { "data-key": "review" }, label);
  if (!review) return html("div.review", {}, start(text.review.start));
  const mistakes = review.rows.map((row, index) => row.threw_win && mistakeView(game, row, index));
  const back = button(".plain", () => game.goToReviewed(review.plays.length), {}, text.review.back);
  return html(
    "div.review",
    {},
    !game.isReviewed && html("p.note", {}, text.review.ofOtherPlays),
    !game.isReviewed && html("div.buttons", {}, back, start(text.review.thisLine)),
    summaryView(review, mistakes.filter(Boolean).length),
    html("div.mistakes", {}, mistakes),
  );
}

/** @param {Review} review @param {number} mistakes */
function summaryView(review, mistakes) {
  const { caller, refusal, unjudged, timeLimit } = review;
  const act = () => review.tryAgain();
  if (caller.isWaiting) return troubleView([caller]) ?? statusView(text.review.working, undefined, "working");
  if (refusal) return refusalView(refusal, act);
  if (unjudged)
    return statusView(text.review.unjudged(unjudged), { label: text.progress.moreTime(timeLimit / 1000), act });
  return statusView(text.review.found(mistakes));
}

/** Leads to the position in which the mistake was made. @param {OpenGame} game @param {ReviewedPlay} reviewed @param {number} index */
function mistakeView(game, { by, play, winning }, index) {
  const better = winning?.slice(0, MOST_ALTERNATIVES) ?? [];
  const others = (winning?.length ?? 0) - better.length;
  const alternatives = better.map((each, place) => html("span", {}, place > 0 && text.review.or, playView(each)));
  return button(
    ".mistake",
    () => game.goToReviewed(index),
    {},
    html("span", {}, badgeView(by), text.review.played(index + 1, seatName(game.link, by)), playView(play)),
    better.length > 0 &&
      html(
        "span.better",
        {},
        text.review.better,
        alternatives,
        others > 0 && html("span", {}, text.review.orMore(others)),
      ),
  );
}
