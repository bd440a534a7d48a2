// The address says what is shown: `date` is the chosen day, and `month` any other that is open.

import { leaveWayBack } from "../address.js";
import { datesOf, monthOf, Offer } from "../calendar/dates.js";
import { followKeys, stopAt } from "../calendar/keys.js";
import { explained, legend, markOfPlayed } from "../calendar/marks.js";
import { showChosen, showMonth } from "../calendar/month.js";
import { onceDealt } from "../dealing.js";
import { byId, element, fillWith, icon, onClick } from "../dom.js";
import { dateText, dealFacts } from "../format.js";
import { _, gameNames, pathTo } from "../page.js";
import { call, read, readOwn } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { inDeviceZone } from "../server/session.js";
import { startPage } from "../site.js";
import { link, list } from "../widgets.js";

/** @typedef {{date: string, month: string}} Place */

/** @type {Offer} */
let offer;
/** @type {Place} What is on the page, which follows the address once its days have come. */
const shown = { date: "", month: "" };
/** @type {Map<string, Promise<Api.PlayedDay[]>>} */
const daysByMonth = new Map();

startPage(async () => {
  offer = new Offer((await inDeviceZone((tz) => read("GET archive", { tz }))).spans);
  const asked = new URLSearchParams(location.search).get("date");
  byId("not-offered").hidden = !asked || offer.dates.has(asked);
  fillWith(byId("legend"), legend());
  onClick({ earlier: () => turn(-1), later: () => turn(1) });
  followKeys(byId("month"), { across: 1, down: 7 }, walk);
  addEventListener("popstate", show);
  await (location.search ? goTo(here(), "replaceState") : show());
});

/** @returns {Place} The address, as far as the archive has what it asks for. */
function here() {
  const query = new URLSearchParams(location.search);
  const date = offer.nearest(query.get("date") ?? "");
  const month = offer.months.find((month) => month === query.get("month"));
  return { date, month: month ?? monthOf(date) };
}

/** Back goes from one chosen day to the one before, and not through every month between. */
function usualStep() {
  const { date, month } = here();
  return month === monthOf(date) ? "pushState" : "replaceState";
}

/**
 * @param {Place} place
 * @param {"pushState" | "replaceState"} step
 */
function goTo({ date, month }, step = usualStep()) {
  const query = month === monthOf(date) ? `date=${date}` : `date=${date}&month=${month}`;
  history[step](null, "", pathTo(`/archive?${query}`));
  return show();
}

/** @param {string} date */
function choose(date) {
  byId("not-offered").hidden = true;
  if (date !== here().date) goTo({ date, month: monthOf(date) });
}

/** @param {-1 | 1} way Months without deals are passed over. */
function turn(way) {
  const { date, month } = here();
  const next = offer.months[offer.months.indexOf(month) + way];
  if (next) goTo({ date, month: next });
}

/**
 * @param {string} from
 * @param {number} days
 */
async function walk(from, days) {
  const date = offer.step(from, days);
  if (monthOf(date) !== here().month) await goTo({ ...here(), month: monthOf(date) });
  stopAt(byId("month"), date).focus();
}

async function show() {
  leaveWayBack();
  const [{ date, month }, address] = [here(), location.href];
  const [inMonth, aroundDate] = await Promise.all([daysOf(month), daysOf(monthOf(date))]);
  if (address !== location.href) return;
  const focused = document.activeElement;
  if (month !== shown.month) showMonth(month, offer, inMonth, choose);
  const stop = showChosen(date);
  if (!focused?.isConnected || focused.matches(":disabled")) stop.focus();
  const played = aroundDate.find((day) => day.date === date);
  if (date !== shown.date) showDay(date, played);
  Object.assign(shown, { date, month });
}

/** @param {string} month */
function daysOf(month) {
  const range = { first_date: `${month}-01`, last_date: datesOf(month).at(-1) };
  const days =
    daysByMonth.get(month) ?? readOwn("GET me/calendar", range).then((own) => own?.days ?? []);
  daysByMonth.set(month, days);
  return days;
}

/**
 * @param {string} date
 * @param {Api.PlayedDay | undefined} played
 */
async function showDay(date, played) {
  const [mark, deals] = [markOfPlayed(played), element("div")];
  fillWith(
    byId("day"),
    element("h2", {}, dateText(date, { dateStyle: "full" })),
    mark.kind !== "blank" && element("p", { class: "day-state" }, ...explained(mark)),
    deals,
  );
  const day = await onceDealt(deals, () => call("GET daily/{date}", { date })).catch(doWithout);
  const row = (/** @type {Api.Deal} */ deal) => [
    link(pathTo(`/play/${deal.id}`), gameNames[deal.game]),
    ...dealFacts(deal, Boolean(played?.games.includes(deal.game))),
    played?.late_games.includes(deal.game) &&
      element("span", { class: "badge" }, icon("clock"), " ", _("Won late")),
  ];
  fillWith(
    deals,
    list(day?.deals ?? [], row, _("No deals were dealt on this day.")),
    day && link(pathTo(`/leaderboards?date=${date}`), _("Leaderboard")),
  );
}
