// Wins and unsaved games wait here, on the device, until the server has acknowledged them.

import { act, insist } from "./api.js";
import { keysFrom, recall, remember } from "./storage.js";

/**
 * Every line is sent, since only the server knows which of them ranks better.
 * @param {string} dealId
 * @param {string[]} moves
 */
export function sendWin(dealId, moves) {
  const isWaiting = keysFrom(`win:${dealId}`).some((key) => String(recall(key)) === String(moves));
  if (!isWaiting) remember(`win:${dealId}:${Date.now()}`, moves);
  return deliverInOrder(dealId);
}

/** A line that arrives after help counts as assisted, so help must wait for this. */
export function sendWaitingWins(ofDeal = "") {
  const deals = new Set(keysFrom(`win:${ofDeal}`).map((key) => key.split(":")[1]));
  return Promise.allSettled([...deals].map(deliverInOrder));
}

export function isOutboxEmpty() {
  return !keysFrom("win:").length && !keysFrom("game:").length;
}

/** One try each. A game that has gone on elsewhere waits for its table, which can ask. */
export function sendUnsavedGames() {
  const sending = keysFrom("game:").map(async (key) => {
    const { moves, version } = recall(key);
    await act("PUT", `deals/${key.slice("game:".length)}/progress`, { moves, version });
    if (String(recall(key)?.moves) === String(moves)) remember(key, null);
  });
  return Promise.allSettled(sending);
}

/**
 * Gives the answer to the last. A key with no time in it, as older pages wrote, sorts first.
 * @param {string} dealId
 */
function deliverInOrder(dealId) {
  /** @type {Promise<any>} */
  let sending = Promise.resolve();
  for (const key of keysFrom(`win:${dealId}`).sort()) {
    const moves = recall(key);
    sending = sending.catch(() => {}).then(() => deliver(key, dealId, moves));
  }
  return sending;
}

/**
 * @param {string} key
 * @param {string} dealId
 * @param {string[]} moves
 */
async function deliver(key, dealId, moves) {
  try {
    const win = await insist(() => act("POST", `deals/${dealId}/results`, { moves }));
    remember(key, null);
    return win;
  } catch (/** @type {any} */ fault) {
    if (fault.status === 404 || fault.status === 422) remember(key, null); // it will never be taken
    throw fault;
  }
}
