// A tap does what the screen showed when the finger came down, or else nothing. Two rules see to that for every control:
// the page is not redrawn under a finger, and a control takes no tap until it has been still long enough to be seen.
// The second also stops the latter half of a double tap, which lands on whatever the first half brought up.

const CONTROLS = "button, a, label, summary";

/** Longer than the gap in a double tap, and no longer than it takes to see something and reach for it. */
const SEEN_MS = 400;

/** A control that moves by less is still under the finger. */
const SLACK_PX = 8;

/** How long after the finger lifts its click may still arrive. */
const CLICK_MS = 300;

/**
 * What a control does, as far as can be told from outside. Its scene is the position that it acts on.
 * @param {Element} control
 */
function meaningOf(control) {
  const scene = control.closest("[data-scene]")?.getAttribute("data-scene");
  const name = control.getAttribute("data-play") ?? control.getAttribute("aria-label") ?? control.textContent;
  return `${scene} ${name}`;
}

export class TapGuard {
  /** When each control last appeared, moved or changed its meaning. @type {WeakMap<Element, number>} */
  #changedAt = new WeakMap();
  /** When the finger came down. A screen reader may click without one. @type {number | undefined} */
  #downAt;
  #isDown = false;
  /** @type {(() => void) | undefined} */
  #postponed;
  #timer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    addEventListener("pointerdown", (event) => this.#onDown(event), true);
    addEventListener("click", (event) => this.#onClick(event), true);
    addEventListener("pointerup", () => this.#release(CLICK_MS), true);
    for (const name of ["pointercancel", "contextmenu", "blur"]) addEventListener(name, () => this.#release(0));
  }

  /** Draws now, or as soon as the tap under way is over. @param {() => void} draw */
  afterTap(draw) {
    this.#postponed = this.#isDown ? draw : undefined;
    if (!this.#isDown) draw();
  }

  /** Makes a change to the page, and notes which controls it disturbs. @param {() => void} change */
  watch(change) {
    const before = this.#survey();
    change();
    const now = performance.now();
    for (const [control, { meaning, x, y }] of this.#survey()) {
      const was = before.get(control);
      if (was?.meaning !== meaning || Math.hypot(was.x - x, was.y - y) > SLACK_PX) this.#changedAt.set(control, now);
    }
  }

  #survey() {
    return new Map(
      [...this.root.querySelectorAll(CONTROLS)].map((control) => {
        const { x, y } = control.getBoundingClientRect();
        return [control, { meaning: meaningOf(control), x, y }];
      }),
    );
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    clearTimeout(this.#timer);
    this.#downAt = performance.now();
    this.#isDown = true;
    if (event.button !== 0 || !controlAt(event)) this.#release(0);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const control = controlAt(event);
    // The keyboard acts on the control that has the focus, wherever it is, so only a play needs guarding from it.
    const byKey = event.detail === 0;
    const actedAt = (byKey ? undefined : this.#downAt) ?? performance.now();
    const isGuarded = control && (!byKey || control.hasAttribute("data-play"));
    if (isGuarded && actedAt < (this.#changedAt.get(control) ?? -Infinity) + SEEN_MS) {
      event.preventDefault();
      event.stopPropagation();
    }
    this.#downAt = undefined;
    this.#isDown = false;
    this.#release(0);
  }

  /** @param {number} delay */
  #release(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isDown = false;
      if (this.#postponed) this.afterTap(this.#postponed);
    }, delay);
  }
}

/** @param {Event} event */
function controlAt({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}
