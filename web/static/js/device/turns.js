// All tabs share one token, so they take turns at replacing it.

import { pause } from "../time.js";

const NAME = "pazienza:turn";
const LEASE_MS = 5000; // a tab that is closed in its turn holds up the others for so long
const RENEW_MS = 1000;
const LOOK_EVERY_MS = 50;

/** @type {Promise<unknown>} */
let lastInThisTab = Promise.resolve();

/**
 * Run `action` as soon as no other is running, in any tab.
 * @param {() => unknown} action
 */
export async function takeTurn(action) {
  const turn = lastInThisTab.then(async () =>
    (await hasLocks()) ? navigator.locks.request(NAME, action) : onLease(action),
  );
  lastInThisTab = turn.catch(() => {});
  await turn;
}

/** Not over plain HTTP, nor where the site may store nothing. */
async function hasLocks() {
  return Boolean(await navigator.locks?.query().catch(() => null));
}

/**
 * Not in `localStorage`, which reaches other tabs too late.
 * @param {() => unknown} action
 */
async function onLease(action) {
  const database = await openDatabase().catch(() => null);
  if (!database) return action();
  const holder = Math.random();
  while (!(await lease(database, holder, LEASE_MS))) await pause(LOOK_EVERY_MS);
  const renewing = setInterval(lease, RENEW_MS, database, holder, LEASE_MS);
  try {
    return await action();
  } finally {
    clearInterval(renewing);
    await lease(database, holder, 0);
    database.close();
  }
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(NAME);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/**
 * False if another holds it. A database that fails holds nobody up.
 * @param {IDBDatabase} database
 * @param {number} holder
 * @param {number} milliseconds
 * @returns {Promise<boolean>}
 */
function lease(database, holder, milliseconds) {
  return new Promise((resolve) => {
    const store = database.transaction(NAME, "readwrite").objectStore(NAME);
    const reading = store.get(NAME);
    reading.onerror = () => resolve(true);
    reading.onsuccess = () => {
      /** @type {{holder: number, until: number}} */
      const last = reading.result ?? { holder, until: 0 };
      const left = last.until - Date.now();
      const isFree = last.holder === holder || left <= 0 || left > LEASE_MS; // the clock was set back
      if (isFree) store.put({ holder, until: Date.now() + milliseconds }, NAME);
      resolve(isFree);
    };
  });
}
