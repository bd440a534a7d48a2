// An achievement as a link to its page. The API's words are English, and the page's catalog has them.

import { element, fillWith, svgElement } from "../dom.js";
import { _, ngettext, pathTo, pgettext } from "../page.js";
import { progressBar } from "./progress-bar.js";

const MOST_MEDALS = 3;

/** @type {Promise<unknown> | undefined} */
let styles;

/** Only now, since most visits to a table show no medal. */
export function loadStyles() {
  styles ??= new Promise((resolve) => {
    const { href } = new URL("../../css/achievements.css", import.meta.url);
    const done = () => resolve(null);
    document.head.append(element("link", { rel: "stylesheet", href, load: done, error: done }));
  });
  return styles;
}

/**
 * However many there are, they share one card.
 * @param {Api.Achievement[]} earned
 */
export function newsCard(earned) {
  const [first] = earned;
  if (!first) return null;
  return element(
    "a",
    { class: "achievement is-new", href: pathTo(`/achievements#${first.key}`) },
    element("span", { class: "medals" }, ...earned.slice(0, MOST_MEDALS).map(medal)),
    element(
      "div",
      {},
      element("small", {}, ngettext("New achievement", "{count} new achievements", earned.length)),
      ...earned.map((one) => element("strong", {}, translated(one.name))),
      earned.length === 1 && element("p", {}, translated(first.description)),
    ),
  );
}

/**
 * @param {Api.Achievement} achievement
 * @param {number} progress
 */
export function nextCard(achievement, progress) {
  return element(
    "a",
    { class: "achievement is-next", href: pathTo("/achievements") },
    medal(achievement),
    element(
      "div",
      {},
      element("small", {}, _("Next achievement")),
      element("strong", {}, translated(achievement.name)),
      element("p", {}, translated(achievement.description)),
      element("div", { class: "how-far" }, ...progressBar(progress, achievement.goal)),
    ),
  );
}

/** @param {Api.Achievement} achievement */
function medal({ kind, metal, goal }) {
  const sheet = new URL("../../icons/medals.svg", import.meta.url);
  const parts = ["disc", kind].map((id) => svgElement("use", { href: `${sheet}#${id}` }));
  const picture = fillWith(svgElement("svg", { viewBox: "0 0 64 64" }), ...parts);
  return element(
    "span",
    { class: `medal ${metal}`, "data-goal": goal, "aria-hidden": "true" },
    picture,
  );
}

/** @param {string} text */
function translated(text) {
  return pgettext("achievement", text);
}
