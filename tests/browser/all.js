// Every test of the page in one process, so that they share one server and one browser.
// To run some of them: node --test-name-pattern='double tap' tests/browser/all.js
import { after } from "node:test";
import { stop } from "./harness.js";
import "./link.test.js";
import "./words.test.js";
import "./entering.test.js";
import "./playing.test.js";
import "./tapping.test.js";
import "./waiting.test.js";
import "./real-game.test.js";
import "./joining.test.js";
import "./computer.test.js";
import "./record.test.js";
import "./pictures.test.js";
import "./walk.test.js";
import "./access.test.js";

after(stop);
