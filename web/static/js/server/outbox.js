// Wins and unsaved games wait on the device until the server has acknowledged them.

import { keptDeal } from "../device/deals.js";
import { amendGame, keptGame, keptGames, reconcile } from "../device/games.js";
import { noteWin } from "../device/standing.js";
import { namesOf, recall, remember } from "../device/storage.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";
import { pause } from "../time.js";
import { act, retry } from "./api.js";
import { doWithout, hasCode, Problem } from "./problems.js";

const FIRST_RETRY_MS = 500;

/** @type {Promise<unknown>} The end of this tab's queue. Answers must be taken in order. */
let queue = Promise.resolve();
/** @type {Promise<unknown> | null} */
let retrying = null;
/** @type {Promise<void> | null} */
let queuedRound = null;

/**
 * Every line is sent, since only the server knows which of them ranks better.
 * @param {string} dealId
 * @param {string[]} moves
 * @param {number} seconds
 */
export function addWin(dealId, moves, seconds) {
  const line = moves.join(" ");
  const last = keptGame(dealId).win;
  if (last?.line === line && (last.answer || last.refusal)) return;
  amendGame(dealId, { win: { line } });
  if (waitingWins(dealId).some((win) => win.moves.join(" ") === line)) return;
  remember(`win:${dealId}:${Date.now()}`, { moves, seconds });
}

/** In the order to send them. The first release's keys have no time, and hold only the moves. */
export function waitingWins(ofDeal = "") {
  const names = namesOf("win").filter((name) => name.startsWith(ofDeal));
  return names.sort().map((name) => {
    const stored = recall(`win:${name}`) ?? [];
    const win = Array.isArray(stored) ? { moves: stored, seconds: 0 } : stored;
    return { name, dealId: name.split(":")[0], ...win };
  });
}

export function isOutboxEmpty() {
  return !waitingWins().length && keptGames().every((game) => game.isSaved);
}

/** One try at all that waits. If it fails, more follow for as long as the page is open. */
export async function emptyOutbox() {
  try {
    await sendAllSoon();
  } catch (fault) {
    doWithout(fault);
    if (retrying) return;
    retrying = pause(FIRST_RETRY_MS)
      .then(() => retry(sendAllSoon))
      .catch(doWithout)
      .finally(() => {
        retrying = null;
      });
  }
}

/**
 * One try. A line that arrives after help counts as assisted, so help must wait for this.
 * @param {string} dealId
 */
export function sendWinsOf(dealId) {
  return inOrder(() => sendWins(dealId));
}

/**
 * One try at hearing how the server's copy of a game stands.
 * @param {string} dealId
 * @param {boolean} startsClock
 */
export function compareGame(dealId, startsClock = false) {
  return inOrder(() => hear(dealId, startsClock));
}

/**
 * For a page that is going, and so cannot wait its turn. A winning line counts this way too.
 * @param {string} dealId
 */
export function sendGameNow(dealId) {
  const { isSaved, rival, moves, sent } = keptGame(dealId);
  if (!isSaved && !rival && sent !== moves.join(" ")) putGame(dealId).catch(doWithout);
}

/** A round that has yet to begin will do for all who ask, so a stalled line piles none up. */
function sendAllSoon() {
  queuedRound ??= inOrder(() => {
    queuedRound = null;
    return sendAll();
  });
  return queuedRound;
}

/** What one deal's requests meet holds up no other deal's, unless it is a lost connection. */
async function sendAll() {
  const unsaved = keptGames().filter((game) => !game.isSaved);
  const faults = [];
  for (const dealId of new Set([...waitingWins(), ...unsaved].map((one) => one.dealId))) {
    try {
      await sendWins(dealId);
      await sendGame(dealId);
    } catch (fault) {
      if (hasCode(fault, "offline", "logged_out")) throw fault;
      faults.push(fault);
    }
  }
  if (faults.length) throw faults[0];
}

/** @param {string} dealId */
async function sendWins(dealId) {
  for (const { name, moves, seconds } of waitingWins(dealId)) {
    const fields = { moves, played_seconds: Math.round(seconds) || undefined };
    const outcome = await submit(dealId, fields).then(
      (answer) => ({ answer }),
      (fault) => (isFinal(fault) ? { refusal: fault.message } : Promise.reject(fault)),
    );
    const line = moves.join(" ");
    if ("answer" in outcome) noteWin(outcome.answer);
    else toast(`${_("A win on this device could not be counted.")} ${outcome.refusal}`);
    if (keptGame(dealId).win?.line === line) amendGame(dealId, { win: { line, ...outcome } });
    remember(`win:${name}`, null);
  }
}

/**
 * The server drops a fresh deal that it never saw begun, but its seed or deck brings it back.
 * @param {string} dealId
 * @param {{moves: string[], played_seconds?: number}} fields
 */
async function submit(dealId, fields) {
  try {
    return await act("POST deals/{deal_id}/results", { deal_id: dealId, ...fields });
  } catch (fault) {
    const deal = keptDeal(dealId);
    if (!hasCode(fault, "not_found") || !deal) throw fault;
    const same = deal.seed ? { seed: deal.seed } : { deck: deal.deck };
    const { id } = await act("POST games/{slug}/deals", { slug: deal.game, ...same });
    return act("POST deals/{deal_id}/results", { deal_id: id, ...fields });
  }
}

/**
 * A game that has gone on elsewhere too waits for its table, which can ask.
 * @param {string} dealId
 */
async function sendGame(dealId) {
  const isDue = () => !keptGame(dealId).isSaved && !keptGame(dealId).rival;
  try {
    if (isDue() && keptGame(dealId).sent !== null) await hear(dealId);
    if (isDue()) await putGame(dealId);
  } catch (fault) {
    if (isFinal(fault)) return amendGame(dealId, { isSaved: true });
    if (!hasCode(fault, "stale_progress")) throw fault;
    await hear(dealId);
    if (isDue()) await putGame(dealId);
  }
}

/**
 * @param {string} dealId
 * @param {boolean} startsClock
 */
async function hear(dealId, startsClock = false) {
  const operation = startsClock ? "POST deals/{deal_id}/start" : "GET deals/{deal_id}/progress";
  reconcile(dealId, await act(operation, { deal_id: dealId }));
}

/** @param {string} dealId */
async function putGame(dealId) {
  const { moves, version } = keptGame(dealId);
  amendGame(dealId, { sent: moves.join(" ") });
  reconcile(dealId, await act("PUT deals/{deal_id}/progress", { deal_id: dealId, moves, version }));
}

/**
 * Whether the server will never take what was sent.
 * @param {unknown} fault
 * @returns {fault is Problem}
 */
function isFinal(fault) {
  return fault instanceof Problem && (fault.status === 404 || fault.status === 422);
}

/**
 * @template Outcome
 * @param {() => Promise<Outcome>} work
 */
function inOrder(work) {
  const outcome = queue.then(work);
  queue = outcome.catch(() => {});
  return outcome;
}
