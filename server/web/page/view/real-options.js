// The choices that go with a real game's deal: where it is, the user's seat, and the stake.
import { BIDS, DEALT, SEATS, seatAfter } from "../model/rules.js";
import { text } from "../text/language.js";
import { seatName } from "./cards.js";
import { button, html, select } from "./dom.js";
import { choice, row, segments, turnView } from "./options.js";

/** @import { Editor } from "../model/editor.js" */

/** The stakes that a bid and a few bombs come to. */
const STAKES = [1, 2, 3, 4, 6, 8, 12, 16, 24];

/** While the bidding is on, the user has no seat yet. @param {Editor} editor */
export function mySeatView(editor) {
  const { link, draft } = editor;
  const isBidding = draft.stage === "bidding";
  const bidding = choice("radio", "me", text.options.bidding, isBidding, () => editor.change({ stage: "bidding" }));
  const seats = SEATS.map((seat) => {
    const name = seatName({ ...link, me: null }, seat);
    return choice("radio", "me", name, !isBidding && seat === draft.me, () => editor.setSeat(seat));
  });
  return segments(text.options.me, [bidding, ...seats]);
}

/** @param {Editor} editor */
export function highestView(editor) {
  const radios = BIDS.map((highest) => {
    const name = highest ? text.bid.name(highest) : text.bid.none;
    return choice("radio", "highest", name, highest === editor.draft.highest, () => editor.change({ highest }));
  });
  return row(text.bid.highest, segments(text.bid.highest, radios));
}

/** The end of the bidding. The seat after the landlord is B, so that is the user's if the one before has won. @param {Editor} editor */
export function landlordView(editor) {
  const { before, me, after } = text.bid.winners;
  const seats = /** @type {const} */ ([
    ["B", before],
    ["A", me],
    ["C", after],
  ]);
  const buttons = seats.map(([seat, name]) => button(".plain", () => editor.setSeat(seat), {}, name));
  const label = text.bid.landlord;
  return row(label, html("div.buttons", { role: "group", "aria-label": label }, buttons));
}

/** How many cards the others hold, in the order in which they sit at the table. @param {Editor} editor */
export function leftView(editor) {
  const { link, draft } = editor;
  const menus = [-1, 1].map((turns) => {
    const seat = seatAfter(link.hands, draft.me, turns);
    const name = seatName(link, seat);
    /** @type {[string, string][]} */
    const counts = Array.from({ length: DEALT[seat] + 1 }, (_, count) => [
      String(count),
      text.options.holds(name, count ? text.cardCount(count) : text.options.howMany),
    ]);
    const choose = (/** @type {string} */ count) => editor.setLeft(seat, Number(count));
    return select(counts, String(draft.left[seat]), choose, { "aria-label": text.options.left(name) });
  });
  return html("div.left", {}, menus);
}

/** @param {Editor} editor */
export function realOptionsView(editor) {
  const { stage, me, stake, holdsShown } = editor.draft;
  const isMidway = stage === "midway";
  const stakes = [...new Set([...(isMidway ? STAKES : BIDS.slice(1)), stake])];
  const menu = select(
    stakes.map((each) => [String(each), isMidway ? `×${each}` : text.bid.name(each)]),
    String(stake),
    (chosen) => editor.change({ stake: Number(chosen) }),
    { "aria-label": isMidway ? text.options.stake : text.options.bid },
  );
  return html(
    "div.options",
    {},
    choice("checkbox", "midway", text.options.midway, isMidway, () => editor.toggleMidway()),
    isMidway && turnView(editor),
    isMidway &&
      me !== "A" &&
      choice("checkbox", "shown", text.options.holdsShown, holdsShown, () => editor.toggleHeldShown()),
    stage !== "bidding" && row(isMidway ? text.options.stake : text.options.bid, menu),
    html("p.note", {}, text.real.about[stage]),
  );
}
