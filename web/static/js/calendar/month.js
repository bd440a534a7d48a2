// The archive's month, in which a day is chosen.

import { byId, element, enable, fillWith } from "../dom.js";
import { dateText } from "../format.js";
import { addDays, datesFrom } from "../time.js";
import { datesOf, weekdayOf } from "./dates.js";
import { stopAt } from "./keys.js";
import { dayCell, markOfPlayed } from "./marks.js";

/** @import {Offer} from "./dates.js" */

const A_MONDAY = "2024-01-01";

/**
 * @param {string} month
 * @param {Offer} offer
 * @param {Api.PlayedDay[]} days
 * @param {(date: string) => void} choose
 */
export function showMonth(month, offer, days, choose) {
  const dates = datesOf(month);
  const cells = dates.map((date) => {
    const mark = markOfPlayed(days.find((day) => day.date === date));
    const attributes = { disabled: !offer.dates.has(date), click: () => choose(date) };
    const cell = dayCell("button", date, mark, attributes);
    cell.prepend(element("span", { "aria-hidden": "true" }, Number(date.slice(8))));
    return cell;
  });
  cells[0].style.gridColumn = String(weekdayOf(dates[0]) + 1);
  const heads = datesFrom(A_MONDAY, addDays(A_MONDAY, 6)).map((date) =>
    element(
      "span",
      { class: "muted", "aria-hidden": "true" },
      dateText(date, { weekday: "short" }),
    ),
  );
  fillWith(byId("month"), ...heads, ...cells);
  byId("month-name").textContent = dateText(dates[0], { month: "long", year: "numeric" });
  enable("earlier", month !== offer.months.at(0));
  enable("later", month !== offer.months.at(-1));
}

/**
 * Gives the day at which Tab now stops.
 * @param {string} date It may be in another month.
 */
export function showChosen(date) {
  for (const cell of byId("month").querySelectorAll("button")) {
    cell.setAttribute("aria-pressed", String(cell.dataset.date === date));
  }
  return stopAt(byId("month"), date);
}
