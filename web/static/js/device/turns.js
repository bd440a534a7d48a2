// All tabs share one token, so they take turns at replacing it.

import { pause } from "../time.js";
import { recall, remember } from "./storage.js";

const LONGEST_TURN_MS = 35_000; // two requests' time; a tab that crashes never ends its turn
const CLAIM_MS = 50; // by when a tab has heard of another's claim in the same instant

/**
 * Run `action` as soon as no other is running, in any tab.
 * @param {() => unknown} action
 */
export async function takeTurn(action) {
  await (navigator.locks ? navigator.locks.request("pazienza:turn", action) : byStorage(action));
}

/**
 * Plain HTTP has no Web Locks. Of claims that cross, the one that is stored last stands.
 * @param {() => unknown} action
 */
async function byStorage(action) {
  let claim;
  do {
    while (Math.abs(Date.now() - (recall("turn") ?? 0)) < LONGEST_TURN_MS) await pause(CLAIM_MS);
    claim = Date.now() + Math.random();
    remember("turn", claim);
    await pause(CLAIM_MS);
  } while (recall("turn") !== claim);
  const end = () => remember("turn", null);
  addEventListener("pagehide", end);
  try {
    await action();
  } finally {
    removeEventListener("pagehide", end);
    end();
  }
}
