// The rest of a game that has become a formality.

import { objection, play } from "./engine.js";
import { Klondike } from "./families/klondike.js";
import { DRAW, REDEAL, shift } from "./moves.js";
import { FOUNDATION, faceUpCount, isEmpty, STOCK, top, WASTE } from "./table.js";

/** @import { Rules } from "./engine.js" */
/** @import { Move } from "./moves.js" */
/** @import { Position } from "./table.js" */

/** @typedef {{moves: Move[], end: Position}} Line */

/**
 * Moves that win, or none if the player still has something to decide.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Move[]}
 */
export function finishingMoves(rules, position) {
  if (rules instanceof Klondike) return finishThroughStock(rules, position);
  const { moves, end } = follow(rules, position, (reached) => moveHome(rules, reached));
  return rules.isWon(end) ? moves : [];
}

/**
 * A choice rests only on cards that the player has seen, so two ways are compared only once the
 * first pass is over.
 * @param {Klondike} rules
 * @param {Position} position
 */
function finishThroughStock(rules, position) {
  if (rules.tableau.some((name) => position.piles[name].hidden)) return [];
  const firstPass = follow(rules, position, (reached) =>
    hasUnseenCards(reached)
      ? (moveHome(rules, reached) ?? moveToColumn(rules, reached) ?? DRAW)
      : null,
  );
  const [best] = [false, true]
    .map((builds) => goRound(rules, firstPass.end, builds))
    .filter(({ end }) => rules.isWon(end))
    .sort((one, other) => one.moves.length - other.moves.length);
  return best ? [...firstPass.moves, ...best.moves] : [];
}

/** @param {Position} position */
function hasUnseenCards({ piles, redeals }) {
  return redeals === 0 && !isEmpty(piles[STOCK]);
}

/**
 * Go through the stock until the game is won, or a whole pass takes no card from it.
 * @param {Klondike} rules
 * @param {Position} start
 * @param {boolean} builds Whether a waste card that cannot go home goes to a column.
 */
function goRound(rules, start, builds) {
  let cardsAtLastRedeal = Infinity;
  return follow(rules, start, (position) => {
    const move = moveHome(rules, position) ?? (builds ? moveToColumn(rules, position) : null);
    if (move) return move;
    if (!isEmpty(position.piles[STOCK])) return DRAW;
    const cards = position.piles[WASTE].cards.length;
    if (!cards || cards === cardsAtLastRedeal) return null;
    cardsAtLastRedeal = cards;
    return REDEAL;
  });
}

/**
 * @param {Rules} rules
 * @param {Position} start
 * @param {(position: Position) => Move | null} choose
 * @returns {Line}
 */
function follow(rules, start, choose) {
  const moves = [];
  let end = start;
  for (let move = choose(end); move; move = choose(end)) {
    moves.push(move);
    end = play(rules, end, move);
  }
  return { moves, end };
}

/**
 * The lowest card that can go to a foundation.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Move | null}
 */
function moveHome(rules, position) {
  let [best, lowest] = [/** @type {Move | null} */ (null), Infinity];
  for (const [name, pile] of Object.entries(position.piles)) {
    if (!faceUpCount(pile) || top(pile).rank >= lowest) continue;
    const move = shift(name, FOUNDATION);
    if (!objection(rules, position, move)) [best, lowest] = [move, top(pile).rank];
  }
  return best;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 */
function moveToColumn(rules, position) {
  const moves = rules.tableau.map((name) => shift(WASTE, name));
  return moves.find((move) => !objection(rules, position, move)) ?? null;
}
