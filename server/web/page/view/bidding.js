// Advice on a bid, and the screen on which the user bids against the computer.
import { asHeld } from "../model/cards.js";
import { bidOf } from "../model/deal.js";
import { BIDS, BID_CARDS, SHOWN } from "../model/rules.js";
import { text } from "../text/language.js";
import { handView, playView } from "./cards.js";
import { button, html, panel } from "./dom.js";
import { faultText } from "./fault.js";
import { actionView, headlineView, percent, refusalView, statusView, troubleView } from "./headline.js";
import { backsView } from "./table.js";

/** @import { Bidding } from "../model/bidding.js" */
/** @import { Question } from "../model/question.js" */
/** @import { Child } from "./dom.js" */

/** @param {number} bid */
function bidName(bid) {
  return bid ? text.bid.name(bid) : text.bid.pass;
}

/** The bid to make, and the chances that it rests on. @param {Question<"bid"> | undefined} question @param {string} absence */
export function bidAdviceView(question, absence) {
  const advice = question?.reply;
  const fault = question?.caller.trouble ?? question?.refusal;
  const chances = /** @type {const} */ (["landlord", "peasant"]).map(
    (role) => advice && html("span", {}, text.bid.chances[role](percent(advice[role].table_chance))),
  );
  return html(
    "div.prompt.bid-advice",
    { role: "status", "data-bid": advice?.bid },
    advice
      ? [html("strong", {}, text.bid.advised(advice.bid)), html("p", {}, chances)]
      : fault
        ? html("p.refusal", {}, faultText(fault))
        : !question && absence,
  );
}

/** @param {Bidding} bidding */
export function biddingView(bidding) {
  const { deal, bidder, landlord, isMyTurn, question } = bidding;
  const goesOnUnasked = bidder === undefined ? landlord !== undefined : !isMyTurn && !question.refusal;
  const status = question.caller.trouble ? "retrying" : goesOnUnasked || question.caller.isWaiting ? "working" : "done";
  return html(
    "main.game",
    { "data-key": "game", "data-scene": `${deal.hands[0]} ${deal.bids}`, "data-status": status },
    html("div.column", {}, turnView(bidding), tableView(bidding)),
    html("div.column", {}, panel("scoring", text.computer.scoring, html("p.note", {}, text.computer.scores))),
  );
}

/** @param {Bidding} bidding */
function turnView(bidding) {
  const { link, bidder, landlord, question } = bidding;
  const { places } = text.bid;
  const notice = refusalView(question.refusal, () => bidding.tryAgain()) ?? troubleView([question.caller]);
  if (landlord !== undefined) {
    const title = landlord === 0 ? text.bid.iWon : text.bid.won(places[landlord]);
    return headlineView(bidding, { title }, html("p.prompt", {}, text.bid.stake(link.highest ?? 0)));
  }
  if (bidder === undefined)
    return headlineView(
      bidding,
      { title: text.bid.allPassed },
      actionView(text.bid.dealAgain, () => bidding.dealAgain()),
    );
  if (!bidding.isMyTurn)
    return headlineView(
      bidding,
      { title: text.bid.theirTurn(places[bidder]) },
      notice ?? html("p.prompt", {}, text.bid.about),
    );
  const hint = bidding.showsHint
    ? (notice ?? bidAdviceView(question, ""))
    : html("div.prompt", {}, statusView(text.bid.about, { label: text.computer.hint, act: () => bidding.showHint() }));
  return headlineView(bidding, { title: text.bid.myTurn }, hint);
}

/** @param {Bidding} bidding */
function tableView(bidding) {
  const { deal, landlord, isMyTurn } = bidding;
  const others = [2, 1].map((place) =>
    placeView(bidding, place, backsView("", BID_CARDS), html("div.latest", {}, saidView(bidding, place))),
  );
  const shown = landlord === undefined ? backsView("", SHOWN) : playView(deal.shown, asHeld);
  const bids = BIDS.map((bid) =>
    button(
      bid ? ".gold" : ".ghost",
      () => bidding.bid(bid),
      { "data-play": `bid ${bid}`, "aria-disabled": !bidding.allows(bid) },
      bidName(bid),
    ),
  );
  return html(
    "section.felt.table",
    { "aria-label": text.game.table },
    html("div.three", {}, text.editor.shown, shown),
    html("div.others", {}, others),
    html("div.middle", {}, html("div.calls", {}, isMyTurn ? bids : saidView(bidding, 0))),
    placeView(bidding, 0, handView(deal.hands[0], "mine")),
  );
}

/** @param {Bidding} bidding @param {number} place */
function saidView({ deal }, place) {
  const bid = bidOf(deal, place);
  return bid !== undefined && html("span.said", {}, text.bid.said(bid));
}

/** @param {Bidding} bidding @param {number} place @param {...Child} parts */
function placeView({ bidder }, place, ...parts) {
  const name = text.bid.places[place];
  return html(
    "div.seat",
    { "data-on-turn": place === bidder, role: "group", "aria-label": name },
    html("div.seat-head", {}, html("span.seat-name", {}, name), html("span.count", {}, text.cardCount(BID_CARDS))),
    parts,
  );
}
