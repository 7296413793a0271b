// The strategy tree. A state is red for A and blue for the others, with the seat's letter in it; it is a hexagon
// on lead and a box when following.
import { asHeld } from "../model/cards.js";
import { seatsOf } from "../model/rules.js";
import { tipOf } from "../model/strategy.js";
import { text } from "../text/language.js";
import { faceOf, playName, playView } from "./cards.js";
import { button, html, panel, svg } from "./dom.js";
import { faultText, faultView } from "./fault.js";
import { statusView, troubleView } from "./headline.js";
import { icon } from "./icons.js";

/** @import { Hands, Seat, TreeNode } from "../model/api.js" */
/** @import { StrategyFile } from "../model/strategy-file.js" */
/** @import { Branch, Strategy } from "../model/strategy.js" */

const OUTLINES = {
  lead: "M1 14 8 2h14l7 12-7 12H8Z",
  follow: "M4 3h22v22H4Z",
  over: "M3 14a12 12 0 1 0 24 0 12 12 0 1 0-24 0Z",
};

/**
 * After this many levels the rows start again from the left, so that none runs off a narrow screen. The indent then no
 * longer tells where a row belongs, so it has its level's number, and the new start is headed by the plays before it.
 */
const LEVELS = 3;

/** @param {Strategy | undefined} strategy @param {StrategyFile} file @param {string} absence why there is none */
export function treeView(strategy, file, absence) {
  const picture = strategy
    ? html("ul.branches", {}, branchView(strategy, strategy.root, 0))
    : html("p.note.waiting", {}, absence);
  const about = html("p.note", {}, text.tree.about);
  const download = strategy && html("div.download", {}, downloadView(file));
  return panel("tree", text.tree.title, about, picture, faultView(strategy?.caller.trouble), legendView(), download);
}

/** @param {StrategyFile} file */
function downloadView(file) {
  const { caller, refusal } = file;
  const act = () => file.download();
  const cancel = { label: text.progress.cancel, act: () => file.cancel() };
  if (caller.isWaiting) return troubleView([caller]) ?? statusView(text.tree.writing, cancel, "working");
  if (!refusal) return statusView(text.tree.file, { label: text.tree.download, act });
  const label = file.hasTimedOut ? text.progress.moreTime(file.timeLimit / 1000) : text.progress.retry;
  const isTooLarge = ["strategy_too_large", "strategy_over_memory"].includes(refusal.reason);
  return statusView(faultText(refusal), isTooLarge ? undefined : { label, act }, "trouble");
}

/** @param {TreeNode["state"]} state @param {Seat | null} seat */
function shapeView(state, seat) {
  const over = state === "over";
  const label = over ? text.tree.over : `${seat ?? ""} ${text.tree[state]}`;
  return svg(
    "svg.shape",
    { viewBox: "0 0 30 28", role: "img", "aria-label": label, "data-state": state, "data-seat": over ? null : seat },
    svg("path", { d: OUTLINES[state] }),
    over ? svg("path.tick", { d: "m9.5 14.5 4 4 7-8" }) : svg("text", { x: 15, y: 18.5 }, seat),
  );
}

/** @param {Hands} hands */
function handsText(hands) {
  return seatsOf(hands).map((seat) =>
    html(
      "span",
      {},
      `${seat}: ${asHeld(hands[seat] ?? "")
        .map(faceOf)
        .join(" ")}`,
    ),
  );
}

/** @param {Strategy} strategy @param {Branch} branch @param {number} depth @returns {Element} */
function branchView(strategy, branch, depth) {
  const { nodes, state, branches, listed } = branch;
  const steps = nodes.map((node) =>
    html("span.edge", {}, node.play && playView(node.play), shapeView(node.state, node.turn)),
  );
  if (depth > LEVELS) steps.unshift(html("span.level", {}, String(depth)));
  const open = state === "open";
  const restarts = depth > 0 && depth % LEVELS === 0;
  const toggle = { "aria-expanded": open, "aria-busy": state !== "failed" && strategy.lacksAnswer(branch) };
  const row =
    tipOf(branch).state === "over"
      ? html("div.branch", {}, steps)
      : button(".branch", () => strategy.toggle(branch), toggle, steps, icon("unfold"));
  const rows = open ? branches.slice(0, listed).map((child) => branchView(strategy, child, depth + 1)) : [];
  const hidden = branches.length - listed;
  const more =
    hidden > 0 &&
    html(
      "li",
      {},
      button(".plain.more", () => strategy.showMore(branch), {}, text.more(hidden)),
    );
  const below = [
    restarts && html("p.note.path", {}, text.tree.after(branch.path.map(playName))),
    html("p.note.remaining", {}, handsText(tipOf(branch).hands)),
    html("ul", {}, rows, more),
  ];
  return html(
    "li",
    {},
    row,
    (state === "loading" || state === "failed") && html("p.note", { role: "status" }, text.tree[state]),
    open && html("div.below", { "data-restarts": restarts }, below),
  );
}

function legendView() {
  /** @type {[Element, string][]} */
  const entries = [
    [html("span.swatch", { "data-seat": "A" }), text.tree.turnOfA],
    [html("span.swatch", { "data-seat": "B" }), text.tree.turnOfOthers],
    [shapeView("lead", null), text.tree.lead],
    [shapeView("follow", null), text.tree.follow],
    [shapeView("over", null), text.tree.over],
  ];
  const items = entries.map(([sample, meaning]) => html("li", {}, sample, meaning));
  return html("ul.legend", { "aria-label": text.tree.legend }, items);
}
