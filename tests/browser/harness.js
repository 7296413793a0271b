// The real server and a real Chromium, each started once, and a page for each kind of device that the tests share.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };

/** A phone whose clock stands still until the test runs it on, and whose requests keep their own time limits. */
export const STOPPED = { ...PHONE, stopsClock: true };

/** How long a wait may last before a test fails. No test passes or fails by being quick. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  assert.ok(found, "no Chromium on PATH; install it, or name it in CHROMIUM");
  return found;
}

async function startServer() {
  const executable = process.env.SHEDSOLVE ?? fileURLToPath(new URL("../../build/shedsolve", import.meta.url));
  const flags = ["serve", "--port", "0", "--workers", "2", "--memory", "64"];
  const child = spawn(executable, flags, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => child.kill());
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), once(child, "exit")]);
  assert.match(String(line), /^listening on /, `${executable} did not start`);
  return { child, origin: line.replace("listening on ", "") };
}

/**
 * Even without a window Chromium loads its own address bar and toolbar, which slows every test.
 * This list replaces Playwright's, so it starts with those of its entries that bear on loading and taps.
 */
const UNUSED_FEATURES = [
  ...[
    "BoundaryEventDispatchTracksNodeRemoval",
    "DestroyProfileOnBrowserClose",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
  ],
  ...[
    "HttpsUpgrades",
    "PaintHolding",
    "RenderDocument",
    "Translate",
    "OptimizationHints",
    "MediaRouter",
    "DialMediaRouteProvider",
    "GlobalMediaControls",
    "LensOverlay",
  ],
  ...[
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIReloadButton",
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
  ],
];
const FLAGS = [
  "--disable-gpu",
  "--disable-gpu-compositing",
  "--disable-software-rasterizer",
  "--disable-quic",
  `--disable-features=${UNUSED_FEATURES}`,
];

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });

export const { origin } = server;

/** Asks the server as a program would. */
export async function ask(route, request) {
  const response = await fetch(`${origin}/${route}`, request && { method: "POST", body: JSON.stringify(request) });
  return response.json();
}

export async function stop() {
  await browser.close();
  server.child.kill();
}

/** Runs in the page. It gives each search all the time there is, so that a slow machine gets the same answers. */
function liftTimeLimits(patience) {
  const send = window.fetch;
  window.fetch = (url, options) => {
    const request = JSON.parse(options.body);
    return send(url, {
      ...options,
      body: JSON.stringify({ ...request, timeout_ms: request.timeout_ms > 1 ? patience : 1 }),
    });
  };
}

/** Runs in the page, for actions.js. The click of a touch may come some time after the finger has lifted. */
function watchTaps() {
  let onClick;
  addEventListener("pointerdown", () => (window.clicked = new Promise((resolve) => (onClick = resolve))), true);
  addEventListener("click", () => onClick?.(), true);
  window.look = () => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 500;
  };
}

/** Opens the page in a new profile. It notes if the page throws, breaks its Content-Security-Policy or asks anything of another origin. */
async function openTab({ stopsClock, ...options }) {
  const context = await browser.newContext({ baseURL: origin, locale: "en-US", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url().startsWith(`${origin}/`) || faults.push(`fetched ${request.url()}`));
  await page.exposeFunction("reportViolation", (directive) => faults.push(`broke the policy's ${directive}`));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => window.reportViolation(event.violatedDirective)),
  );
  await page.addInitScript(watchTaps);
  if (stopsClock) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
  } else await page.addInitScript(liftTimeLimits, PATIENCE_MS);
  await page.goto("/");
  return { page, faults };
}

/** Runs in the page, and leaves it as a newcomer finds it. */
function tidyUp() {
  history.pushState(null, "", "/");
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector('header [lang="en"]')?.click();
  for (const details of document.querySelectorAll("details")) details.open = false;
  document.activeElement.blur();
  sessionStorage.clear();
  localStorage.clear();
}

/** Starting a profile costs more than most tests, so these are kept. */
const tabs = new Map([PHONE, DESKTOP, STOPPED].map((device) => [device, undefined]));

/** Runs `steps` on the empty editor. A page on which a test has failed is not used again. */
export async function withPage(device, steps) {
  const tab = tabs.get(device) ?? (await openTab(device));
  const { page, faults } = tab;
  const isShared = tabs.has(device);
  if (isShared) tabs.set(device, undefined);
  try {
    await steps(page);
    if (isShared) await page.evaluate(tidyUp);
    await page.unrouteAll({ behavior: "ignoreErrors" });
    assert.deepEqual(faults, []);
    if (isShared) tabs.set(device, tab);
  } catch (error) {
    throw faults.length ? new Error(faults.join("\n"), { cause: error }) : error;
  } finally {
    if (!tabs.get(device)) await page.context().close();
  }
}
