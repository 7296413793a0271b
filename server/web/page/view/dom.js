// Builds elements, and brings the page in line with a newly built one. Strings only ever become text nodes.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onkeydown", "onsubmit"]);

/**
 * @param {string} name a tag, then classes: "button.key.wide"
 * @param {Attributes} [attributes] `false` leaves one out, except those of ARIA
 * @param {...(Child | Child[])} children
 */
export function html(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return fill(document.createElement(tag), classes, attributes, children.flat());
}

/** As `html`. @param {string} name @param {Attributes} [attributes] @param {...(Child | Child[])} children */
export function svg(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, attributes, children.flat());
}

/**
 * A button that is drawn with `aria-disabled` does nothing, but stays focusable, so that the keyboard keeps its place.
 * @param {string} classes such as ".primary"
 * @param {() => void} onclick
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function button(classes, onclick, attributes, ...children) {
  const behaviour = { type: "button", onclick: attributes["aria-disabled"] ? null : onclick };
  return html(`button${classes}`, { ...behaviour, ...attributes }, ...children);
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {Attributes} attributes
 */
export function select(options, chosen, choose, attributes) {
  return html(
    "select",
    { onchange: (event) => choose(event.target.value), ...attributes },
    options.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
}

/** A titled box. @param {string} name @param {string} title @param {...(Child | Child[])} children */
export function panel(name, title, ...children) {
  const id = `${name}-title`;
  return html(`section.panel.${name}`, { "aria-labelledby": id }, html("h2", { id }, title), ...children);
}

/** @param {Element} element @param {string[]} classes @param {Attributes} attributes @param {Child[]} children */
function fill(element, classes, attributes, children) {
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  // An absent child keeps its place, so that its siblings stay the same elements when it appears.
  element.append(...children.map((child) => child || ""));
  return element;
}

/**
 * Elements that keep their place, tag and `data-key` are updated and not replaced, so that a reply that arrives
 * in the middle of a typed word does not disturb it. If the element with the focus goes, the focus passes to one with
 * the same key, or else to the nearest that was around it, from where Tab goes on.
 * @param {Element} root
 * @param {Node[]} children
 */
export function patch(root, children) {
  const focused = document.activeElement;
  const around = [];
  for (let outer = focused?.parentElement; outer && root.contains(outer); outer = outer.parentElement)
    around.push(outer);
  patchChildren(root, children);
  if (!focused || focused.isConnected) return;
  const key = focused.getAttribute("data-key");
  const moved = key ? root.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  for (const heir of [moved, ...around]) {
    if (!(heir instanceof HTMLElement) || !heir.isConnected) continue;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
    if (heir === document.activeElement) return;
  }
}

/** @param {Node} parent @param {Node[]} children */
function patchChildren(parent, children) {
  const present = [...parent.childNodes];
  children.forEach((fresh, index) => {
    const old = present[index];
    if (!old) parent.appendChild(fresh);
    else if (identity(old) !== identity(fresh)) old.replaceWith(fresh);
    else if (old instanceof Element) patchElement(/** @type {HTMLElement} */ (old), /** @type {HTMLElement} */ (fresh));
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  for (const old of present.slice(children.length)) old.remove();
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key")}` : node.nodeName;
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function patchElement(old, fresh) {
  // Whether <details> is open is the user's to say, and an element that lost its tabindex would lose the focus.
  const kept = old === document.activeElement ? ["open", "tabindex"] : ["open"];
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name) && !kept.includes(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  patchChildren(old, [...fresh.childNodes]);
  if (old instanceof HTMLInputElement) old.checked = checked;
  if ((old instanceof HTMLTextAreaElement || old instanceof HTMLSelectElement) && old.value !== value)
    old.value = value;
}
