// Where to go after a win: the contest that it was part of, else the next deal of its kind.

import { query } from "../address.js";
import { dayOf, nextDaily } from "../device/day.js";
import { dealsOn, keepDay, keepDeal } from "../device/deals.js";
import { keptGame } from "../device/games.js";
import { amendStanding } from "../device/standing.js";
import { _, dailyGames, gameNames, pathTo } from "../page.js";
import { call } from "../server/api.js";

/** @typedef {{href: string, label: string}} Way */

/**
 * By what the device knows. After a daily, it is what Today would lead with.
 * @param {Api.Deal} deal
 * @returns {Way}
 */
export function nextGame(deal) {
  const contest = contestOf(deal);
  if (contest) return contest;
  const next = deal.date && nextDaily(dayOf(deal.date))?.deal;
  if (next) {
    return {
      href: pathTo(`/play/${next.id}`),
      label: _("Next: {game}", { game: gameNames[next.game] }),
    };
  }
  return { href: pathTo(`/play/${deal.game}/new`), label: _("A new deal") };
}

/**
 * With the server's help, where the device does not know enough.
 * @param {Api.Deal} deal
 * @param {Api.Result} result
 * @returns {Promise<Way>}
 */
export async function betterNextGame(deal, result) {
  const { date, number, game } = deal;
  if (contestOf(deal)) return nextGame(deal);
  if (date && (!result.on_time || dealsOn(date).length < dailyGames.length)) {
    await Promise.all([
      call("GET daily/{date}", { date }).then(keepDay),
      call("GET me/days/{date}", { date }).then((day) => amendStanding({ day })),
    ]);
  }
  if (number) {
    const { results } = await call("GET games/{slug}/numbered", { slug: game, won: false });
    const next = results.find((other) => Number(other.number) > number);
    if (next?.number) {
      const label = _("Next: no. {number}", { number: next.number });
      return { href: pathTo(`/play/${keepDeal(next).id}`), label };
    }
  }
  return nextGame(deal);
}

/** @param {Api.Deal} deal */
function contestOf(deal) {
  const { race, challenge: taken } = keptGame(deal.id);
  const challenge = query.get("challenge") ?? taken; // earlier releases had it in the address
  if (challenge) {
    return {
      href: pathTo(`/challenges/${encodeURIComponent(challenge)}`),
      label: _("See how you compare"),
    };
  }
  return race && { href: pathTo(`/races/${race}`), label: _("See the result") };
}
