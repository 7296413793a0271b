// The language in use: the browser's, until the user picks the other.
import { keep, recall } from "../model/storage.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

const preferred = [recall("localStorage", "language") ?? "", ...navigator.languages].find((tag) =>
  /^(en|zh)\b/i.test(tag),
);

export let text = preferred?.toLowerCase().startsWith("zh") ? zh : en;

export function switchLanguage() {
  text = text === en ? zh : en;
  keep("localStorage", "language", text.tag);
}

/** @param {Record<string, string>} names @param {string} key */
function nameIn(names, key) {
  return Object.hasOwn(names, key) ? names[key] : key;
}

/** @param {string} kind */
export function kindName(kind) {
  return nameIn(text.kinds, kind);
}

/** @param {string} rules */
export function rulesName(rules) {
  return nameIn(text.rules, rules);
}
