// What a change of the table should sound and feel like. All of it is pure.

import { parseMove } from "../rules/moves.js";
import { isWithinPar, isWon } from "../table/game.js";
import { isFinishing, shownPosition } from "../table/state.js";
import { chainLength, SHORTEST_CHAIN } from "./chain.js";

/** @import {State} from "../table/state.js" */

/**
 * @typedef {object} Cue
 * @property {"play" | "chain" | "draw" | "undo" | "refusal" | "win" | "par"} name
 * @property {number} [links] Of a chain.
 */

/**
 * @param {State} before
 * @param {State} state
 * @param {number | null} par
 * @returns {Cue | null}
 */
export function cueOf(before, state, par) {
  const { game, shown, refused } = state;
  if (shownPosition(before) === shownPosition(state)) {
    return refused && refused !== before.refused ? { name: "refusal" } : null;
  }
  if (isWon(game) && !isFinishing(state)) return { name: isWithinPar(game, par) ? "par" : "win" };
  // A second tap on a card replaces the last move, and leaves the count as it was.
  const isPlayed = shown > 0 && [0, 1].includes(shown - before.shown);
  if (!isPlayed) return { name: "undo" };
  if (!parseMove(game.moves[shown - 1]).source) return { name: "draw" };
  const links = chainLength(state);
  return links < SHORTEST_CHAIN ? { name: "play" } : { name: "chain", links };
}
