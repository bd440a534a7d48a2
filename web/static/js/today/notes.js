// What the streak needs of the player: a connection, or a win of a date that is still due.

import { dayOf } from "../device/day.js";
import { keptDeal } from "../device/deals.js";
import { byId, element, fillWith } from "../dom.js";
import { dateText, momentText } from "../format.js";
import { _, ngettext, pathTo } from "../page.js";
import { serverNow } from "../server/http.js";
import { waitingWins } from "../server/outbox.js";
import { deadlineOf } from "../time.js";
import { link } from "../widgets.js";

/**
 * @param {Api.Streaks} streaks
 * @param {string} today
 * @param {string} shownDate
 */
export function showNotes(streaks, today, shownDate) {
  fillWith(
    byId("due"),
    shownDate !== today &&
      note(_("Today’s deals need a connection. These are the last ones kept.")),
    waitingNote(),
    ...streaks.due.filter(({ date }) => date < today && isAtStake(streaks, date)).map(dueNote),
  );
}

/**
 * Whether a streak runs up to this date and waits for its win. A newcomer has none to lose.
 * @param {Api.Streaks} streaks
 * @param {string} date
 */
function isAtStake({ calendar, current }, date) {
  const wonSince = calendar.filter((day) => day.date > date && day.state === "won");
  return current > wonSince.length && !dayOf(date).won;
}

function waitingNote() {
  const dealIds = new Set(waitingWins().map((win) => win.dealId));
  if (!dealIds.size) return null;
  const deadlines = [...dealIds].flatMap((id) => keptDeal(id)?.date ?? []).map(deadlineOf);
  const soonest = Math.min(...deadlines.filter((deadline) => deadline > serverNow()));
  return note(
    ngettext(
      "{count} win is waiting on this device to be sent.",
      "{count} wins are waiting on this device to be sent.",
      dealIds.size,
    ),
    soonest < Infinity &&
      ` ${_("For your streak, connect before {deadline}.", { deadline: momentText(soonest) })}`,
  );
}

/** @param {Api.DueDate} due */
function dueNote({ date, deadline }) {
  if (Date.parse(deadline) < serverNow()) return null;
  const values = { date: dateText(date), deadline: momentText(deadline) };
  return note(
    `${_("{date} still counts for your streak until {deadline}.", values)} `,
    link(pathTo(`/archive?date=${date}`), _("Play it now")),
  );
}

/** @param {import("../dom.js").Child[]} content */
function note(...content) {
  return element("p", { class: "note" }, ...content);
}
