// The player's streak and unfinished games as the server last gave them, for Today to show offline.

import { keptGame } from "./games.js";
import { recall, remember } from "./storage.js";

/** @typedef {{streaks: Api.Streaks, unfinished: Api.UnfinishedGame[], at: number}} Standing */

/** @type {Standing} */
const A_NEWCOMERS = {
  streaks: { current: 0, best: 0, freezes: 0, due: [], games: {}, calendar: [] },
  unfinished: [],
  at: 0,
};

export function keptStanding() {
  return recall("standing") ?? A_NEWCOMERS;
}

/**
 * The connection may be gone again before Today can ask.
 * @param {Api.Win} win
 */
export function noteWin({ result, streak }) {
  const { streaks, ...rest } = keptStanding();
  const date = result.on_time && result.date;
  if (!date) return;
  const others = streaks.calendar.filter((day) => day.date !== date);
  const games = [...gamesWonOn(date), result.game];
  const due = streaks.due.filter((day) => day.date !== date);
  remember("standing", {
    ...rest,
    streaks: { ...streaks, ...streak, due, calendar: [...others, { date, state: "won", games }] },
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
