// Where the cards in a grip may go. The rules say which moves there are; this puts them in order.

import { legalMoves, objection } from "../rules/engine.js";
import { DRAW, pair, REDEAL, shift } from "../rules/moves.js";
import { FOUNDATION, STOCK, WASTE } from "../rules/table.js";
import { shownPosition, slotOf } from "./state.js";

/** @import {Move} from "../rules/moves.js" */
/** @import {Position} from "../rules/table.js" */
/** @import {Grip, State} from "./state.js" */

/** @typedef {{move: Move, landing: string}} Option A pair lands on its other card. */

/**
 * The most obvious first. A card that shows on the stock may also be drawn, if it can do more.
 * @param {State} state
 * @param {Grip} grip
 * @returns {Option[]}
 */
export function optionsOf(state, grip) {
  const position = shownPosition(state);
  const length = position.piles[grip.pile].cards.length - grip.depth;
  const options = legalMoves(state.game.rules, position)
    .filter((move) => move.length === length)
    .flatMap((move) => {
      if (move.source === grip.pile) return { move, landing: landingOf(move, position) };
      const isPartner = move.action === "pair" && move.target === grip.pile;
      return isPartner ? { move, landing: move.source } : [];
    })
    .sort((one, other) => reluctance(state, grip, one) - reluctance(state, grip, other));
  return options.length && grip.pile === STOCK
    ? [...options, { move: DRAW, landing: WASTE }]
    : options;
}

/**
 * Any foundation stands for the right one.
 * @param {Option[]} options
 * @param {string} pile
 */
export function optionTo(options, pile) {
  return options.find(
    ({ move, landing }) =>
      landing === pile || (move.target === FOUNDATION && pile.startsWith(FOUNDATION)),
  );
}

/**
 * @param {Move} move
 * @param {Position} position
 */
export function landingOf(move, { piles }) {
  if (move.target !== FOUNDATION || FOUNDATION in piles) return move.target;
  return FOUNDATION + piles[move.source].cards.at(-1)?.suit.toLowerCase();
}

/**
 * What a tap on the stock asks for, and what stands against it.
 * @param {State} state
 */
export function turnOfStock(state) {
  const position = shownPosition(state);
  const move = position.piles[STOCK]?.cards.length ? DRAW : REDEAL;
  return { move, objection: objection(state.game.rules, position, move) };
}

/**
 * Why the cards cannot be put on a pile.
 * @param {State} state
 * @param {Grip} grip
 * @param {string} pile
 */
export function objectionTo(state, grip, pile) {
  const position = shownPosition(state);
  const length = position.piles[grip.pile].cards.length - grip.depth;
  const target = pile.startsWith(FOUNDATION) ? FOUNDATION : pile;
  const isPair = state.about.family === "pairs" && target !== FOUNDATION;
  const move = isPair ? pair(grip.pile, pile) : shift(grip.pile, target, length);
  return objection(state.game.rules, position, move);
}

/**
 * Home first, then onto the same suit, then onto any card; a free place is spent last.
 * @param {State} state
 * @param {Grip} grip
 * @param {Option} option
 */
function reluctance(state, grip, { move, landing }) {
  if (move.target === FOUNDATION) return 0;
  const { piles } = shownPosition(state);
  const base = piles[landing].cards.at(-1);
  if (base) return base.suit === piles[grip.pile].cards[grip.depth].suit ? 1 : 2;
  return slotOf(state, landing).kind === "cell" ? 3 : 4;
}
