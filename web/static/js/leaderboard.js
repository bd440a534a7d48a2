// Draws any of the API's boards.

import { element, fillWith } from "./dom.js";
import { clockTime, overParText } from "./format.js";
import { toldApart } from "./namesakes.js";
import { _, ngettext, pathTo } from "./page.js";
import { link, muted, table } from "./widgets.js";

/** @import {Column} from "./widgets.js" */
/** @typedef {Pick<Api.WeekRow, "rank" | "player" | "player_id" | "you" | "percentile">} Placed */
/**
 * @template Row
 * @typedef {{results: Row[], next: string | null, me?: Row | null}
 *   & Partial<Pick<Api.DealBoard, "players" | "spread" | "final" | "sealed">>
 *   & Partial<Pick<Api.DayBoard, "by_move_count">>} Board
 */

const MOST_BARS = 14;

/** @type {Column<Placed>[]} */
const WHO = [
  { title: _("Rank"), cell: (row) => row.rank, isText: true },
  {
    title: _("Player"),
    cell: (row) => element("bdi", { class: "name" }, row.player),
    isText: true,
  },
];
/** @type {Column<{move_count: number}>} */
const moves = { title: _("Moves"), cell: (row) => row.move_count };
/** @type {Column<Api.DealRow>} */
const movesToWatch = {
  title: moves.title,
  cell: (row) => link(pathTo(`/results/${row.result}`), row.move_count),
};
/** @type {Column<Api.DealRow>} */
const sealedMoves = {
  title: moves.title,
  cell: (row) => (row.you ? movesToWatch : moves).cell(row),
};
/** @type {Column<{wins: number, over_par: number}>} */
const overPar = {
  title: _("Over par"),
  cell: ({ wins, over_par }) => (wins ? overParText(over_par) : "–"),
};
/** @type {Column<{seconds: number | null}>} */
const time = { title: _("Time"), cell: (row) => clockTime(row.seconds) };
/** @type {Column<{wins: number}>} */
const wins = { title: _("Wins"), cell: (row) => row.wins };
/** @type {Column<{assisted: boolean | number}>} */
const help = { title: _("Help"), cell: (row) => helpText(row.assisted) };

/**
 * @type {{deal: Column<Api.DealRow>[], day: Column<Api.DayRow>[], week: Column<Api.WeekRow>[],
 *   streaks: Column<Api.StreakRow>[]}}
 */
export const COLUMNS = {
  deal: [...WHO, movesToWatch, time, help],
  day: [...WHO, wins, help, overPar, time],
  week: [...WHO, wins, help, overPar],
  streaks: [
    ...WHO,
    { title: _("Streak"), cell: (row) => row.current },
    { title: _("Best"), cell: (row) => row.best },
  ],
};

/**
 * @template {Placed & {move_count?: number}} Row
 * @template {Board<Row>} Page
 * @param {HTMLElement} place
 * @param {Column<Row>[]} columns
 * @param {(offset?: number) => Promise<Page>} readPage
 * @param {Row[]} above The rows of the earlier pages.
 */
export async function showBoard(place, columns, readPage, above = []) {
  const board = await readPage(above.length || undefined);
  const rows = [...above, ...board.results];
  const own = board.me && !rows.some((row) => row.you) ? [board.me] : [];
  const named = toldApart([...rows, ...own]);
  const { spread = [] } = board;
  /** @type {Map<unknown, unknown>} */
  const standIns = new Map();
  if (board.by_move_count) standIns.set(overPar, moves); // the column that decided the order
  if (board.sealed) standIns.set(movesToWatch, sealedMoves);
  const shown = columns.map((one) => /** @type {Column<Row>} */ (standIns.get(one) ?? one));
  /** @returns {Promise<unknown>} */
  const more = () => showBoard(place, columns, readPage, rows);
  fillWith(
    place,
    board.players !== undefined && muted(summary(board), "p"),
    spread.length > 1 && spreadChart(spread, board.me?.move_count),
    named.length > 0 && table(_("Leaderboard"), shown, named),
    board.sealed &&
      rows.some((row) => !row.you) &&
      muted(_("The moves stay secret while others are still playing."), "p"),
    board.next && element("button", { click: more }, _("Show more")),
  );
  return board;
}

/** @param {Board<Placed>} board */
function summary({ players = 0, me, final }) {
  if (!players && !me) return _("Nobody is on this board yet.");
  const place = me && { rank: me.rank, share: Math.round(me.percentile ?? 0) };
  const parts = [
    ngettext("{count} player.", "{count} players.", players),
    place && _("You rank {rank}, level with or ahead of {share}% of the field.", place),
    final && _("This board is final."),
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * The last bar takes in all the longer lines.
 * @param {Api.Bar[]} spread
 * @param {number | undefined} own
 */
function spreadChart(spread, own) {
  const least = spread[0].move_count;
  const span = spread[spread.length - 1].move_count - least + 1;
  const barOf = (/** @type {number} */ count) => Math.min(count - least, MOST_BARS - 1);
  const heights = Array.from({ length: Math.min(span, MOST_BARS) }, () => 0);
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
