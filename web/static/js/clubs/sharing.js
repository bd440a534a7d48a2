// A club's week as a few lines to paste. results/sharing.py writes the same for other clients.

import { dateText, overParText } from "../format.js";
import { _, ngettext, siteName } from "../page.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_ROWS = 10;

/** @param {Pick<Api.Week, "monday" | "sunday">} week */
export function spanText({ monday, sunday }) {
  return `${dateText(monday)} – ${dateText(sunday)}`;
}

/**
 * It holds no invite code, since it may be posted anywhere.
 * @param {string} clubName
 * @param {Api.Week} week
 * @param {string} site Its address.
 */
export function weekText(clubName, week, site) {
  const rows = week.results.filter((row, place) => row.wins && (place < MOST_ROWS || row.you));
  const lines = rows.map((row) => {
    const who = `${MEDALS[row.rank - 1] ?? `${row.rank}.`} ${row.player}`;
    return `${who} · ${figuresText(row, week.by_move_count)}`;
  });
  return [`${siteName} · ${clubName} · ${spanText(week)}`, ...lines, site].join("\n");
}

/**
 * @param {Api.WeekRow} row
 * @param {boolean} isByMoveCount
 */
export function figuresText({ wins, assisted, move_count, over_par }, isByMoveCount) {
  const figures = [
    ngettext("{count} win", "{count} wins", wins),
    assisted > 0 && _("{count} with help", { count: assisted }),
    isByMoveCount && ngettext("{count} move", "{count} moves", move_count),
    !isByMoveCount && (over_par ? overParText(over_par) : _("par")),
  ];
  return figures.filter(Boolean).join(" · ");
}
