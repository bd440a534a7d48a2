// Columns that build down by rank, in Klondike, FreeCell and Spider.

import { shift } from "../moves.js";
import { isEmpty, top } from "../table.js";

/**
 * Candidates of up to `longest` cards from one pile: to an empty column, or onto the rank above.
 * @param {import("../table.js").Piles} piles
 * @param {readonly string[]} columns
 * @param {string} source
 * @param {number} longest
 */
export function shiftsToColumns(piles, columns, source, longest) {
  const moves = [];
  for (const target of longest ? columns : []) {
    if (isEmpty(piles[target])) {
      for (let length = 1; length <= longest; length++) moves.push(shift(source, target, length));
    } else {
      const length = top(piles[target]).rank - top(piles[source]).rank;
      if (length >= 1 && length <= longest) moves.push(shift(source, target, length));
    }
  }
  return moves;
}
