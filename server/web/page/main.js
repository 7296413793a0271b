// Wiring: the address bar says which screen is open, and every change of state draws the page again.
import { Editor } from "./model/editor.js";
import { forSharing, readLink, writeLink } from "./model/link.js";
import { OpenGame } from "./model/open-game.js";
import { RealGame } from "./model/real-game.js";
import { Sharing } from "./model/sharing.js";
import { switchLanguage, text } from "./text/language.js";
import { patch } from "./view/dom.js";
import { editorView } from "./view/editor.js";
import { headerView } from "./view/header.js";
import { ignoreHeldEnter, moveWithArrows, setTabStops } from "./view/keyboard.js";
import { openGameView } from "./view/open-game.js";
import { realGameView } from "./view/real-game.js";
import { TapGuard } from "./view/taps.js";

/** @import { Arrival, Host, Link, Notes } from "./model/link.js" */

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const taps = new TapGuard(page);

/** @type {Editor | OpenGame | RealGame | undefined} */
let screen;
/** @type {Sharing} */
let sharing;

/** @type {Host} */
const host = {
  draw: () => taps.afterTap(draw),
  go(link, notes = {}) {
    history.pushState(stateOf(link, notes), "", address(link));
    show(link, { notes });
    // The new verdict is at the top. The tools keep the focus, as they are often pressed again.
    if (!document.activeElement?.closest(".toolbar")) page.querySelector("h2")?.focus({ preventScroll: true });
    taps.watch(() => scrollTo(0, 0));
  },
  replace(link, arrival) {
    host.remember(link, arrival.notes ?? {});
    show(link, arrival);
  },
  remember(link, notes) {
    history.replaceState(stateOf(link, notes), "", address(link));
  },
  reveal() {
    draw();
    taps.watch(() => page.querySelector(".fault")?.scrollIntoView({ block: "nearest" }));
  },
};

/** @param {Link} link */
function address(link) {
  return location.pathname + writeLink(forSharing(link));
}

/** What the history keeps beside the address, with the plays that the address leaves out. @param {Link} link @param {Notes} notes */
function stateOf({ puzzle, plays, at }, notes) {
  return puzzle ? { ...notes, unshared: { plays, at } } : notes;
}

/** A new screen is drawn at once, even under a finger, so that no tap reaches a closed one. @param {Link} link @param {Arrival} arrival */
function show(link, arrival) {
  screen?.close();
  const Screen = link.editing ? Editor : link.me ? RealGame : OpenGame;
  screen = new Screen(link, host, { ...arrival, before: screen });
  sharing = new Sharing(location.origin + address(link), host.draw);
  if (arrival.fault) host.reveal();
  else draw();
}

function draw() {
  if (!screen) return;
  const header = headerView(screen.link, host, sharing, () => {
    switchLanguage();
    declareLanguage();
    draw();
  });
  const main =
    screen instanceof Editor
      ? editorView(screen)
      : screen instanceof RealGame
        ? realGameView(screen)
        : openGameView(screen);
  taps.watch(() => patch(page, [header, main]));
  setTabStops(page);
}

function declareLanguage() {
  document.documentElement.lang = text.tag;
  document.title = `${text.title} · shedsolve`;
}

function showAddress() {
  const { link, fault } = readLink(location.search);
  const { unshared, ...notes } = history.state ?? {};
  show({ ...link, ...unshared }, { fault, notes });
}

page.addEventListener("keydown", moveWithArrows);
page.addEventListener("keydown", ignoreHeldEnter);
addEventListener("popstate", showAddress);
declareLanguage();
showAddress();
