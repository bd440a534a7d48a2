import { byId, element, fillWith } from "../dom.js";
import { clockTime, dealTitle } from "../format.js";
import { _, gameNames, language, ngettext } from "../page.js";
import { readOwn } from "../server/api.js";
import { startPage } from "../site.js";
import { deviceDate } from "../time.js";
import { figure, link, list, muted, showMonths, table } from "../widgets.js";

/** @type {Api.Stats} */
const NO_STATS = { played: 0, won: 0, pars_set: 0, games: {}, calendar: [] };

startPage(async () => {
  const [stats, streaks, latest] = await Promise.all([
    readOwn("GET me/stats").then((own) => own ?? NO_STATS),
    readOwn("GET me/streaks", { days: 1 }),
    readOwn("GET me/results", { limit: 8 }),
  ]);
  fillWith(
    byId("totals"),
    figure(_("Played"), stats.played),
    figure(_("Wins"), stats.won),
    figure(_("Streak"), streaks?.current ?? 0),
    figure(_("Best streak"), streaks?.best ?? 0),
    figure(_("Pars set"), stats.pars_set),
  );
  showGames(stats.games, streaks?.games ?? {});
  const row = (/** @type {Api.Result} */ result) => [
    link(`/results/${result.id}`, dealTitle(result)),
    muted(ngettext("{count} move", "{count} moves", result.move_count)),
  ];
  fillWith(byId("latest"), list(latest?.results ?? [], row, _("Your first win will show here.")));
  const wins = new Map(stats.calendar.map((day) => [day.date, day.wins]));
  await showMonths(deviceDate(), (date) => {
    const count = wins.get(date) && element("small", {}, `✓ ${wins.get(date)}`);
    return element("span", { class: count ? "day won" : "day" }, Number(date.slice(8)), count);
  });
});

/**
 * @param {Api.Stats["games"]} games
 * @param {Api.Streaks["games"]} streaks
 */
function showGames(games, streaks) {
  const played = Object.entries(games).filter(([, figures]) => figures.played);
  const rows = played.map(([slug, figures]) => ({ slug, ...figures }));
  const tenths = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
  /** @type {import("../widgets.js").Column<Api.GameStats & {slug: string}>[]} */
  const columns = [
    {
      title: _("Game"),
      cell: (row) => link(`/games/${row.slug}`, gameNames[row.slug]),
      isText: true,
    },
    { title: _("Played"), cell: (row) => row.played },
    { title: _("Wins"), cell: (row) => row.won },
    { title: _("In par"), cell: (row) => row.won_in_par },
    {
      title: _("Mean over par"),
      cell: (row) => (row.mean_over_par === null ? "–" : tenths.format(row.mean_over_par)),
    },
    { title: _("Best time"), cell: (row) => clockTime(row.best_seconds) },
    { title: _("Best score"), cell: (row) => row.best_score ?? "–" },
    { title: _("Streak"), cell: (row) => streaks[row.slug]?.current ?? "–" },
  ];
  if (rows.length) fillWith(byId("games"), table(_("Game"), columns, rows));
}
