// Wiring: the address bar says which screen is open, and every change of state draws the page again.
import { Editor } from "./model/editor.js";
import { readLink, writeLink } from "./model/link.js";
import { OpenGame } from "./model/open-game.js";
import { RealGame } from "./model/real-game.js";
import { switchLanguage, text } from "./text/language.js";
import { patch } from "./view/dom.js";
import { editorView } from "./view/editor.js";
import { headerView } from "./view/header.js";
import { moveWithArrows, setTabStops } from "./view/keyboard.js";
import { openGameView } from "./view/open-game.js";
import { realGameView } from "./view/real-game.js";
import { TapGuard } from "./view/taps.js";

/** @import { Arrival, Host, Link } from "./model/link.js" */

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const taps = new TapGuard(page);

/** @type {Editor | OpenGame | RealGame | undefined} */
let screen;

/** @type {Host} */
const host = {
  draw: () => taps.afterTap(draw),
  go(link, notes = {}) {
    history.pushState(notes, "", address(link));
    show(link, { notes });
    // The new verdict is at the top. The tools keep the focus, as they are often pressed again.
    if (!document.activeElement?.closest(".toolbar")) page.querySelector("h2")?.focus({ preventScroll: true });
    taps.watch(() => scrollTo(0, 0));
  },
  replace(link, fault) {
    history.replaceState({}, "", address(link));
    show(link, { fault });
  },
  remember(link, notes) {
    history.replaceState(notes, "", address(link));
  },
  reveal() {
    draw();
    taps.watch(() => page.querySelector(".fault")?.scrollIntoView({ block: "nearest" }));
  },
};

/** @param {Link} link */
function address(link) {
  return location.pathname + writeLink(link);
}

/** A new screen is drawn at once, even under a finger, so that no tap reaches a closed one. @param {Link} link @param {Arrival} arrival */
function show(link, arrival) {
  screen?.close();
  const Screen = link.editing ? Editor : link.me ? RealGame : OpenGame;
  screen = new Screen(link, host, { ...arrival, before: screen });
  if (arrival.fault) host.reveal();
  else draw();
}

function draw() {
  if (!screen) return;
  const header = headerView(screen.link, host, () => {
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
  show(link, { fault, notes: history.state ?? {} });
}

page.addEventListener("keydown", moveWithArrows);
addEventListener("popstate", showAddress);
declareLanguage();
showAddress();
