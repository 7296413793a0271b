// The choices that go with a deal: the kind of game, whose turn, and the rules.
import { BLANK } from "../model/link.js";
import { RULE_SETS, seatAfter, seatsOf } from "../model/rules.js";
import { kindName, rulesName, text } from "../text/language.js";
import { seatName } from "./cards.js";
import { button, html, select } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Seat } from "../model/api.js" */
/** @import { Editor } from "../model/editor.js" */
/** @import { Link } from "../model/link.js" */

/**
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {() => void} onchange
 */
export function choice(type, name, label, checked, onchange) {
  return html("label.choice", {}, html("input", { type, name, checked, onchange }), html("span", {}, label));
}

/** @param {string} label @param {Element[]} radios */
export function segments(label, radios) {
  return html("div.segments", { role: "radiogroup", "aria-label": label }, radios);
}

/** @param {string} label @param {Element} control */
export function row(label, control) {
  return html("div.option", {}, html("span.option-name", { "aria-hidden": true }, label), control);
}

/** @param {Link} link @param {string} label @param {Seat[]} among @param {Seat} chosen @param {(seat: Seat) => void} choose */
function seatRow(link, label, among, chosen, choose) {
  const name = (/** @type {Seat} */ seat) => (seat === link.me ? text.real.myself : seatName(link, seat));
  const radios = among.map((seat) => choice("radio", label, name(seat), seat === chosen, () => choose(seat)));
  return row(label, segments(label, radios));
}

/** @param {Editor} editor */
export function modeView(editor) {
  const radios = /** @type {const} */ (["two", "three", "real", "computer"]).map((mode) =>
    choice("radio", "mode", text.options.modes[mode], editor.draft.mode === mode, () => editor.setMode(mode)),
  );
  return segments(text.options.mode, radios);
}

/** @param {Editor} editor */
export function turnView(editor) {
  const { link } = editor;
  const { hands, turn, last, by } = link;
  const others = seatsOf(hands).filter((seat) => seat !== turn);
  return html(
    "div.options",
    {},
    seatRow(link, text.options.turn, seatsOf(hands), turn, (seat) => editor.change({ turn: seat })),
    choice("checkbox", "last", text.options.hasLast, last !== null, () => editor.toggleLast()),
    last !== null &&
      others.length > 1 &&
      seatRow(link, text.options.by, others, by ?? seatAfter(hands, turn, -1), (seat) => editor.change({ by: seat })),
  );
}

/** @param {Editor} editor */
export function keptPlaysView(editor) {
  const { plays, at } = editor.link;
  return (
    plays.length > 0 &&
    choice("checkbox", "kept", text.options.keepPlays(plays.length), at > 0, () => editor.toggleKeptPlays())
  );
}

/** A verdict under other rules is another verdict, so they are named wherever one is asked for or given. @param {Link} link */
export function unusualRulesView({ rules, ban }) {
  const parts = [rules !== BLANK.rules && rulesName(rules), ban.length > 0 && text.options.bans(ban.map(kindName))];
  const words = parts.filter(Boolean).join(" · ");
  return words && html("div.unusual", {}, icon("rules"), html("p", {}, words));
}

/** @param {Editor} editor */
export function rulesView(editor) {
  const { rules, ban } = editor.link;
  // Whatever a link names is listed too, so that a mistake in it can be seen and undone.
  const names = [...new Set([...RULE_SETS.keys(), rules])];
  const kinds = [...new Set([...(RULE_SETS.get(rules) ?? []), ...ban])];
  const menu = select(
    names.map((name) => [name, rulesName(name)]),
    rules,
    (name) => editor.setRules(name),
    { "aria-label": text.options.rules },
  );
  const bans = kinds.map((kind) =>
    choice("checkbox", "ban", kindName(kind), ban.includes(kind), () => editor.toggleBan(kind)),
  );
  const summary = html("summary", {}, text.options.bans(ban.map(kindName)));
  return html(
    "div.options",
    {},
    row(text.options.rules, menu),
    bans.length > 0 && html("details.bans", {}, summary, html("div", {}, bans)),
    unusualRulesView(editor.link) && button(".plain", () => editor.useStandardRules(), {}, text.options.useStandard),
  );
}
