// What is kept on this device. Where the browser refuses storage, it lasts as long as the page.

import { base } from "../page.js";

/**
 * Every key, with what it holds. What a release has written must stay readable.
 * @typedef {{
 *   token: string,
 *   loggedOut: true,
 *   askedToSecure: true,
 *   nameSkippedAt: number,
 *   cookieAt: number,
 *   zone: string,
 *   subscription: string,
 *   clubsLeft: Api.LeftClub[],
 *   preferences: Partial<import("./preferences.js").Preferences>,
 *   lessons: import("./lessons.js").Lessons,
 *   standing: import("./standing.js").Standing,
 *   achievements: import("../achievements/kept.js").KeptAchievements,
 *   crownSeen: string,
 *   [deal: `deal:${string}`]: import("./deals.js").KeptDeal,
 *   [game: `game:${string}`]: Partial<import("./games.js").KeptGame>,
 *   [race: `solo:${string}`]: import("../solo/race.js").SoloRace,
 *   [win: `win:${string}`]: string[] | {moves: string[], seconds: number},
 * }} Stored
 */

const PREFIX = `pazienza${base}:`; // two sites under one domain share their storage

/** @type {Map<string, string | null>} */
const unstored = new Map();
/** @type {Set<(key: string) => unknown>} */
const watchers = new Set();

/**
 * @template {keyof Stored} Key
 * @param {Key} key
 * @returns {Stored[Key] | null}
 */
export function recall(key) {
  try {
    const text = unstored.has(key) ? unstored.get(key) : localStorage.getItem(PREFIX + key);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * @template {keyof Stored} Key
 * @param {Key} key
 * @param {Stored[Key] | null} value Null forgets it.
 */
export function remember(key, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  for (const watcher of watchers) queueMicrotask(() => watcher(key));
}

/** Whether something that was to be kept will be gone with this page. */
export function isForgetful() {
  return [...unstored.values()].some((text) => text !== null);
}

/**
 * What follows the colon in every key of one kind.
 * @param {"deal" | "game" | "solo" | "win"} kind
 */
export function namesOf(kind) {
  const keys = [...new Set([...storedKeys(), ...unstored.keys()])];
  return keys
    .filter((key) => key.startsWith(`${kind}:`) && unstored.get(key) !== null)
    .map((key) => key.slice(kind.length + 1));
}

/**
 * Hear of changes, by this tab or another, to the keys that start so. Gives a way to stop.
 * @param {string} start
 * @param {() => unknown} listener It runs once the code that made the change has finished.
 */
export function watch(start, listener) {
  const watcher = (/** @type {string} */ key) => key.startsWith(start) && listener();
  const fromAfar = (/** @type {StorageEvent} */ { key }) =>
    key?.startsWith(PREFIX + start) && listener();
  watchers.add(watcher);
  addEventListener("storage", fromAfar);
  return () => {
    watchers.delete(watcher);
    removeEventListener("storage", fromAfar);
  };
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
