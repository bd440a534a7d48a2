// Draws any of the API's boards.

import { read } from "./api.js";
import { element, fillWith } from "./dom.js";
import { clockTime } from "./format.js";
import { _, ngettext } from "./page.js";
import { link, muted, table } from "./widgets.js";

/** @import {Column} from "./widgets.js" */

const MOST_BARS = 14;

/** @type {Column[]} */
const WHO = [
  { title: _("Rank"), cell: (row) => row.rank, isText: true },
  {
    title: _("Player"),
    cell: (row) => element("bdi", { class: "name" }, row.player),
    isText: true,
  },
];
const moves = { title: _("Moves"), cell: (/** @type {any} */ row) => row.move_count };
const time = { title: _("Time"), cell: (/** @type {any} */ row) => clockTime(row.seconds) };
const wins = { title: _("Wins"), cell: (/** @type {any} */ row) => row.wins };
const help = { title: _("Help"), cell: (/** @type {any} */ row) => helpText(row.assisted) };

/** @type {Record<string, Column[]>} */
export const COLUMNS = {
  deal: [
    ...WHO,
    { ...moves, cell: (row) => link(`/results/${row.result}`, row.move_count) },
    time,
    help,
  ],
  day: [...WHO, wins, moves, time, help],
  week: [...WHO, wins, moves, help],
  streaks: [
    ...WHO,
    { title: _("Streak"), cell: (row) => row.current },
    { title: _("Best"), cell: (row) => row.best },
  ],
};

/**
 * @param {HTMLElement} place
 * @param {string} route
 * @param {Column[]} columns
 * @param {any[]} above The rows of the earlier pages.
 */
export async function showBoard(place, route, columns, above = []) {
  place.dataset.route = route;
  const board = await read(route);
  if (place.dataset.route !== route) return board; // another board was chosen meanwhile
  const rows = [...above, ...board.results];
  const own = board.me && !rows.some((row) => row.you) ? [board.me] : [];
  const more = () => showBoard(place, board.next.split("/api/v1/")[1], columns, rows);
  fillWith(
    place,
    board.players !== undefined && muted(summary(board), "p"),
    board.spread?.length > 1 && spreadChart(board.spread, board.me?.move_count),
    rows.length + own.length > 0 && table(_("Leaderboard"), columns, [...rows, ...own]),
    board.next && element("button", { click: more }, _("Show more")),
  );
  return board;
}

/** @param {any} board */
function summary({ players, me, final }) {
  if (!players && !me) return _("Nobody is on this board yet.");
  const place = me && { rank: me.rank, share: Math.round(me.percentile) };
  const parts = [
    ngettext("{count} player.", "{count} players.", players),
    place && _("You rank {rank}, level with or ahead of {share}% of the field.", place),
    final && _("This board is final."),
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * The last bar takes in all the longer lines.
 * @param {{move_count: number, players: number}[]} spread
 * @param {number | undefined} own
 */
function spreadChart(spread, own) {
  const least = spread[0].move_count;
  const span = spread[spread.length - 1].move_count - least + 1;
  const barOf = (/** @type {number} */ count) => Math.min(count - least, MOST_BARS - 1);
  const heights = Array(Math.min(span, MOST_BARS)).fill(0);
  for (const { move_count, players } of spread) heights[barOf(move_count)] += players;
  const bars = heights.map((players, place) => {
    const label = `${least + place}${place === MOST_BARS - 1 && span > MOST_BARS ? "+" : ""}`;
    const count = element("span", { class: "unseen" }, `: ${players}`);
    const bar = element("li", { class: own && barOf(own) === place && "mine" }, label, count);
    bar.style.setProperty("--share", String(players / Math.max(...heights)));
    return bar;
  });
  return element("ol", { class: "spread", "aria-label": _("Players by number of moves") }, ...bars);
}

/** @param {boolean | number} assisted */
function helpText(assisted) {
  return assisted === true ? _("yes") : assisted || "–";
}
