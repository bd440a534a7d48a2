// Fetches, while there is a connection, what the player may want when there is none.

import {
  dealsOn,
  forgetOldDeals,
  keepDay,
  keepDeal,
  keepSpare,
  keptDeal,
  sparesOf,
  wantedDeal,
} from "../device/deals.js";
import { forgetSavedGames, keptGame, keptGames } from "../device/games.js";
import { addDays, DAY_MS, openingOf } from "../time.js";
import { call } from "./api.js";
import { serverNow } from "./http.js";
import { compareGame } from "./outbox.js";

const SPARES = 3; // of each game
const SPARES_AT_A_TIME = 3; // each is one that the solver has to replace
const RECENT_MS = 14 * DAY_MS;

/**
 * @param {string} today
 * @param {Api.UnfinishedGame[]} unfinished
 */
export async function layInSupplies(today, unfinished) {
  forgetSavedGames();
  forgetOldDeals();
  for (const { deal, version } of unfinished) {
    if (!keptDeal(deal)) keepDeal(await call("GET deals/{deal_id}", { deal_id: deal }));
    if (keptGame(deal).version !== version) await compareGame(deal);
  }
  await fetchTomorrow(addDays(today, 1));
  await topUpSpares(recentGames());
}

/**
 * The games with fewest get theirs first.
 * @param {string[]} slugs
 */
export async function topUpSpares(slugs) {
  const held = (/** @type {string} */ slug) => sparesOf(slug).length;
  for (let count = 0; count < SPARES_AT_A_TIME; count++) {
    const [slug] = slugs.toSorted((one, other) => held(one) - held(other));
    if (!slug || held(slug) >= SPARES) return;
    keepSpare(await call("POST games/{slug}/deals", { slug, ...wantedDeal() }));
  }
}

/**
 * For the morning's train. In most zones it has opened somewhere by the evening.
 * @param {string} date
 */
async function fetchTomorrow(date) {
  if (serverNow() < openingOf(date) || dealsOn(date).length) return;
  keepDay(await call("GET daily/{date}", { date }));
}

function recentGames() {
  const recent = keptGames().filter(({ playedAt }) => Date.now() - playedAt < RECENT_MS);
  return [...new Set(recent.flatMap(({ dealId }) => keptDeal(dealId)?.game ?? []))];
}
