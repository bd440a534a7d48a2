// What this device's player has been taught: each family of games, and the Neapolitan figures.

import { gameKinds } from "../page.js";
import { keptDeal } from "./deals.js";
import { keptGames } from "./games.js";
import { keptStanding } from "./standing.js";
import { recall, remember } from "./storage.js";

/** @typedef {Record<string, number | "done">} Lessons By topic, the step that has been reached. */

export const FIGURES = "figures";

/**
 * @param {string} slug
 * @returns {string[]} Its family comes first.
 */
export function topicsOf(slug) {
  const { family, deck } = gameKinds[slug];
  return deck === "italian" ? [family, FIGURES] : [family];
}

/** @param {string} slug */
export function needsLesson(slug) {
  return topicsOf(slug).some((topic) => stepReached(topic) !== "done");
}

/** @param {string} slug */
export function beginAgain(slug) {
  const begun = Object.fromEntries(topicsOf(slug).map((topic) => [topic, 0]));
  remember("lessons", { ...recall("lessons"), ...begun });
}

/**
 * Someone who has played before, and was never in the middle of this lesson, has no need of it.
 * @param {string} topic
 */
export function stepReached(topic) {
  const isOfTopic = (/** @type {string} */ slug) =>
    slug in gameKinds && topicsOf(slug).includes(topic);
  return recall("lessons")?.[topic] ?? (gamesPlayed().some(isOfTopic) ? "done" : 0);
}

/**
 * Another tab may have finished the lesson, and that stands.
 * @param {string} topic
 * @param {number | "done"} step
 */
export function noteStep(topic, step) {
  const lessons = recall("lessons");
  if (lessons?.[topic] !== "done") remember("lessons", { ...lessons, [topic]: step });
}

/** As far as this device knows, with no request. */
function gamesPlayed() {
  const { streaks, unfinished } = keptStanding();
  const begun = keptGames().filter(({ moves, win }) => moves.length || win);
  return [
    ...begun.flatMap(({ dealId }) => keptDeal(dealId)?.game ?? []),
    ...unfinished.map(({ game }) => game),
    ...Object.keys(streaks.games).filter((slug) => streaks.games[slug].best > 0),
  ];
}
