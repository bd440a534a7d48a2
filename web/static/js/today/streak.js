// The panel with a player's streak and their last seven days.

import { dayCell, markOf } from "../calendar/marks.js";
import { byId, element, fillWith } from "../dom.js";
import { dateText } from "../format.js";
import { ngettext } from "../page.js";
import { addDays, datesFrom } from "../time.js";

/**
 * @param {Api.Streaks} streaks
 * @param {string} today
 */
export function showStreak({ current, freezes, calendar, late }, today) {
  const days = datesFrom(addDays(today, -6), today).map((date) => {
    const day = calendar.find((day) => day.date === date);
    const mark = markOf(day, late.includes(date));
    return element(
      "li",
      {},
      element("span", { "aria-hidden": "true" }, dateText(date, { weekday: "narrow" })),
      // What the device has kept may be from before today.
      dayCell("span", date, !day && date === today ? { kind: "due" } : mark),
    );
  });
  fillWith(byId("week"), ...days);
  byId("streak").textContent = String(current);
  byId("streak-unit").textContent = ngettext("day in a row", "days in a row", current);
  byId("freezes").textContent = ngettext("{count} freeze", "{count} freezes", freezes);
}
