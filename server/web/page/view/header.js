import { nextDeal } from "../model/examples.js";
import { writeLink } from "../model/link.js";
import { text } from "../text/language.js";
import { button, html } from "./dom.js";

/** @import { Host, Link } from "../model/link.js" */

/** @param {Link} link @param {Host} host @param {() => void} switchLanguage */
export function headerView(link, host, switchLanguage) {
  const logo = html("img", { src: "icon.svg", alt: "", width: 28, height: 28 });
  return html(
    "header",
    { "data-scene": link.editing ? "editor" : writeLink(link) },
    html("h1", {}, html("a", { href: "./" }, logo, "shedsolve"), html("span.tagline", {}, text.title)),
    !link.editing && button(".quiet", () => host.go(nextDeal(link)), {}, text.newDeal),
    button(".quiet", switchLanguage, { lang: text.other.tag }, text.other.name),
  );
}
