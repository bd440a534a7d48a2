// All tabs share one token, so they take turns at replacing it. Plain HTTP has no Web Locks.

import { pause } from "./dom.js";
import { recall, remember } from "./storage.js";

const LONGEST_TURN_MS = 35_000; // two requests' time; a tab that crashes never ends its turn
const LOOK_EVERY_MS = 50;

/**
 * Run `action` as soon as no other is running, in any tab.
 * @param {() => unknown} action
 */
export async function takeTurn(action) {
  while (Math.abs(Date.now() - recall("turn")) < LONGEST_TURN_MS) await pause(LOOK_EVERY_MS);
  const end = () => remember("turn", null);
  remember("turn", Date.now());
  addEventListener("pagehide", end);
  try {
    await action();
  } finally {
    removeEventListener("pagehide", end);
    end();
  }
}
