// The player's streak and unfinished games as the server last gave them, for Today to show offline.

import { dailyGames } from "../page.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Standing
 * @property {Api.Streaks} streaks
 * @property {Api.UnfinishedGame[]} unfinished
 * @property {number} at When those two were fetched.
 * @property {Api.MyDay} [day] The last date whose wins this device had to ask about.
 */

/** @type {Standing} */
const A_NEWCOMERS = {
  streaks: {
    current: 0,
    best: 0,
    freezes: 0,
    due: [],
    games: {},
    late: [],
    has_clubmates: false,
    calendar: [],
  },
  unfinished: [],
  at: 0,
};

/** @returns {Standing} With the fields that an earlier release did not keep. */
export function keptStanding() {
  const kept = recall("standing") ?? A_NEWCOMERS;
  return { ...kept, streaks: { ...A_NEWCOMERS.streaks, ...kept.streaks } };
}

/** @param {Partial<Standing>} changes */
export function amendStanding(changes) {
  remember("standing", { ...keptStanding(), ...changes });
}

/**
 * The connection may be gone again before Today can ask.
 * @param {Api.Win} win
 */
export function noteWin({ result, streak }) {
  const { streaks } = keptStanding();
  const { date } = result;
  if (!date) return;
  if (!result.on_time) {
    amendStanding({ streaks: { ...streaks, late: [...streaks.late, date] } });
    return;
  }
  const others = streaks.calendar.filter((day) => day.date !== date);
  const games = [...new Set([...gamesWonOn(streaks, date), result.game])];
  /** @type {Api.CalendarDay} */
  const day = { date, state: "won", games, crown: games.length === dailyGames.length };
  const due = streaks.due.filter((day) => day.date !== date);
  amendStanding({
    streaks: { ...streaks, ...streak, due, calendar: [...others, day] },
  });
}

/**
 * Those that were won on time.
 * @param {Api.Streaks} streaks
 * @param {string} date
 */
export function gamesWonOn({ calendar }, date) {
  return calendar.find((day) => day.date === date)?.games ?? [];
}
