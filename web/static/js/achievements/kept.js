// The achievements as the server last gave them, and which of them the player has yet to be told of.

import { keptGames } from "../device/games.js";
import { recall, remember } from "../device/storage.js";
import { deviceDate } from "../time.js";

/**
 * @typedef {object} KeptAchievements
 * @property {Api.Achievement[]} all
 * @property {string} date When they were fetched.
 * @property {string[]} lines The wins here that they take in.
 * @property {string[]} news The keys of those still to be announced.
 */
/** @typedef {Api.Win & {deal: string}} WinHere With the id that the device keeps its deal by. */

/** @returns {WinHere[]} Those that the server has acknowledged. */
export function winsHere() {
  return keptGames().flatMap(({ dealId, win }) =>
    win?.answer ? { ...win.answer, deal: dealId } : [],
  );
}

/** @param {KeptAchievements} kept */
export function winsSince({ lines }) {
  return winsHere().filter((win) => !lines.includes(lineOf(win)));
}

/**
 * News is what a win on this device has just earned. So no other device repeats it, and what a
 * player had before the first fetch is no news.
 * @param {Api.Achievement[]} all
 * @param {WinHere[]} wins As they were before the request.
 * @param {string} [onShow] The result whose win panel is open.
 */
export function keepAchievements(all, wins, onShow) {
  const before = recall("achievements");
  const results = before ? winsHere().map(({ result }) => result.id) : [onShow];
  const had = before?.all.filter((one) => one.earned_at).map(({ key }) => key) ?? [];
  const earned = all.filter(
    ({ key, result }) => result && results.includes(result) && !had.includes(key),
  );
  const news = [...(before?.news ?? []), ...earned.map(({ key }) => key)];
  remember("achievements", { all, date: deviceDate(), lines: wins.map(lineOf), news });
}

/** Each is given once. */
export function takeNews() {
  const kept = recall("achievements");
  if (!kept?.news.length) return [];
  remember("achievements", { ...kept, news: [] });
  return kept.all.filter(({ key, earned_at }) => earned_at && kept.news.includes(key));
}

/** @param {Api.Win} win */
function lineOf({ result }) {
  return `${result.id}:${result.move_count}`;
}
