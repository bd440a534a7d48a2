// Where to go after a win: the contest that it was part of, else the next deal of its kind.

import { query } from "../address.js";
import { dealsOn, keepDay, keepDeal } from "../device/deals.js";
import { hasWon } from "../device/standing.js";
import { _, gameNames } from "../page.js";
import { call } from "../server/api.js";

/** @typedef {{href: string, label: string}} Way */

/**
 * By what the device knows.
 * @param {Api.Deal} deal
 * @param {string[]} wonIds Deals that only the server knows to be won.
 * @returns {Way}
 */
export function nextGame(deal, wonIds = []) {
  for (const contest of ["race", "challenge"]) {
    const id = encodeURIComponent(query.get(contest) ?? "");
    if (id) return { href: `/${contest}s/${id}`, label: _("See how you compare") };
  }
  const next = dayOf(deal).find((other) => !hasWon(other) && !wonIds.includes(other.id));
  if (next) {
    return { href: `/play/${next.id}`, label: _("Next: {game}", { game: gameNames[next.game] }) };
  }
  return { href: `/play/${deal.game}/new`, label: _("A new deal") };
}

/**
 * With the server's help, where the device does not know enough.
 * @param {Api.Deal} deal
 * @param {Api.Result} result
 * @returns {Promise<Way>}
 */
export async function betterNextGame(deal, result) {
  const { date, number, game } = deal;
  if (query.has("race") || query.has("challenge")) return nextGame(deal);
  if (date && (!result.on_time || dayOf(deal).length < 2)) {
    const [day, won] = await Promise.all([
      call("GET daily/{date}", { date }),
      call("GET me/results", { first_date: date, last_date: date }),
    ]);
    keepDay(day);
    const wonIds = won.results.map((one) => one.deal);
    return nextGame(deal, wonIds);
  }
  if (number) {
    const { results } = await call("GET games/{slug}/numbered", { slug: game, won: false });
    const next = results.find((other) => Number(other.number) > number);
    if (next?.number) {
      const label = _("Next: no. {number}", { number: next.number });
      return { href: `/play/${keepDeal(next).id}`, label };
    }
  }
  return nextGame(deal);
}

/** @param {Api.Deal} deal */
function dayOf({ date }) {
  const order = (/** @type {Api.Deal} */ { game }) => Object.keys(gameNames).indexOf(game);
  const day = date ? dealsOn(date) : [];
  return day.sort((one, other) => order(one) - order(other));
}
