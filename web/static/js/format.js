// Dates, times and names of things, in the player's language.

import { element, icon } from "./dom.js";
import { _, gameNames, language } from "./page.js";

/** @param {number | null} seconds */
export function clockTime(seconds) {
  if (seconds === null) return "–";
  const whole = Math.max(0, Math.round(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

/**
 * @param {string} date A calendar date, which no time zone shifts.
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dateText(date, parts = { day: "numeric", month: "long" }) {
  return new Date(date).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}

/** @param {string | number} instant */
export function momentText(instant) {
  return new Date(instant).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} moves */
export function overParText(moves) {
  return `${moves > 0 ? "+" : ""}${moves}`;
}

/** @param {Api.DifficultyEnum | null} difficulty */
export function levelText(difficulty) {
  return difficulty && { easy: _("Easy"), medium: _("Medium"), hard: _("Hard") }[difficulty];
}

/** @param {{date?: string | null, number?: number | null, fair?: boolean | null}} deal */
export function whichDeal({ date, number, fair }) {
  if (date) return dateText(date);
  if (number) return _("No. {number}", { number });
  return fair ? _("Fair deal") : _("Free play");
}

/** @param {{game: string, date?: string | null, number?: number | null}} deal */
export function dealTitle(deal) {
  return `${gameNames[deal.game]} · ${whichDeal(deal)}`;
}

export function wonBadge() {
  return element("span", { class: "badge" }, icon("check"), _("Won"));
}

/**
 * @param {Api.Deal} deal
 * @param {boolean} isWon
 */
export function dealFacts({ difficulty, fair, par }, isWon) {
  return [
    element("span", { class: `level ${difficulty}` }, levelText(difficulty)),
    fair && element("span", { class: "fair" }, _("Fair")),
    par !== null && element("span", { class: "muted" }, _("Par {par}", { par })),
    isWon && wonBadge(),
  ];
}
