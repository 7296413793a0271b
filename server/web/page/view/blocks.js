// The hands on one line of ranks, A above it and the others below, with a frame and a Bp value for each block.
import { RANKS, countOf } from "../model/cards.js";
import { seatsOf } from "../model/rules.js";
import { text } from "../text/language.js";
import { initialOf, playName } from "./cards.js";
import { html, panel, svg } from "./dom.js";

/** @import { Blocks, Hands, Seat } from "../model/api.js" */
/** @typedef {{cards: string, bp: number}} Block */

// In the picture's own units.
const WIDTH = 360;
const MARGIN = 22;
const COLUMN = (WIDTH - MARGIN) / RANKS.length;
const CARD = { width: 14, height: 9, step: 11 };
const LABEL_HEIGHT = 20;
const AXIS_HEIGHT = 24;
const GAP = 4;

/** @param {Hands} hands @param {Blocks} blocks */
export function blocksView(hands, blocks) {
  const seats = seatsOf(hands);
  const parts = [];
  let top = 1;
  for (const seat of seats) {
    const depth = Math.max(...RANKS.map((rank) => countOf(hands[seat] ?? "", rank)));
    const height = LABEL_HEIGHT + depth * CARD.step + GAP;
    parts.push(rowView(seat, blocks[seat] ?? [], top, height));
    top += height;
    if (seat === "A") parts.push(axisView(top));
    top += seat === "A" ? AXIS_HEIGHT : GAP;
  }
  const describe = (/** @type {Block} */ { cards, bp }) => `${playName(cards)} (Bp ${bp})`;
  const label = seats.map((seat) => `${seat}: ${blocks[seat]?.map(describe).join(", ")}`).join("; ");
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${top}`, role: "img", "aria-label": label }, parts);
  return panel("blocks", text.blocks.title, html("p.note", {}, text.blocks.about), picture);
}

/** @param {string} rank */
function centreOf(rank) {
  return MARGIN + (RANKS.indexOf(rank) + 0.5) * COLUMN;
}

/** @param {number} top */
function axisView(top) {
  const labels = RANKS.map((rank) => svg("text", { x: centreOf(rank), y: top + 17 }, initialOf(rank)));
  return svg("g.axis", {}, svg("rect", { x: MARGIN, y: top + 3, width: WIDTH - MARGIN, height: 18, rx: 4 }), labels);
}

/** Cards pile up away from the axis, with the Bp value beyond them. @param {Seat} seat @param {Block[]} blocks @param {number} top @param {number} height */
function rowView(seat, blocks, top, height) {
  const fromAxis = (/** @type {number} */ offset) => (seat === "A" ? top + height - offset : top + offset);
  const frames = blocks.map(({ cards, bp }) => {
    const [left, right] = [centreOf(cards[0]), centreOf(cards[cards.length - 1])];
    const pile = [...cards].map((rank, index) => {
      const middle = fromAxis(GAP + (index - cards.indexOf(rank)) * CARD.step + CARD.height / 2);
      const corner = { x: centreOf(rank) - CARD.width / 2, y: middle - CARD.height / 2 };
      return svg("rect.chip", { ...corner, width: CARD.width, height: CARD.height, rx: 2 });
    });
    return svg(
      "g",
      {},
      svg("rect.frame", { x: left - COLUMN / 2 + 1, y: top, width: right - left + COLUMN - 2, height, rx: 5 }),
      pile,
      svg("text", { x: (left + right) / 2, y: fromAxis(height - LABEL_HEIGHT / 2) + 4 }, String(bp)),
    );
  });
  return svg("g", { "data-seat": seat }, svg("text", { x: MARGIN / 2 - 2, y: top + height / 2 + 4 }, seat), frames);
}
