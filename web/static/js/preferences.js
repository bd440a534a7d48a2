// The settings of this device. The server draws the page, so it gets theme and language by cookie.

import { recall, remember } from "./storage.js";

const YEAR = 365 * 24 * 3600;
const DEFAULTS = {
  onlyWinnable: true,
  difficulty: "",
  tapMoves: true,
  autoFinish: true,
  showClock: true,
  lessMotion: false,
};

/** @type {typeof DEFAULTS} */
export const preferences = { ...DEFAULTS, ...recall("preferences") };

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function prefer(name, value) {
  if (name === "theme" || name === "language") {
    const cookie = name === "theme" ? name : "django_language";
    // biome-ignore lint/suspicious/noDocumentCookie: the newer store is missing over plain HTTP
    document.cookie = `${cookie}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
    location.reload();
    return;
  }
  remember("preferences", Object.assign(preferences, { [name]: value }));
  applyMotion();
}

export function isStill() {
  return preferences.lessMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function applyMotion() {
  document.documentElement.toggleAttribute("data-still", isStill());
}
