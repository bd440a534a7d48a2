// The last year as a heat map, with a column for each week. A day leads to the archive.

import { weekdayOf } from "../calendar/dates.js";
import { followKeys, stopAt } from "../calendar/keys.js";
import { dayCell, legend, markOfPlayed } from "../calendar/marks.js";
import { byId, element, fillWith } from "../dom.js";
import { dateText } from "../format.js";
import { _, pathTo } from "../page.js";
import { addDays, datesFrom } from "../time.js";
import { figure } from "../widgets.js";

/** @import {Offer} from "../calendar/dates.js" */

const WEEKS_BEFORE = 52;
const WINS_A_SHADE = 2;

/**
 * The Monday with which the map begins.
 * @param {string} today
 */
export function yearsStart(today) {
  return addDays(today, -weekdayOf(today) - 7 * WEEKS_BEFORE);
}

/**
 * @param {Api.PlayedDay[]} days
 * @param {Offer} offer
 */
export function showYear(days, offer) {
  const [map, dates] = [byId("year"), datesFrom(yearsStart(offer.today), offer.today)];
  const marks = new Map(days.map((day) => [day.date, markOfPlayed(day)]));
  const cells = dates.map((date) => {
    const mark = marks.get(date) ?? { kind: "blank" };
    const shade = { "data-shade": mark.wins && Math.ceil(mark.wins / WINS_A_SHADE) };
    if (offer.dates.has(date)) {
      return dayCell("a", date, mark, { ...shade, href: pathTo(`/archive?date=${date}`) });
    }
    // A screen reader is spared the dates of which there is nothing to say.
    return dayCell("span", date, mark, { "aria-hidden": mark.kind === "blank" && "true" });
  });
  const weeks = dates.flatMap((date, place) =>
    weekdayOf(date) ? cells[place] : [monthName(date), cells[place]],
  );
  fillWith(map, ...weeks);
  const weekdays = dates.slice(0, 7).map((date) => dateText(date, { weekday: "narrow" }));
  fillWith(byId("weekdays"), ...["", ...weekdays].map((name) => element("span", {}, name)));
  fillWith(byId("legend"), legend());
  showSums(dates.flatMap((date) => marks.get(date) ?? []));
  byId("year-section").hidden = false;
  map.scrollLeft = map.scrollWidth;
  stopAt(map, offer.today);
  followKeys(map, { across: 7, down: 1 }, (from, step) => {
    const date = offer.step(from, step);
    stopAt(map, date < dates[0] ? offer.step(addDays(dates[0], -1), 1) : date).focus();
  });
}

/**
 * What stands over a week: the name of a month that begins with it.
 * @param {string} monday
 */
function monthName(monday) {
  const name = Number(monday.slice(8)) <= 7 && dateText(monday, { month: "short" });
  return element("span", { class: "month-name", "aria-hidden": "true" }, name);
}

/** @param {import("../calendar/marks.js").Mark[]} marks */
function showSums(marks) {
  fillWith(
    byId("year-sums"),
    figure(_("Days won"), marks.filter((mark) => mark.wins).length),
    figure(_("Crowns"), marks.filter((mark) => mark.kind === "crowned").length),
  );
}
