// The games that were begun and left, other than the day's own.

import { keptDeal } from "../device/deals.js";
import { keptGame, keptGames } from "../device/games.js";
import { keptStanding } from "../device/standing.js";
import { byId, fillWith } from "../dom.js";
import { dealTitle } from "../format.js";
import { _, gameNames, pathTo } from "../page.js";
import { connection } from "../server/http.js";
import { link, list, muted } from "../widgets.js";

const MOST_UNFINISHED = 5; // but with no connection, this page is the only way to the rest
const ON_ITS_WAY_MS = 60_000; // a game that was left just now may be saved after its list is read

/** @param {string} shownDate Its deals have tiles. */
export function showUnfinished(shownDate) {
  const games = unfinishedGames().filter((game) => game.date !== shownDate);
  const rows = list(connection.isLost ? games : games.slice(0, MOST_UNFINISHED), (game) => [
    link(pathTo(`/play/${game.deal}`), game.race ? raceTitle(game) : dealTitle(game)),
    game.percent !== null && muted(`${game.percent}%`),
  ]);
  byId("unfinished").hidden = !games.length;
  fillWith(byId("unfinished-games"), rows);
}

/** The server's list, after those that it has yet to hear of. */
function unfinishedGames() {
  const { unfinished, at } = keptStanding();
  const known = unfinished.filter(({ deal }) => !keptGame(deal).win);
  const others = keptGames()
    .filter(({ moves, win }) => moves.length && !win)
    .filter(
      ({ isSaved, playedAt }) => connection.isLost || !isSaved || playedAt > at - ON_ITS_WAY_MS,
    )
    .filter(({ dealId }) => !known.some(({ deal }) => deal === dealId))
    .flatMap(({ dealId }) => keptDeal(dealId) ?? [])
    .map(({ id, game, date, number }) => ({ deal: id, game, date, number, percent: null }))
    .map((game) => ({ ...game, race: keptGame(game.deal).race }));
  return [...others, ...known];
}

/** @param {{game: string}} deal */
function raceTitle({ game }) {
  return `${gameNames[game]} · ${_("Race")}`;
}
