// The games on this device, and how each stands with the copy that the server has.
//
// A move makes a game unsaved. A request notes its line in `sent`, since the answer may be lost.
// Whatever the server says next goes through `reconciled`, and leaves the game saved, still unsaved,
// or with a `rival` that waits for the player's choice.

import { namesOf, recall, remember } from "./storage.js";

const MOST_KEPT = 60; // of those that the server has too

/**
 * @typedef {object} KeptGame
 * @property {string[]} moves
 * @property {string[]} undone
 * @property {import("../table/game.js").Leap[]} leaps
 * @property {number} seconds At the table.
 * @property {number} playedAt When the moves last changed.
 * @property {boolean} isSaved The server has these moves.
 * @property {number} version Of the server's copy, when it was last seen.
 * @property {string | null} sent A line that was sent and not answered, so the server may have it.
 * @property {{moves: string[], version: number} | null} rival Another device's, until one is chosen.
 * @property {boolean} isStarted The server's clock is running.
 * @property {boolean} isAssisted
 * @property {string | null} race The id of the race in which the player got the deal.
 * @property {boolean} isToldHopeless The player has been told that the deal cannot be won.
 * @property {string | null} challenge The last one of this deal that was taken here.
 * @property {{line: string, answer?: Api.Win, refusal?: string} | null} win The last one here.
 */

/** @type {KeptGame} */
const NOT_BEGUN = {
  moves: [],
  undone: [],
  leaps: [],
  seconds: 0,
  playedAt: 0,
  isSaved: true,
  version: 0,
  sent: null,
  rival: null,
  isStarted: false,
  isAssisted: false,
  race: null,
  isToldHopeless: false,
  challenge: null,
  win: null,
};

/**
 * @param {string} dealId
 * @returns {KeptGame}
 */
export function keptGame(dealId) {
  const stored = recall(`game:${dealId}`);
  // The first release kept a game only for as long as it was unsaved, and so did not say it.
  return { ...NOT_BEGUN, isSaved: !stored, ...stored };
}

/**
 * Tabs and requests each change a part, so it is read afresh for every change.
 * @param {string} dealId
 * @param {Partial<KeptGame>} changes
 */
export function amendGame(dealId, changes) {
  remember(`game:${dealId}`, { ...keptGame(dealId), ...changes });
}

/** The latest first. */
export function keptGames() {
  const games = namesOf("game").map((dealId) => ({ dealId, ...keptGame(dealId) }));
  return games.sort((one, other) => other.playedAt - one.playedAt);
}

/** @param {number} spared How many of the latest stay. */
export function forgetSavedGames(spared = MOST_KEPT) {
  const saved = keptGames().filter((game) => game.isSaved);
  for (const { dealId } of saved.slice(spared)) remember(`game:${dealId}`, null);
}

/** For a new player on this device, whose copies on the server have yet to be seen. */
export function forgetServersCopies() {
  for (const dealId of namesOf("game")) {
    amendGame(dealId, { version: 0, sent: null, rival: null, isStarted: false, race: null });
  }
}

/**
 * @param {string} dealId
 * @param {Api.Progress} theirs
 */
export function reconcile(dealId, theirs) {
  amendGame(dealId, reconciled(keptGame(dealId), theirs));
}

/**
 * No move that only one side has is dropped, unless the player chooses so.
 * @param {KeptGame} ours
 * @param {Api.Progress} theirs
 * @returns {KeptGame}
 */
export function reconciled(ours, { moves, version, assisted, started_at, race }) {
  const told = { ...ours, sent: null, isAssisted: assisted, isStarted: started_at !== null, race };
  const agreed = { ...told, version, rival: null };
  if (isSameLine(moves, ours.moves)) return { ...agreed, isSaved: true };
  const isNews = version > ours.version && moves.join(" ") !== ours.sent;
  const wentOnFromOurs = ours.sent === ours.moves.join(" ") && carriesOn(moves, ours.moves);
  if (isNews && (ours.isSaved || wentOnFromOurs)) return taking(agreed, { moves, version });
  if (isNews && !carriesOn(ours.moves, moves)) return { ...told, rival: { moves, version } };
  return { ...agreed, isSaved: false };
}

/**
 * @param {string} dealId
 * @param {boolean} takesRival
 */
export function settleRivalry(dealId, takesRival) {
  const ours = keptGame(dealId);
  if (!ours.rival) return;
  const kept = takesRival ? taking(ours, ours.rival) : ours;
  amendGame(dealId, { ...kept, version: ours.rival.version, rival: null });
}

/**
 * @param {KeptGame} ours
 * @param {{moves: string[], version: number}} theirs
 */
function taking(ours, theirs) {
  return { ...ours, ...theirs, undone: [], leaps: [], isSaved: true, playedAt: Date.now() };
}

/**
 * @param {string[]} one
 * @param {string[]} other
 */
export function isSameLine(one, other) {
  return one.length === other.length && carriesOn(one, other);
}

/**
 * @param {string[]} longer
 * @param {string[]} start
 */
function carriesOn(longer, start) {
  return start.every((move, index) => move === longer[index]);
}
