// A row of cards, the keypad or a list of plays is one stop for Tab, and the arrow keys move within it.
import { html } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

const GROUP = '[role="toolbar"]';

/** The button at which Tab enters each group: the one that last had the focus. @type {WeakMap<Element, HTMLElement>} */
const stops = new WeakMap();

/** @param {string} name as for `html` @param {string} label @param {Attributes} attributes @param {...(Child | Child[])} children */
export function buttonGroup(name, label, attributes, ...children) {
  return html(name, { role: "toolbar", "aria-label": label, ...attributes }, ...children);
}

/** @param {Element} root */
export function setTabStops(root) {
  for (const group of root.querySelectorAll(GROUP)) setTabStop(group);
}

/** @param {Element} group */
function setTabStop(group) {
  const buttons = [...group.querySelectorAll("button")];
  const stop =
    buttons.find((button) => button === document.activeElement) ??
    buttons.find((button) => button === stops.get(group)) ??
    buttons[0];
  stops.set(group, stop);
  for (const button of buttons) if (button !== stop) button.tabIndex = -1;
  stop?.removeAttribute("tabindex");
}

/** @param {KeyboardEvent} event */
export function moveWithArrows(event) {
  const from = event.target;
  const group = from instanceof HTMLButtonElement && from.closest(GROUP);
  if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...group.querySelectorAll("button")];
  const at = buttons.indexOf(from);
  /** @type {Record<string, (() => HTMLElement | undefined) | undefined>} */
  const targets = {
    ArrowLeft: () => buttons[at - 1],
    ArrowRight: () => buttons[at + 1],
    ArrowUp: () => inNextRow(from, buttons.slice(0, at).reverse()),
    ArrowDown: () => inNextRow(from, buttons.slice(at + 1)),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  const target = targets[event.key];
  if (!target) return;
  event.preventDefault();
  target()?.focus();
  setTabStop(group);
}

/** A held Enter would go on to press whatever takes the place of its button. @param {KeyboardEvent} event */
export function ignoreHeldEnter(event) {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

/** The nearest button of the first row that is not that of `from`. @param {HTMLElement} from @param {HTMLElement[]} onward */
function inNextRow(from, onward) {
  const box = (/** @type {HTMLElement} */ button) => button.getBoundingClientRect();
  /** @type {(a: HTMLElement, b: HTMLElement) => boolean} */
  const inOneRow = (a, b) => Math.abs(box(a).y - box(b).y) < box(a).height / 2;
  const first = onward.find((button) => !inOneRow(from, button));
  const offset = (/** @type {HTMLElement} */ button) => Math.abs(box(button).x - box(from).x);
  return first && onward.filter((button) => inOneRow(first, button)).sort((a, b) => offset(a) - offset(b))[0];
}
