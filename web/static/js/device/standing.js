// The player's streak and unfinished games as the server last gave them, for Today to show offline.

import { keptGame } from "./games.js";
import { recall, remember } from "./storage.js";

/** @typedef {{streaks: Api.Streaks, unfinished: Api.UnfinishedGame[], at: number}} Standing */

const DEALS_A_DAY = 7;

/** @type {Standing} */
const A_NEWCOMERS = {
  streaks: { current: 0, best: 0, freezes: 0, due: [], games: {}, late: [], calendar: [] },
  unfinished: [],
  at: 0,
};

/** @returns {Standing} With the fields that an earlier release did not keep. */
export function keptStanding() {
  const kept = recall("standing") ?? A_NEWCOMERS;
  return { ...kept, streaks: { ...A_NEWCOMERS.streaks, ...kept.streaks } };
}

/**
 * The connection may be gone again before Today can ask.
 * @param {Api.Win} win
 */
export function noteWin({ result, streak }) {
  const { streaks, ...rest } = keptStanding();
  const { date } = result;
  if (!date) return;
  if (!result.on_time) {
    remember("standing", { ...rest, streaks: { ...streaks, late: [...streaks.late, date] } });
    return;
  }
  const others = streaks.calendar.filter((day) => day.date !== date);
  const games = [...new Set([...gamesWonOn(date), result.game])];
  /** @type {Api.CalendarDay} */
  const day = { date, state: "won", games, crown: games.length === DEALS_A_DAY };
  const due = streaks.due.filter((day) => day.date !== date);
  remember("standing", {
    ...rest,
    streaks: { ...streaks, ...streak, due, calendar: [...others, day] },
  });
}

/**
 * As far as this device knows. A win at its own table counts before it is sent.
 * @param {Api.Deal} deal
 */
export function hasWon(deal) {
  const { win } = keptGame(deal.id);
  return Boolean(win && !win.refusal) || gamesWonOn(deal.date).includes(deal.game);
}

/** @param {string | undefined} date */
function gamesWonOn(date) {
  return keptStanding().streaks.calendar.find((day) => day.date === date)?.games ?? [];
}
