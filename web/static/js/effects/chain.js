// A chain is the plays in a row that each gained something. It is read from the moves, so it is
// right after an undo, a redo or a reload. All of it is pure.

import { parseMove } from "../rules/moves.js";
import { FOUNDATION, WASTE } from "../rules/table.js";

/** @import {Position} from "../rules/table.js" */
/** @import {State} from "../table/state.js" */

/** One play alone is not yet a chain. */
export const SHORTEST_CHAIN = 2;

/**
 * How many links lead up to the position that is shown.
 * @param {State} state
 */
export function chainLength({ game, shown }) {
  let start = shown;
  while (start > 0 && isLink(game.moves[start - 1], game.trail[start - 1], game.trail[start])) {
    start--;
  }
  return shown - start;
}

/**
 * The pile that the last link's cards went to.
 * @param {State} state It has a chain.
 */
export function chainEnd({ game, shown }) {
  const [before, after] = [game.trail[shown - 1], game.trail[shown]];
  return homeReached(before, after) ?? parseMove(game.moves[shown - 1]).target;
}

/**
 * A play that clears a card onto the waste, sends one home or turns one up. A draw never is.
 * @param {string} move
 * @param {Position} before
 * @param {Position} after
 */
function isLink(move, before, after) {
  const { source, target } = parseMove(move);
  if (!source) return false;
  const turnsUp = after.piles[source].hidden < before.piles[source].hidden;
  return target === WASTE || turnsUp || Boolean(homeReached(before, after));
}

/**
 * @param {Position} before
 * @param {Position} after
 */
function homeReached(before, after) {
  return Object.keys(after.piles).find(
    (pile) =>
      pile.startsWith(FOUNDATION) &&
      after.piles[pile].cards.length > before.piles[pile].cards.length,
  );
}
