import { svg } from "./dom.js";

const PATHS = {
  win: "m5 12.5 4.5 4.5L19 7.5",
  loss: "m7 7 10 10M17 7 7 17",
  unknown: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.1",
  undo: "M9 5 4 10l5 5M4 10h10.5a4.75 4.75 0 0 1 0 9.5H11",
  redo: "m15 5 5 5-5 5M20 10H9.5a4.75 4.75 0 0 0 0 9.5H13",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
  erase: "M9 5h12v14H9l-6.5-7ZM12 9.5l5 5M17 9.5l-5 5",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  next: "M5 12h14M13 6l6 6-6 6",
  rules: "M12 4 2.5 20h19ZM12 10v4.5M12 17.2v.1",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  unfold: "m9 6 6 6-6 6",
};

/** A decoration: whatever holds it carries the words. @param {keyof typeof PATHS} name */
export function icon(name) {
  return svg(`svg.icon.icon-${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}
