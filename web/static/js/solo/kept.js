// The races against a replay on this device, by their deals. The server knows of none.

import { namesOf, recall, remember } from "../device/storage.js";

/** @import {SoloRace} from "./race.js" */

const MOST_KEPT = 30;

/** @param {string} dealId */
export function keptRace(dealId) {
  return recall(`solo:${dealId}`);
}

/**
 * @param {string} dealId
 * @param {SoloRace} race
 */
export function keepRace(dealId, race) {
  remember(`solo:${dealId}`, race);
}

/** The latest first. */
export function keptRaces() {
  const races = namesOf("solo").flatMap((dealId) => {
    const race = keptRace(dealId);
    return race ? [{ dealId, race }] : [];
  });
  return races.sort((one, other) => other.race.madeAt - one.race.madeAt);
}

export function forgetOldRaces() {
  for (const { dealId } of keptRaces().slice(MOST_KEPT)) remember(`solo:${dealId}`, null);
}
