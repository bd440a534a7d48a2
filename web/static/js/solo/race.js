// A race against a replay. All of it is pure, and the rival moves only while the player's clock does.

import { workLeft } from "../table/game.js";

/** @import {Game} from "../table/game.js" */

/**
 * @typedef {object} SoloRace
 * @property {Api.Pacemaker} rival
 * @property {Terms | null} terms Those of a race against the careful player, for the next one.
 * @property {number} seconds How long it has run. Neither an undo nor a restart takes any back.
 * @property {"won" | "lost" | "void" | null} outcome Void if the deal was won on another device.
 * @property {boolean} hadHelp When it was won.
 * @property {boolean} playsOn The player has heard that it is lost.
 * @property {number} madeAt
 */

/**
 * @typedef {object} Terms
 * @property {Api.DifficultyEnum | null} difficulty
 * @property {"relaxed" | "steady" | "brisk"} speed
 */

/**
 * @param {Api.Pacemaker} rival
 * @param {Terms | null} terms
 * @param {number} madeAt
 * @returns {SoloRace}
 */
export function newRace(rival, terms, madeAt) {
  return { rival, terms, madeAt, seconds: 0, outcome: null, hadHelp: false, playsOn: false };
}

/**
 * @param {SoloRace} race
 * @param {number} elapsed
 * @returns {SoloRace}
 */
export function runFor(race, elapsed) {
  if (race.outcome) return race;
  const seconds = Math.min(race.seconds + elapsed, race.rival.seconds);
  return { ...race, seconds, outcome: seconds < race.rival.seconds ? null : "lost" };
}

/**
 * @param {SoloRace} race
 * @param {{isHere: boolean, hadHelp: boolean}} win
 * @returns {SoloRace}
 */
export function afterWin(race, { isHere, hadHelp }) {
  return race.outcome ? race : { ...race, outcome: isHere ? "won" : "void", hadHelp };
}

/** @param {SoloRace} race */
export function rivalPercent({ rival: { percents, seconds: whole }, seconds }) {
  const place = (seconds / whole) * (percents.length - 1);
  const [from, to] = [percents[Math.floor(place)], percents[Math.ceil(place)]];
  return Math.floor(from + (to - from) * (place % 1));
}

/**
 * As `percent_done` in games/view.py has it for the rival.
 * @param {Game} game
 */
export function ownPercent(game) {
  const whole = workLeft({ ...game, moves: [] });
  return Math.max(0, Math.floor((100 * (whole - workLeft(game))) / whole));
}
