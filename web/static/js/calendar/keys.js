// A calendar is one stop for Tab, and other keys move within it.

/**
 * @param {HTMLElement} calendar
 * @param {{across: number, down: number}} steps The days from a cell to the next, in each direction.
 * @param {(date: string, days: number) => unknown} go From the date that has the focus.
 */
export function followKeys(calendar, { across, down }, go) {
  /** @type {Record<string, number>} */
  const daysOf = {
    ArrowLeft: -across,
    ArrowRight: across,
    ArrowUp: -down,
    ArrowDown: down,
    PageUp: -28,
    PageDown: 28,
    Home: -Infinity,
    End: Infinity,
  };
  calendar.addEventListener("keydown", (event) => {
    const date = event.target instanceof HTMLElement && event.target.dataset.date;
    if (!date || !daysOf[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(date, daysOf[event.key]);
  });
}

/**
 * Make a date the calendar's stop, or else the last date that can be chosen.
 * @param {HTMLElement} calendar
 * @param {string} date
 */
export function stopAt(calendar, date) {
  /** @type {HTMLElement[]} */
  const cells = Array.from(calendar.querySelectorAll("a.day, button.day:enabled"));
  const stop = cells.find((cell) => cell.dataset.date === date) ?? cells[cells.length - 1];
  for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  return stop;
}
