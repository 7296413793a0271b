// Wiring: the address bar says which screen is open, and every change of state draws the page again.
import { Bidding } from "./model/bidding.js";
import { ComputerGame } from "./model/computer-game.js";
import { newDeal } from "./model/deal.js";
import { Editor } from "./model/editor.js";
import { nextDeal } from "./model/examples.js";
import { forSharing, readLink, unsharedOf, writeLink } from "./model/link.js";
import { OpenGame } from "./model/open-game.js";
import { RealGame } from "./model/real-game.js";
import { Sharing } from "./model/sharing.js";
import { switchLanguage, text } from "./text/language.js";
import { biddingView } from "./view/bidding.js";
import { computerGameView } from "./view/computer-game.js";
import { html, patch } from "./view/dom.js";
import { editorView } from "./view/editor.js";
import { headerView } from "./view/header.js";
import { ignoreHeldEnter, moveWithArrows, setTabStops } from "./view/keyboard.js";
import { openGameView } from "./view/open-game.js";
import { realGameView } from "./view/real-game.js";
import { TapGuard } from "./view/taps.js";

/** @import { Arrival, Host, Link, Notes } from "./model/link.js" */

/** Safari reads a file only once the user has agreed to save it. */
const SAVING_MS = 60_000;

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const taps = new TapGuard(page);

/** @type {Editor | OpenGame | RealGame | Bidding | undefined} */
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
  save(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: "text/plain" }));
    /** @type {HTMLElement} */ (html("a", { href, download: name })).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  },
};

/** @param {Link} link */
function address(link) {
  return location.pathname + writeLink(forSharing(link));
}

/** What the history keeps beside the address, with what that leaves out. @param {Link} link @param {Notes} notes */
function stateOf(link, notes) {
  return { ...notes, unshared: unsharedOf(link) };
}

/** @param {Link} link */
function screenFor({ editing, deal, highest, me }) {
  if (editing) return Editor;
  if (deal) return highest === null ? ComputerGame : Bidding;
  return me ? RealGame : OpenGame;
}

/** @param {NonNullable<typeof screen>} shown */
function viewOf(shown) {
  if (shown instanceof Editor) return editorView(shown);
  if (shown instanceof Bidding) return biddingView(shown);
  if (shown instanceof ComputerGame) return computerGameView(shown);
  return shown instanceof RealGame ? realGameView(shown) : openGameView(shown);
}

function dealAnew() {
  if (screen instanceof ComputerGame) screen.dealNext();
  else if (screen) host.go(screen instanceof Bidding ? newDeal(screen.link) : nextDeal(screen.link));
}

/** A new screen is drawn at once, even under a finger, so that no tap reaches a closed one. @param {Link} link @param {Arrival} arrival */
function show(link, arrival) {
  screen?.close();
  const Screen = screenFor(link);
  screen = new Screen(link, host, { ...arrival, before: screen });
  sharing = new Sharing(location.origin + address(link), host.draw);
  if (arrival.fault) host.reveal();
  else draw();
}

function draw() {
  if (!screen) return;
  const header = headerView(screen.link, sharing, dealAnew, () => {
    switchLanguage();
    declareLanguage();
    draw();
  });
  const main = viewOf(screen);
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
