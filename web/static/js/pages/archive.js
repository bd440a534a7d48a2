import { leaveWayBack, query } from "../address.js";
import { onceDealt } from "../dealing.js";
import { byId, element, fillWith } from "../dom.js";
import { dateText, dealFacts } from "../format.js";
import { _, gameNames, ngettext } from "../page.js";
import { call, readAll, readOwn } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { startPage } from "../site.js";
import { deviceDate } from "../time.js";
import { link, list, muted, showMonths } from "../widgets.js";

const today = deviceDate();
const asked = query.get("date") ?? "";

let chosen = /^\d{4}-\d\d-\d\d$/.test(asked) && Date.parse(asked) ? asked : today;
/** @type {Map<string, Api.Result>} The player's results, by deal. */
const results = new Map();

startPage(async () => {
  await Promise.all([showMonths(today, dayCell, loadWins), loadWins(chosen, chosen)]);
  await showDay(chosen);
});

/**
 * @param {string} first
 * @param {string} last
 */
async function loadWins(first, last) {
  const dates = { first_date: first, last_date: last, limit: 200 };
  const wins = await readAll((cursor) => readOwn("GET me/results", { ...dates, cursor }));
  for (const result of wins) results.set(result.deal, result);
}

/** @param {string} date */
function dayCell(date) {
  const wins = [...results.values()].filter((result) => result.date === date).length;
  return element(
    "button",
    {
      class: wins ? "day won" : "day",
      disabled: date > today,
      "data-date": date,
      "aria-pressed": String(date === chosen),
      click: () => void showDay(date),
    },
    Number(date.slice(8)),
    wins > 0 &&
      element("small", { title: ngettext("{count} win", "{count} wins", wins) }, ` ✓${wins}`),
  );
}

/** @param {string} date */
async function showDay(date) {
  chosen = date;
  leaveWayBack(`/archive?date=${date}`);
  for (const cell of byId("month").querySelectorAll("button")) {
    cell.setAttribute("aria-pressed", String(cell.dataset.date === date));
  }
  const deals = element("div");
  fillWith(byId("day"), element("h2", {}, dateText(date, { dateStyle: "full" })), deals);
  const day = await onceDealt(deals, () => call("GET daily/{date}", { date })).catch(doWithout);
  const row = (/** @type {Api.Deal} */ deal) => [
    link(`/play/${deal.id}`, gameNames[deal.game]),
    ...dealFacts(deal, results.has(deal.id)),
  ];
  fillWith(
    deals,
    day ? list(day.deals, row) : muted(_("No deals were dealt on this day."), "p"),
    day && link(`/leaderboards?date=${date}`, _("Leaderboard")),
  );
}
