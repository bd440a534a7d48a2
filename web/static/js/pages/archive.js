import { call, isKnown, readAll } from "../api.js";
import { onceDealt } from "../dealing.js";
import { byId, element, fillWith } from "../dom.js";
import { dateText, dealFacts, deviceDate } from "../format.js";
import { _, gameNames, ngettext, query } from "../page.js";
import { startPage } from "../site.js";
import { link, list, muted, showMonths } from "../widgets.js";

const today = deviceDate();
const asked = query.get("date") ?? "";

let chosen = /^\d{4}-\d\d-\d\d$/.test(asked) && Date.parse(asked) ? asked : today;
/** @type {Map<string, any>} The player's results, by deal. */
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
  if (!isKnown()) return;
  for (const result of await readAll(
    `me/results?first_date=${first}&last_date=${last}&limit=200`,
  )) {
    results.set(result.deal, result);
  }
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
      click: () => showDay(date),
    },
    Number(date.slice(8)),
    wins > 0 &&
      element("small", { title: ngettext("{count} win", "{count} wins", wins) }, ` ✓${wins}`),
  );
}

/** @param {string} date */
async function showDay(date) {
  chosen = date;
  for (const cell of byId("month").querySelectorAll("button")) {
    cell.ariaPressed = String(cell.dataset.date === date);
  }
  const deals = element("div");
  fillWith(byId("day"), element("h2", {}, dateText(date, { dateStyle: "full" })), deals);
  const day = await onceDealt(deals, () => call("GET", `daily/${date}`)).catch(() => null);
  const row = (/** @type {any} */ deal) => [
    link(`/play/${deal.id}`, gameNames[deal.game]),
    ...dealFacts(deal, results.has(deal.id)),
  ];
  fillWith(
    deals,
    day ? list(day.deals, row) : muted(_("No deals were dealt on this day."), "p"),
    day && link(`/leaderboards?date=${date}`, _("Leaderboard")),
  );
}
