import { call, connection, deviceZone, isKnown, read } from "../api.js";
import { onceDealt } from "../dealing.js";
import { byId, element, fillWith, icon } from "../dom.js";
import { addDays, clockTime, dateText, dealFacts, dealTitle, momentText } from "../format.js";
import { _, ngettext } from "../page.js";
import { startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

const NO_STREAK = { current: 0, freezes: 0, due: [], calendar: [] };

startPage(async () => {
  const dayAt = (/** @type {string} */ route) => onceDealt(byId("due"), () => call("GET", route));
  const [day, streaks, unfinished] = await Promise.all([
    dayAt(`daily?tz=${encodeURIComponent(deviceZone)}`).catch(() => dayAt("daily")),
    isKnown() ? read("me/streaks?days=9").catch(() => NO_STREAK) : NO_STREAK,
    isKnown() && read("me/progress?limit=12").catch(() => null),
  ]);
  const calendar = new Map(streaks.calendar.map((/** @type {any} */ entry) => [entry.date, entry]));
  const saved = unfinished?.results ?? [];
  byId("date").textContent = dateText(day.date, { weekday: "long", day: "numeric", month: "long" });
  for (const deal of day.deals) {
    const begun = saved.find((/** @type {any} */ game) => game.deal === deal.id);
    showDeal(deal, calendar.get(day.date)?.games.includes(deal.game), begun);
  }
  showStreak(streaks, calendar, day.date);
  showDue(streaks.due.filter((/** @type {any} */ due) => due.date < day.date));
  showUnfinished(saved.filter((/** @type {any} */ game) => game.date !== day.date).slice(0, 5));
  countDown(Date.parse(day.next_at));
});

/**
 * @param {any} deal
 * @param {boolean} isWon
 * @param {unknown} begun
 */
function showDeal(deal, isWon, begun) {
  /** @type {any} */
  const tile = document.querySelector(`.tile[data-game="${deal.game}"]`);
  tile.href = `/play/${deal.id}`;
  tile.classList.toggle("is-won", Boolean(isWon));
  fillWith(
    tile.querySelector(".facts"),
    ...dealFacts(deal, isWon),
    Boolean(begun) && muted(_("Begun")),
  );
}

/**
 * @param {any} streaks
 * @param {Map<string, any>} calendar
 * @param {string} today
 */
function showStreak({ current, freezes }, calendar, today) {
  /** @type {Record<string, string>} */
  const states = {
    won: _("Won"),
    due: _("Still due"),
    frozen: _("Frozen"),
    pardoned: _("Pardoned"),
  };
  const days = [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
    const date = addDays(today, offset);
    const state = calendar.get(date)?.state ?? (offset ? "missed" : "due");
    const letter = element(
      "span",
      { "aria-hidden": "true" },
      dateText(date, { weekday: "narrow" }),
    );
    const label = `${dateText(date, { weekday: "long" })}: ${states[state] ?? _("Not won")}`;
    const sign = state === "frozen" ? icon("freeze") : state === "won" ? icon("check") : letter;
    return element(
      "li",
      { class: `day ${state}`, title: label },
      sign,
      element("span", { class: "unseen" }, label),
    );
  });
  fillWith(byId("week"), ...days);
  byId("streak").textContent = current;
  byId("streak-unit").textContent = ngettext("day in a row", "days in a row", current);
  byId("freezes").textContent = ngettext("{count} freeze", "{count} freezes", freezes);
}

/** @param {{date: string, deadline: string}[]} dues */
function showDue(dues) {
  const notes = dues.map(({ date, deadline }) => {
    const text = _("{date} still counts for your streak until {deadline}.", {
      date: dateText(date),
      deadline: momentText(deadline),
    });
    return element(
      "p",
      { class: "note" },
      `${text} `,
      link(`/archive?date=${date}`, _("Play it now")),
    );
  });
  fillWith(byId("due"), ...notes);
}

/** @param {any[]} games */
function showUnfinished(games) {
  const row = (/** @type {any} */ game) => [
    link(`/play/${game.deal}`, dealTitle(game)),
    muted(`${game.percent}%`),
  ];
  byId("unfinished").hidden = !games.length;
  byId("unfinished").append(list(games, row));
}

/** @param {number} midnight */
function countDown(midnight) {
  const tick = () => {
    const left = (midnight - Date.now() - connection.serverAhead) / 1000;
    byId("next").textContent = _("Next in {time}", { time: clockTime(left) });
    if (left < -3) location.reload();
    else setTimeout(tick, 1000);
  };
  tick();
}
