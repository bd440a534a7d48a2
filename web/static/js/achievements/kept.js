// The achievements as the server last gave them, and which of them the player has yet to be told of.

import { keptDeal } from "../device/deals.js";
import { keptGames } from "../device/games.js";
import { keptStanding } from "../device/standing.js";
import { recall, remember } from "../device/storage.js";
import { serverNow } from "../server/http.js";
import { deviceDate } from "../time.js";

const CLOCK_ERROR_MS = 3000; // as much as `serverNow` lets pass

/**
 * @typedef {object} KeptAchievements The first four say how things stood as they were asked for.
 * @property {string} date
 * @property {number} at By the server's clock.
 * @property {number} streak
 * @property {string[]} lines Of the wins on this device.
 * @property {Api.Achievement[]} all
 * @property {string[]} news The keys of those still to be announced.
 */
/**
 * @typedef {Api.Result & {beatSolver: boolean, isHard: boolean, isFirst: boolean}} NewWin
 */

/**
 * News is what a win on this device has earned since the last fetch. So no other device repeats
 * it, and what a player had before the first fetch is no news.
 * @param {import("../server/api.js").Caller<null>} caller
 * @param {string} [justWon] The id of a result, which is news even to a first fetch.
 */
export async function fetchAchievements(caller, justWon) {
  const token = recall("token");
  const asked = {
    date: deviceDate(),
    at: serverNow(),
    streak: keptStanding().streaks.current,
    lines: winsHere().map(lineOf),
  };
  const all = (await caller("GET me/achievements"))?.results;
  if (!all || recall("token") !== token) return null;
  const before = recall("achievements");
  const results = before ? winsHere().map(({ result }) => result.id) : [justWon];
  const had = before?.all.filter((one) => one.earned_at).map((one) => one.key) ?? [];
  const earnedHere = all.filter(({ result }) => result && results.includes(result));
  const news = earnedHere.map((one) => one.key).filter((key) => !had.includes(key));
  remember("achievements", { ...asked, all, news: [...(before?.news ?? []), ...news] });
  return all;
}

/** Each is given once. */
export function takeNews() {
  const kept = recall("achievements");
  if (!kept?.news.length) return [];
  remember("achievements", { ...kept, news: [] });
  return kept.all.filter(({ key, earned_at }) => earned_at && kept.news.includes(key));
}

/**
 * The wins on this device that the kept achievements do not take in.
 * @param {KeptAchievements} kept
 * @returns {NewWin[]}
 */
export function winsSince({ lines, at }) {
  return winsHere()
    .filter((win) => !lines.includes(lineOf(win)))
    .map(({ result, beat_solver }) => ({
      ...result,
      beatSolver: beat_solver,
      isHard: keptDeal(result.deal)?.difficulty === "hard",
      isFirst: Date.parse(result.created_at) > at - CLOCK_ERROR_MS,
    }));
}

function winsHere() {
  return keptGames().flatMap(({ win }) => win?.answer ?? []);
}

/** @param {Api.Win} win */
function lineOf({ result }) {
  return `${result.id}:${result.move_count}`;
}
