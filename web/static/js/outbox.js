// Wins and unsaved games wait here, on the device, until the server has acknowledged them.

import { act, insist } from "./api.js";
import { keysFrom, recall, remember } from "./storage.js";

/**
 * @param {string} dealId
 * @param {string[]} moves
 */
export function sendWin(dealId, moves) {
  const waiting = recall(`win:${dealId}`);
  if (!waiting || moves.length < waiting.length) remember(`win:${dealId}`, moves);
  return deliver(`win:${dealId}`);
}

export function sendWaitingWins() {
  return Promise.allSettled(keysFrom("win:").map(deliver));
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

/** @param {string} key */
async function deliver(key) {
  const moves = recall(key);
  const route = `deals/${key.slice("win:".length)}/results`;
  const settle = () => recall(key)?.length === moves.length && remember(key, null);
  try {
    const win = await insist(() => act("POST", route, { moves }));
    settle();
    return win;
  } catch (/** @type {any} */ fault) {
    if (fault.status === 404 || fault.status === 422) settle(); // it will never be taken
    throw fault;
  }
}
