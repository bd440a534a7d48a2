// Months, and the dates that the archive offers. A month is text, such as 2027-03.

import { addDays, DAY_MS, datesFrom } from "../time.js";

/** @param {string} date */
export function monthOf(date) {
  return date.slice(0, 7);
}

/** @param {string} month */
export function datesOf(month) {
  const first = `${month}-01`;
  return datesFrom(first, addDays(first, 30)).filter((date) => monthOf(date) === month);
}

/**
 * From 0 for a Monday.
 * @param {string} date
 */
export function weekdayOf(date) {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** The dates that have deals and have begun for the player. The last is today. */
export class Offer {
  /** @param {Api.Span[]} spans */
  constructor(spans) {
    this.dates = new Set(spans.flatMap((span) => datesFrom(span.first_date, span.last_date)));
    this.months = [...new Set([...this.dates].map(monthOf))];
    this.today = spans[spans.length - 1].last_date;
  }

  /** @param {string} date Today stands in for what is no date. */
  nearest(date) {
    const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
    const distance = (/** @type {string} */ other) => Math.abs(Date.parse(other) - time);
    const closer = (/** @type {string} */ best, /** @type {string} */ other) =>
      distance(other) < distance(best) ? other : best;
    return [...this.dates].reduce(closer, this.today);
  }

  /**
   * Some days on or back, and further over any that have no deals. It stops at the ends.
   * @param {string} date
   * @param {number} days
   */
  step(date, days) {
    const [target, dates] = [Date.parse(date) + days * DAY_MS, [...this.dates]];
    return days > 0
      ? (dates.find((other) => Date.parse(other) >= target) ?? this.today)
      : (dates.findLast((other) => Date.parse(other) <= target) ?? dates[0]);
  }
}
