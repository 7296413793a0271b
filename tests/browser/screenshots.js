// Takes the pictures in docs/images: node tests/browser/screenshots.js
// It needs pngquant, and the fonts of Debian's fonts-inter and fonts-noto-cjk.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { EXAMPLES } from "../../server/web/page/model/examples.js";
import { writeLink } from "../../server/web/page/model/link.js";
import { dealGame, letComputerPlay, settled, tap } from "./actions.js";
import { PHONE, STOPPED, stop, withPage } from "./harness.js";
import { withBids } from "./replies.js";

const FOLDER = new URL("../../docs/images/", import.meta.url);

const ENDGAME = writeLink(EXAMPLES.expert);
const REAL_GAME = "?A=2rR&B=355566778899TTJJ2&me=B&plays=34567";

const PICTURES = {
  "page.png": [ENDGAME, { viewport: { width: 1160, height: 1000 }, deviceScaleFactor: 1.5 }],
  "page-phone-zh.png": [ENDGAME, { ...PHONE, locale: "zh-CN", deviceScaleFactor: 2 }],
  "page-real-game.png": [REAL_GAME, { ...PHONE, colorScheme: "dark", deviceScaleFactor: 2 }],
};

/** @param {string} name @param {Buffer} picture */
function save(name, picture) {
  const compact = execFileSync("pngquant", ["--strip", "--nofs", "128", "-"], { input: picture });
  writeFileSync(new URL(name, FOLDER), compact);
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, [query, options]] of Object.entries(PICTURES)) {
  await withPage(options, async (page) => {
    await page.goto(`/${query}`);
    await settled(page);
    if (query === ENDGAME) await page.locator(".branches ul").waitFor();
    save(name, await page.screenshot());
  });
}
await withPage(PICTURES["page.png"][1], async (page) => {
  await page.goto("/?v=1&A=445R&B=3448T&rules=1");
  await settled(page);
  save("founding-blocks.png", await page.locator(".blocks").screenshot());
});
await withPage({ ...STOPPED, deviceScaleFactor: 2 }, async (page) => {
  await withBids(page);
  await dealGame(page, 7);
  await letComputerPlay(page);
  await tap(page.locator('[data-play="bid 3"]'));
  await letComputerPlay(page);
  await tap(page.locator(".move").first());
  await letComputerPlay(page);
  save("page-computer.png", await page.screenshot());
});
await stop();
