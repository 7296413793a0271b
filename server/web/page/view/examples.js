import { asHeld } from "../model/cards.js";
import { EXAMPLES, randomDeal } from "../model/examples.js";
import { GRADES, seatsOf } from "../model/rules.js";
import { text } from "../text/language.js";
import { badgeView, faceView } from "./cards.js";
import { button, html, panel } from "./dom.js";
import { faultView } from "./fault.js";

/** @import { Hands } from "../model/api.js" */
/** @import { Editor } from "../model/editor.js" */

/** @param {Editor} editor */
export function puzzlesView({ puzzles }) {
  const grades = GRADES.map((grade) =>
    button(".plain", () => puzzles.order(grade), { "aria-busy": puzzles.grade === grade }, text.puzzle.grades[grade]),
  );
  const about = html("p.note", {}, text.puzzle.about);
  return panel("puzzles", text.puzzle.title, about, html("div.buttons", {}, grades), faultView(puzzles.fault));
}

/** @param {Editor} editor */
export function examplesView({ link, host }) {
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  const examples = names.map((name) => {
    const [title, note] = text.examples[name];
    const heading = html("span.example-title", {}, html("strong", {}, title), " ", html("span.note", {}, note));
    return button(".example", () => host.go(EXAMPLES[name]), {}, heading, previewOf(EXAMPLES[name].hands));
  });
  const random = /** @type {const} */ (["endgame", "full"]).map((size) =>
    button(".plain", () => host.go(randomDeal(link, size)), {}, text.examples.random[size]),
  );
  return panel("examples", text.examples.title, examples, html("div.buttons", {}, random));
}

/** @param {Hands} hands */
function previewOf(hands) {
  const rows = seatsOf(hands).map((seat) =>
    html("span", {}, badgeView(seat), html("span.play", {}, asHeld(hands[seat] ?? "").map(faceView))),
  );
  return html("span.preview", { "aria-hidden": true }, rows);
}
