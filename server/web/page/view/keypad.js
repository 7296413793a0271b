// A key for each rank, and one that takes the last card back. No rank's key is dead: one that does not fit is dimmed,
// and a tap on it brings the reason.
import { RANKS, countOf } from "../model/cards.js";
import { text } from "../text/language.js";
import { faceView, nameOf } from "./cards.js";
import { button } from "./dom.js";
import { icon } from "./icons.js";
import { buttonGroup } from "./keyboard.js";

/**
 * @param {object} keypad
 * @param {string} keypad.cards those tapped in so far
 * @param {(rank: string) => boolean} keypad.fits
 * @param {(rank: string) => void} keypad.add
 * @param {boolean} keypad.canErase
 * @param {() => void} keypad.erase
 */
export function keypadView({ cards, fits, add, canErase, erase }) {
  const keys = RANKS.map((rank) => {
    const attributes = {
      "aria-label": nameOf(rank),
      "data-unfit": !fits(rank),
      "data-held": countOf(cards, rank) || null,
    };
    return button(".key", () => add(rank), attributes, faceView(rank));
  });
  const back = button(
    ".key.erase",
    erase,
    { "aria-label": text.editor.erase, "aria-disabled": !canErase },
    icon("erase"),
  );
  return buttonGroup("div.keypad", text.editor.keypad, {}, keys, back);
}
