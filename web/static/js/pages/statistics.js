import { Offer } from "../calendar/dates.js";
import { meanText, showBars, showTrends } from "../charts/over-par.js";
import { showYear, yearsStart } from "../charts/year.js";
import { byId, fillWith } from "../dom.js";
import { clockTime, dealTitle } from "../format.js";
import { _, gameNames, ngettext, pathTo } from "../page.js";
import { read, readOwn } from "../server/api.js";
import { inDeviceZone } from "../server/session.js";
import { startPage } from "../site.js";
import { addDays, deviceDate } from "../time.js";
import { figure, link, list, muted, table } from "../widgets.js";

/** @type {Api.Stats} */
const NO_STATS = { played: 0, won: 0, pars_set: 0, trend: [], games: {}, calendar: [] };

startPage(async () => {
  const [stats, streaks, latest, calendar, archive] = await Promise.all([
    readOwn("GET me/stats").then((own) => own ?? NO_STATS),
    readOwn("GET me/streaks", { days: 1 }),
    readOwn("GET me/results", { limit: 8 }),
    // The server's today may be the day before the device's.
    readOwn("GET me/calendar", { first_date: yearsStart(addDays(deviceDate(), -1)) }),
    inDeviceZone((tz) => read("GET archive", { tz })),
  ]);
  fillWith(
    byId("totals"),
    figure(_("Played"), stats.played),
    figure(_("Wins"), stats.won),
    figure(_("Streak"), streaks?.current ?? 0),
    figure(_("Best streak"), streaks?.best ?? 0),
    figure(_("Pars set"), stats.pars_set),
  );
  showYear(calendar?.days ?? [], new Offer(archive.spans));
  byId(stats.trend.length ? "pars" : "no-pars").hidden = false;
  if (stats.trend.length) {
    showBars(stats.games);
    showTrends(stats);
  }
  showGames(stats.games, streaks?.games ?? {});
  const row = (/** @type {Api.Result} */ result) => [
    link(pathTo(`/results/${result.id}`), dealTitle(result)),
    muted(ngettext("{count} move", "{count} moves", result.move_count)),
  ];
  fillWith(byId("latest"), list(latest?.results ?? [], row, _("Your first win will show here.")));
});

/**
 * @param {Api.Stats["games"]} games
 * @param {Api.Streaks["games"]} streaks
 */
function showGames(games, streaks) {
  const played = Object.entries(games).filter(([, figures]) => figures.played);
  const rows = played.map(([slug, figures]) => ({ slug, ...figures }));
  /** @type {import("../widgets.js").Column<Api.GameStats & {slug: string}>[]} */
  const columns = [
    {
      title: _("Game"),
      cell: (row) => link(pathTo(`/games/${row.slug}`), gameNames[row.slug]),
      isText: true,
    },
    { title: _("Played"), cell: (row) => row.played },
    { title: _("Wins"), cell: (row) => row.won },
    { title: _("In par"), cell: (row) => row.won_in_par },
    {
      title: _("Mean over par"),
      cell: (row) => (row.mean_over_par === null ? "–" : meanText(row.mean_over_par)),
    },
    { title: _("Best time"), cell: (row) => clockTime(row.best_seconds) },
    { title: _("Best score"), cell: (row) => row.best_score ?? "–" },
    { title: _("Streak"), cell: (row) => streaks[row.slug]?.current ?? "–" },
  ];
  byId("by-game").hidden = !rows.length;
  fillWith(byId("games"), table(_("Game"), columns, rows));
}
