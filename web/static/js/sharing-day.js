// A day as a few lines to paste to friends. It names no card and no move.
// results/sharing.py writes the same for other clients; this one needs no connection.

import { gamesWonOn, keptStanding } from "./device/standing.js";
import { dateText } from "./format.js";
import { ngettext, siteName } from "./page.js";
import { deadlineOf } from "./time.js";

/** @import {Day, Line} from "./device/day.js" */

const SQUARES = { par: "🟩", over: "🟨", helped: "🟦", unwon: "⬜" };

/**
 * @param {Line | null} win
 * @returns {keyof typeof SQUARES}
 */
export function gradeOf(win) {
  if (!win) return "unwon";
  if (win.assisted) return "helped";
  return win.move_count !== null && win.move_count <= (win.par ?? Infinity) ? "par" : "over";
}

/**
 * @param {Day} day
 * @param {string} site Its address.
 */
export function dayText(day, site) {
  const { date, dailies, won, isCrowned } = day;
  const streak = Date.now() < deadlineOf(date) ? streakWith(day) : 0;
  const lines = [
    `${siteName} · ${dateText(date)} · ${won}/${dailies.length}${isCrowned ? " 👑" : ""}`,
    dailies.map(({ win }) => SQUARES[gradeOf(win)]).join(""),
    streak && `🔥 ${ngettext("{count} day in a row", "{count} days in a row", streak)}`,
    site,
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * The date's first win may still be waiting to be sent.
 * @param {Day} day
 */
function streakWith({ date, won }) {
  const { streaks } = keptStanding();
  return streaks.current + Number(won > 0 && !gamesWonOn(streaks, date).length);
}
