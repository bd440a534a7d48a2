// The deals on this device: recent dailies, those of its games, and a few that are still fresh.

import { addDays, DAY_MS, deviceDate } from "../time.js";
import { preferences } from "./preferences.js";
import { namesOf, recall, remember } from "./storage.js";

const SPARE_MS = 20 * DAY_MS; // the server drops a deal that nobody has begun in 30 days
const DAYS_KEPT = 7;

/** @typedef {{deal: Api.Deal, keptAt: number, spareFor?: string}} KeptDeal */

/** @param {Api.Deal} deal */
export function keepDeal(deal) {
  remember(`deal:${deal.id}`, { deal, keptAt: Date.now() });
  return deal;
}

/** @param {string} dealId */
export function keptDeal(dealId) {
  return recall(`deal:${dealId}`)?.deal;
}

/**
 * A server that has gone back to a backup may have dealt the date again.
 * @param {Api.Day} day
 */
export function keepDay({ date, deals }) {
  for (const deal of dealsOn(date)) keepDeal({ ...deal, date: undefined });
  deals.forEach(keepDeal);
}

export function keptDeals() {
  return everyKept().map(({ deal }) => deal);
}

/** @param {string} date */
export function dealsOn(date) {
  return keptDeals().filter((deal) => deal.date === date);
}

/** The fields that ask the API for a new deal of the kind that the settings choose. */
export function wantedDeal() {
  const { onlyWinnable, onlyFair, difficulty } = preferences;
  if (onlyFair) return { difficulty: difficulty || null, fair: true };
  return onlyWinnable ? { difficulty: difficulty || null } : { only_winnable: false };
}

/** @param {Api.Deal} deal */
export function keepSpare(deal) {
  const spareFor = JSON.stringify(wantedDeal());
  remember(`deal:${deal.id}`, { deal, keptAt: Date.now(), spareFor });
}

/**
 * A game's unseen deals, the oldest first. `keepDeal` makes one of them an ordinary deal.
 * @param {string} slug
 * @param {boolean} ofAnyKind Also those that were dealt for other settings.
 */
export function sparesOf(slug, ofAnyKind = false) {
  return everyKept()
    .filter((kept) => kept.deal.game === slug && isFreshSpare(kept))
    .filter(({ spareFor }) => ofAnyKind || spareFor === JSON.stringify(wantedDeal()))
    .sort((one, other) => one.keptAt - other.keptAt)
    .map(({ deal }) => deal);
}

export function forgetOldDeals() {
  const won = namesOf("win").map((name) => name.split(":")[0]);
  const played = [...namesOf("game"), ...namesOf("solo"), ...won];
  const firstDate = addDays(deviceDate(), -DAYS_KEPT);
  for (const kept of everyKept()) {
    const { id, date = "" } = kept.deal;
    const isWanted = played.includes(id) || date >= firstDate || isFreshSpare(kept);
    if (!isWanted && Date.now() - kept.keptAt > DAY_MS) remember(`deal:${id}`, null);
  }
}

/** @param {KeptDeal} kept */
function isFreshSpare({ spareFor, keptAt }) {
  return Boolean(spareFor) && Date.now() - keptAt < SPARE_MS;
}

function everyKept() {
  return namesOf("deal").flatMap((dealId) => recall(`deal:${dealId}`) ?? []);
}
