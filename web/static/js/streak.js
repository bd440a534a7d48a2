// The panel with a player's streak and their last seven days.

import { byId, element, fillWith, icon } from "./dom.js";
import { dateText } from "./format.js";
import { _, ngettext } from "./page.js";
import { addDays } from "./time.js";

/**
 * @param {Api.Streaks} streaks
 * @param {string} today
 */
export function showStreak({ current, freezes, calendar }, today) {
  const days = [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
    const date = addDays(today, offset);
    const state = calendar.find((day) => day.date === date)?.state;
    return dayMark(date, state ?? (offset ? "missed" : "due"));
  });
  fillWith(byId("week"), ...days);
  byId("streak").textContent = String(current);
  byId("streak-unit").textContent = ngettext("day in a row", "days in a row", current);
  byId("freezes").textContent = ngettext("{count} freeze", "{count} freezes", freezes);
}

/**
 * @param {string} date
 * @param {Api.CalendarDay["state"]} state
 */
function dayMark(date, state) {
  const states = {
    won: _("Won"),
    due: _("Still due"),
    frozen: _("Frozen"),
    pardoned: _("Pardoned"),
    missed: _("Not won"),
  };
  const letter = element("span", { "aria-hidden": "true" }, dateText(date, { weekday: "narrow" }));
  const label = `${dateText(date, { weekday: "long" })}: ${states[state]}`;
  const sign = state === "frozen" ? icon("freeze") : state === "won" ? icon("check") : letter;
  return element(
    "li",
    { class: `day ${state}`, title: label },
    sign,
    element("span", { class: "unseen" }, label),
  );
}
