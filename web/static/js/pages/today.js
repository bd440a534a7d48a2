// It shows at once what the device has, and again whenever that changes.

import { onceDealt } from "../dealing.js";
import { dealsOn, keepDay, keptDeal, keptDeals } from "../device/deals.js";
import { keptGame, keptGames } from "../device/games.js";
import { hasWon, keptStanding } from "../device/standing.js";
import { remember, watch } from "../device/storage.js";
import { byId, element, fillWith, within } from "../dom.js";
import { clockTime, dateText, dealFacts, dealTitle, momentText } from "../format.js";
import { _, ngettext } from "../page.js";
import { call, retry } from "../server/api.js";
import { connection, serverNow } from "../server/http.js";
import { emptyOutbox, waitingWins } from "../server/outbox.js";
import { doWithout } from "../server/problems.js";
import { inDeviceZone, isKnown } from "../server/session.js";
import { layInSupplies } from "../server/supplies.js";
import { startAtOnce } from "../site.js";
import { showStreak } from "../streak.js";
import { showTable } from "../tiles.js";
import { deadlineOf, deviceDate, endOf } from "../time.js";
import { link, list, muted } from "../widgets.js";

const MOST_UNFINISHED = 5; // but with no connection, this page is the only way to the rest
const ON_ITS_WAY_MS = 60_000; // a game that was left just now may be saved after its list is read
const OTHER_TABS_TURN_MS = 2000;
const TILES = document.querySelectorAll(".tile[data-game]").length;

/** The device's idea of today, until the server has given its own. It ends by the device's clock. */
let today = { date: deviceDate(), endsAt: endOf(deviceDate()) };

startAtOnce(async () => {
  for (const kind of ["standing", "win:"]) watch(kind, show);
  watch("token", fetchStanding);
  watch("win:", followWins);
  show();
  countDown();
  await fetchAll();
});

/** A win may have landed, or be from a tab that is closed before it can send it. */
function followWins() {
  if (waitingWins().length) setTimeout(emptyOutbox, OTHER_TABS_TURN_MS);
  else fetchStanding();
}

async function fetchAll() {
  await Promise.all([fetchDay(), fetchStanding()]);
  await layInSupplies(today.date, keptStanding().unfinished).catch(doWithout);
}

async function fetchDay() {
  // A failure changes what is shown too.
  const request = () => inDeviceZone((tz) => call("GET daily", { tz })).finally(show);
  const isKept = dealsOn(today.date).length === TILES;
  const day = await (isKept ? retry(request) : onceDealt(byId("dealing"), request));
  keepDay(day);
  today = { date: day.date, endsAt: Date.parse(day.next_at) - connection.serverAhead };
  show();
}

async function fetchStanding() {
  const request = async () => {
    if (!isKnown()) return;
    const waiting = waitingWins().length;
    const [streaks, { results }] = await Promise.all([
      call("GET me/streaks", { days: 9 }),
      call("GET me/progress", { limit: 12 }),
    ]);
    // A win that has landed meanwhile may be missing from these, and asks again itself.
    if (waitingWins().length !== waiting) return;
    remember("standing", { streaks, unfinished: results, at: Date.now() });
  };
  await retry(request).catch(doWithout);
}

function show() {
  const { streaks } = keptStanding();
  const date = latestDate();
  const unfinished = unfinishedGames();
  byId("date").textContent = dateText(date, { weekday: "long", day: "numeric", month: "long" });
  for (const deal of dealsOn(date)) {
    const isBegun = unfinished.some((game) => game.deal === deal.id);
    showDeal(deal, isBegun);
  }
  showStreak(streaks, today.date);
  fillWith(
    byId("due"),
    date !== today.date &&
      note(_("Today’s deals need a connection. These are the last ones kept.")),
    waitingNote(),
    ...streaks.due.filter((due) => due.date < today.date).map(dueNote),
  );
  const others = unfinished.filter((game) => game.date !== date);
  showUnfinished(connection.isLost ? others : others.slice(0, MOST_UNFINISHED));
}

/** Today, unless only an earlier day's deals are to be had. */
function latestDate() {
  if (!connection.isLost) return today.date;
  const dates = keptDeals().flatMap(({ date }) => (date && date <= today.date ? date : []));
  return dates.sort().findLast((date) => dealsOn(date).length === TILES) ?? today.date;
}

/**
 * @param {Api.Deal} deal
 * @param {boolean} isBegun
 */
function showDeal(deal, isBegun) {
  const tile = within(document, `.tile[data-game="${deal.game}"]`, HTMLAnchorElement);
  tile.href = `/play/${deal.id}`;
  tile.classList.toggle("is-won", hasWon(deal));
  showTable(tile, deal.piles);
  fillWith(within(tile, ".facts"), ...dealFacts(deal, hasWon(deal)), isBegun && muted(_("Begun")));
}

/** The server's list, after those that it has yet to hear of. */
function unfinishedGames() {
  const { unfinished, at } = keptStanding();
  const known = unfinished.filter(({ deal }) => !keptGame(deal).win);
  const others = keptGames()
    .filter(({ moves, win }) => moves.length && !win)
    .filter(
      ({ isSaved, playedAt }) => connection.isLost || !isSaved || playedAt > at - ON_ITS_WAY_MS,
    )
    .filter(({ dealId }) => !known.some(({ deal }) => deal === dealId))
    .flatMap(({ dealId }) => keptDeal(dealId) ?? [])
    .map(({ id, game, date, number }) => ({ deal: id, game, date, number, percent: null }));
  return [...others, ...known];
}

/** @param {ReturnType<typeof unfinishedGames>} games */
function showUnfinished(games) {
  const rows = list(games, (game) => [
    link(`/play/${game.deal}`, dealTitle(game)),
    game.percent !== null && muted(`${game.percent}%`),
  ]);
  byId("unfinished").hidden = !games.length;
  fillWith(byId("unfinished-games"), rows);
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
    link(`/archive?date=${date}`, _("Play it now")),
  );
}

/** @param {import("../dom.js").Child[]} content */
function note(...content) {
  return element("p", { class: "note" }, ...content);
}

function countDown() {
  const left = (today.endsAt - Date.now()) / 1000;
  byId("next").textContent = _("Next in {time}", { time: clockTime(left) });
  // A reload also brings any new release.
  if (left < -3) location.reload();
  else setTimeout(countDown, 1000);
}
