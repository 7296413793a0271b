import { writeLink } from "../model/link.js";
import { text } from "../text/language.js";
import { button, html } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Link } from "../model/link.js" */
/** @import { Sharing } from "../model/sharing.js" */

/** @param {Link} link @param {Sharing} sharing @param {() => void} dealAnew @param {() => void} switchLanguage */
export function headerView(link, sharing, dealAnew, switchLanguage) {
  const logo = html("img", { src: "icon.svg", alt: "", width: 28, height: 28 });
  const { label } = text.share;
  return html(
    "header",
    { "data-scene": link.editing ? "editor" : writeLink(link) },
    html("h1", {}, html("a", { href: "./" }, logo, "shedsolve"), html("span.tagline", {}, text.title)),
    !link.editing &&
      button(".quiet.share", () => sharing.share(), { "aria-label": label }, icon("share"), html("span", {}, label)),
    html("div.shared", { role: "status" }, sharedView(sharing)),
    !link.editing && button(".quiet", dealAnew, {}, link.me ? text.newGame : text.newDeal),
    button(".quiet", switchLanguage, { lang: text.other.tag }, text.other.name),
  );
}

/** @param {Sharing} sharing */
function sharedView(sharing) {
  const { outcome, url } = sharing;
  if (!outcome) return undefined;
  const field = {
    value: url,
    readonly: true,
    "aria-label": text.share.link,
    onclick: (/** @type {any} */ event) => event.target.select(),
  };
  return [
    html("p", {}, text.share[outcome]),
    button(".plain", () => sharing.dismiss(), {}, text.share.dismiss),
    outcome === "shown" && html("input", { "data-key": url, ...field }),
  ];
}
