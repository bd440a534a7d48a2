// The stock and the waste together, in the games that turn the waste over.

import { isEmpty, STOCK, WASTE } from "../table.js";

/** @import { Position } from "../table.js" */

/**
 * @param {Position} position
 * @returns {import("../objections.js").Objection | null}
 */
export function redealObjection({ piles }) {
  if (!isEmpty(piles[STOCK])) return { why: "stock_not_empty" };
  if (isEmpty(piles[WASTE])) return { why: "nothing_to_turn_over" };
  return null;
}

/**
 * The waste and then the stock, in the order in which a whole pass turns them.
 * @param {Position} position
 */
export function talon({ piles }) {
  return piles[WASTE].cards.concat(piles[STOCK].cards.toReversed());
}
