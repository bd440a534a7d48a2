// The settings of this device. Theme and language are cookies, since they come before any module.

import { recall, remember } from "./storage.js";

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
  applyMotion();
}

/** @param {string} theme */
export function preferTheme(theme) {
  setCookie("theme", theme);
  document.documentElement.dataset.theme = theme;
}

/** @param {string} language */
export function preferLanguage(language) {
  setCookie("django_language", language);
}

export function isStill() {
  return preferences.lessMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A desktop's browser may have `vibrate` too, with nothing to shake. */
export function canBuzz() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

export function applyMotion() {
  document.documentElement.toggleAttribute("data-still", isStill());
}

/**
 * @param {string} name
 * @param {string} value
 */
function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the newer store is missing over plain HTTP
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
}
