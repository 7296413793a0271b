// A tap does what the screen showed when the finger came down, or else nothing. Two rules see to that for every control:
// the page is not redrawn under a finger, and a control that has just changed takes no tap that was meant for what was
// there before. After news, that is any tap. After the user's own tap it is only one on the same spot, the latter half
// of a double tap: a hand that has moved on knows what it is reaching for.

const CONTROLS = "button, a, label, summary";

/** Longer than the gap in a double tap, and no longer than it takes to see something and reach for it. */
const SEEN_MS = 400;

/** A control that moves by less is still under the finger. */
const SLACK_PX = 8;

/** The halves of a double tap land closer together than this, and the middles of two keys lie further apart. */
const SAME_SPOT_PX = 30;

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
  /** When each control last appeared, moved or changed its meaning: by the user's doing, and by news. */
  #changedAt = { own: new WeakMap(), news: new WeakMap() };
  /** What the user did last. A change is their own doing while this is being handled. @type {Event | undefined} */
  #act;
  /** The last click that was let through, until a key other than Enter or Space is pressed. @type {MouseEvent | undefined} */
  #lastClick;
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
    for (const name of ["input", "change", "submit"]) addEventListener(name, (event) => (this.#act = event), true);
    addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) || (this.#lastClick = undefined), true);
    addEventListener("pointerup", () => this.#release(CLICK_MS), true);
    for (const name of ["pointercancel", "contextmenu", "blur"]) addEventListener(name, () => this.#release(0));
  }

  /** Draws now, or as soon as the tap under way is over. @param {() => void} draw */
  afterTap(draw) {
    if (this.#isDown) this.#postponed = draw;
    else {
      draw();
      this.#postponed = undefined;
    }
  }

  /** Makes a change to the page, and notes which controls it disturbs. @param {() => void} change */
  watch(change) {
    const act = this.#act?.eventPhase ? this.#act : undefined;
    const before = this.#survey();
    if (act?.type === "change" && act.target instanceof Element) holdStill(act.target, change);
    else change();
    const now = performance.now();
    const changedAt = this.#changedAt[act && !this.#postponed ? "own" : "news"];
    for (const [control, { meaning, x, y }] of this.#survey()) {
      const was = before.get(control);
      if (was?.meaning !== meaning || Math.hypot(was.x - x, was.y - y) > SLACK_PX) changedAt.set(control, now);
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
    if (control && this.#isMisplaced(event, control)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.#act = this.#lastClick = event;
      // The next tap can only be the latter half of this one, so what earlier taps changed no longer counts.
      this.#changedAt.own = new WeakMap();
    }
    this.#downAt = undefined;
    this.#isDown = false;
    this.#release(0);
  }

  /** @param {MouseEvent} click @param {Element} control */
  #isMisplaced(click, control) {
    // The keyboard acts on the control that has the focus, wherever it is, so only a play needs guarding from it.
    const byKey = click.detail === 0;
    if (byKey && !control.hasAttribute("data-play")) return false;
    const actedAt = (byKey ? undefined : this.#downAt) ?? performance.now();
    const isFresh = (/** @type {"own" | "news"} */ cause) =>
      actedAt < (this.#changedAt[cause].get(control) ?? -Infinity) + SEEN_MS;
    const last = this.#lastClick;
    const isRepeat = last && (byKey || Math.hypot(last.x - click.x, last.y - click.y) < SAME_SPOT_PX);
    return isFresh("news") || (isFresh("own") && isRepeat);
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

/** Scrolls so that a choice stays under the finger, whatever it adds above itself. @param {Element} choice @param {() => void} change */
function holdStill(choice, change) {
  const { y } = choice.getBoundingClientRect();
  change();
  if (choice.isConnected) scrollBy(0, choice.getBoundingClientRect().y - y);
}

/** @param {Event} event */
function controlAt({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}
