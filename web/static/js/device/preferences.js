// The settings of this device. The language is a cookie, since the server needs it.

import { pathTo } from "../page.js";
import { recall, remember, watch } from "./storage.js";

const YEAR = 365 * 24 * 3600;
const DEFAULTS = {
  onlyWinnable: true,
  onlyFair: false,
  difficulty: /** @type {Api.DifficultyEnum | ""} */ (""),
  tapMoves: true,
  autoFinish: true,
  showClock: true,
  sound: true,
  buzz: true,
  lessMotion: false,
  // ../look.js has read the cookie in which it used to be kept. Node has no page.
  theme: globalThis.document?.documentElement.dataset.theme ?? "",
  fourColours: false,
  largeIndexes: false,
  leftHanded: false,
  back: "classic",
  felt: "green",
};

/** @typedef {typeof DEFAULTS} Preferences */

/** @type {Preferences} */
export const preferences = { ...DEFAULTS, ...recall("preferences") };

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function prefer(name, value) {
  remember("preferences", Object.assign(preferences, { [name]: value }));
}

/** From now on the page follows every change, whether it is made in this tab or in another. */
export function followPreferences() {
  const showMotion = () => document.documentElement.toggleAttribute("data-still", isStill());
  showMotion();
  watch("preferences", () => {
    Object.assign(preferences, DEFAULTS, recall("preferences"));
    showMotion();
    dispatchEvent(new CustomEvent("preferences", { detail: preferences }));
  });
}

/** @param {() => unknown} listener It runs once the page shows the change. */
export function onPreferences(listener) {
  addEventListener("preferences", listener);
}

/** As the page shows it, so that piles and styles agree. The admin's pages have no look. */
export function tableManner() {
  const { hand, indexes } = document.documentElement.dataset;
  return { leftHanded: hand === "left", largeIndexes: indexes === "large" };
}

/** @param {string} language */
export function preferLanguage(language) {
  // biome-ignore lint/suspicious/noDocumentCookie: the newer store is missing over plain HTTP
  document.cookie = `django_language=${language}; path=${pathTo("/")}; max-age=${YEAR}; samesite=lax`;
}

export function hasPreferredLanguage() {
  return /\bdjango_language=/.test(document.cookie);
}

export function isStill() {
  return preferences.lessMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A desktop's browser may have `vibrate` too, with nothing to shake. */
export function canBuzz() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}
