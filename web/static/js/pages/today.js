// It shows at once what the device has, and again whenever that changes. Its parts are in ../today.

import { onceDealt } from "../dealing.js";
import { dayOf, isPlayedElsewhere } from "../device/day.js";
import { dealsOn, keepDay, keptDeals } from "../device/deals.js";
import { amendStanding, keptStanding } from "../device/standing.js";
import { watch } from "../device/storage.js";
import { share } from "../dialogs.js";
import { byId, onClick } from "../dom.js";
import { clockTime, dateText } from "../format.js";
import { _, dailyGames, siteAddress } from "../page.js";
import { askToSecure } from "../securing.js";
import { call, retry } from "../server/api.js";
import { connection } from "../server/http.js";
import { emptyOutbox, waitingWins } from "../server/outbox.js";
import { doWithout } from "../server/problems.js";
import { inDeviceZone, isKnown } from "../server/session.js";
import { layInSupplies } from "../server/supplies.js";
import { dayText } from "../sharing-day.js";
import { startAtOnce } from "../site.js";
import { deviceDate, endOf } from "../time.js";
import { showDailies } from "../today/dailies.js";
import { showLead } from "../today/lead.js";
import { showNotes } from "../today/notes.js";
import { showProgress } from "../today/progress.js";
import { showStreak } from "../today/streak.js";
import { showUnfinished } from "../today/unfinished.js";

const OTHER_TABS_TURN_MS = 2000;

/** The device's idea of today, until the server has given its own. It ends by the device's clock. */
let today = { date: deviceDate(), endsAt: endOf(deviceDate()) };

startAtOnce(async (chores) => {
  for (const kind of ["standing", "win:", "game:"]) watch(kind, show);
  watch("token", fetchStanding);
  watch("win:", followWins);
  document.addEventListener("visibilitychange", show);
  onClick({ "share-day": shareDay, "share-crown": shareDay });
  show();
  countDown();
  await fetchAll(chores);
});

/** A win may have landed, or be from a tab that is closed before it can send it. */
function followWins() {
  if (waitingWins().length) setTimeout(emptyOutbox, OTHER_TABS_TURN_MS);
  else fetchStanding();
}

/** @param {Promise<unknown>} chores */
async function fetchAll(chores) {
  const standing = fetchStanding();
  if (isKnown() || waitingWins().length) {
    import("../achievements/notes.js").then(
      ({ showAchievement }) =>
        showAchievement(byId("achievement"), Promise.all([chores, standing])),
      () => {}, // with no connection, the page does without it
    );
  }
  await Promise.all([fetchDay(), standing]);
  await layInSupplies(today.date, keptStanding().unfinished).catch(doWithout);
}

async function fetchDay() {
  // A failure changes what is shown too.
  const request = () => inDeviceZone((tz) => call("GET daily", { tz })).finally(show);
  const day = await (isWhole(today.date) ? retry(request) : onceDealt(byId("dealing"), request));
  keepDay(day);
  today = { date: day.date, endsAt: Date.parse(day.next_at) - connection.serverAhead };
  show();
}

async function fetchStanding() {
  const request = async () => {
    if (!isKnown()) return;
    const waiting = waitingWins().length;
    const [streaks, { results, racing }] = await Promise.all([
      call("GET me/streaks", { days: 9 }),
      call("GET me/progress", { limit: 12 }),
    ]);
    if (racing) followRaces();
    else byId("racing").replaceChildren();
    if (streaks.has_clubmates) followClubmates();
    // A win that has landed meanwhile may be missing from these, and asks again itself.
    if (waitingWins().length !== waiting) return;
    amendStanding({ streaks, unfinished: results, at: Date.now() });
    if (!isPlayedElsewhere(streaks, today.date)) return;
    amendStanding({ day: await call("GET me/days/{date}", { date: today.date }) });
  };
  await retry(request).catch(doWithout);
  const question = await askToSecure(keptStanding().streaks.current).catch(doWithout);
  if (question) byId("securing").append(question);
}

function followRaces() {
  import("../today/races.js").then(
    ({ showRaces }) => retry(showRaces).catch(doWithout),
    () => {}, // with no connection there is no race to go back to
  );
}

function followClubmates() {
  import("../today/clubmates.js").then(
    ({ showClubmates }) => showClubmates(today.date).catch(doWithout),
    () => {}, // with no connection, the page does without them
  );
}

function show() {
  const { streaks } = keptStanding();
  const day = dayOf(latestDate());
  byId("date").textContent = dateText(day.date, { weekday: "long", day: "numeric", month: "long" });
  showLead(day);
  showProgress(day, streaks);
  showStreak(streaks, today.date);
  showNotes(streaks, today.date, day.date);
  showDailies(day);
  showUnfinished(day.date);
}

function shareDay() {
  return share(dayText(dayOf(latestDate()), siteAddress));
}

/** Today, unless only an earlier day's deals are to be had. */
function latestDate() {
  if (!connection.isLost) return today.date;
  const dates = keptDeals().flatMap(({ date }) => (date && date <= today.date ? date : []));
  return dates.sort().findLast(isWhole) ?? today.date;
}

/** @param {string} date */
function isWhole(date) {
  return dealsOn(date).length === dailyGames.length;
}

function countDown() {
  const left = (today.endsAt - Date.now()) / 1000;
  byId("next").textContent = _("Next in {time}", { time: clockTime(left) });
  // A reload also brings any new release.
  if (left < -3) location.reload();
  else setTimeout(countDown, 1000);
}
