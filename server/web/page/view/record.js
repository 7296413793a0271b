// The record: the list of its plays, the one that clashes, and the ways to mend it.
import { text } from "../text/language.js";
import { badgeView, playView } from "./cards.js";
import { button, html, panel } from "./dom.js";
import { faultText } from "./fault.js";
import { statusView } from "./headline.js";
import { icon } from "./icons.js";
import { buttonGroup } from "./keyboard.js";

/** @import { Game } from "../model/game.js" */
/** @import { Child } from "./dom.js" */

/** Each play leads to its own turn. @param {Game} game @param {(index: number) => boolean} [threwWin] @param {Child} [review] */
export function historyView(game, threwWin, review) {
  const { plays, at } = game.link;
  const { clash, legal, caller } = game.check;
  /** @type {(name: Parameters<typeof icon>[0], label: string) => Element} */
  const flag = (name, label) => html("span.flag", { role: "img", "aria-label": label }, icon(name));
  const steps = plays.map((play, index) => {
    const clashes = index === clash?.at;
    const isUnchecked = !clashes && index >= legal && caller.trouble !== undefined;
    const threw = threwWin?.(index) ?? false;
    return button(
      ".step",
      () => game.visit(index),
      {
        "aria-current": index === at,
        "data-undone": index >= at,
        "data-clashes": clashes,
        "data-unchecked": isUnchecked,
        "data-threw": threw,
      },
      badgeView(game.seatAt(index)),
      playView(play),
      clashes && flag("rules", text.record.clashes),
      isUnchecked && flag("unknown", text.record.unchecked),
      threw && flag("loss", text.review.threw),
    );
  });
  const now = button(".step", () => game.goTo(plays.length), { "aria-current": at === plays.length }, text.record.now);
  const list = buttonGroup("div.steps", text.record.title, {}, steps, now);
  const hint = game.link.me && !game.link.deal && html("p.note", {}, text.record.hint);
  return plays.length > 0 && panel("history", text.record.title, list, hint, review);
}

/** Why the record cannot be right, with the way to the play. @param {Game} game */
export function clashView(game) {
  const { clash } = game.check;
  if (!clash) return undefined;
  const offer = clash.at === game.link.at ? undefined : { label: text.record.mend, act: () => game.visit(clash.at) };
  return statusView(text.record.clash(clash.at + 1, faultText(clash.fault)), offer, "clash");
}

/** Says what a play at this turn would do to the record, and offers the other ways to mend it. @param {Game} game */
export function mendView(game) {
  if (!game.isMending) return undefined;
  const { plays, at } = game.link;
  const inserts = game.notes.inserts ?? false;
  return html(
    "section.mend",
    { "aria-label": text.record.mending },
    html(
      "p.recorded",
      {},
      (inserts ? text.record.inserting : text.record.changing)(at + 1, plays.length),
      playView(plays[at]),
    ),
    clashView(game),
    html(
      "div.buttons",
      {},
      button(".plain", () => game.toggleInserting(), { "aria-pressed": inserts }, text.record.insert),
      button(".plain", () => game.deletePlay(), {}, text.record.delete),
      at < game.end && button(".plain", () => game.goTo(plays.length), {}, text.record.keep),
    ),
  );
}
