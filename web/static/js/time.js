// Waiting, and the calendar. A date is text, such as 2027-03-10, which no time zone shifts.

export const DAY_MS = 86_400_000;

export const deviceZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * For work that need not hold up the frame in which a card starts to move.
 * @param {() => unknown} work
 */
export function afterPaint(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/**
 * Wait for some work, but only so long. It then goes on behind the page.
 * @param {number} milliseconds
 * @param {Promise<unknown>} work
 */
export function atMost(milliseconds, work) {
  return Promise.race([work, pause(milliseconds)]);
}

/**
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/**
 * @param {string} first
 * @param {string} last
 */
export function datesFrom(first, last) {
  const length = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
  return Array.from({ length }, (_, days) => addDays(first, days));
}

export function deviceDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * When a date begins anywhere on Earth. Until then its deals are secret.
 * @param {string} date
 */
export function openingOf(date) {
  return Date.parse(`${date}T00:00+14:00`);
}

/**
 * When a date ends on this device.
 * @param {string} date
 */
export function endOf(date) {
  return Date.parse(`${addDays(date, 1)}T00:00`);
}

/**
 * A win counts for the streak if it arrives before noon on the next day.
 * @param {string} date
 */
export function deadlineOf(date) {
  return Date.parse(`${addDays(date, 1)}T12:00`);
}
