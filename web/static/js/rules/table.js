// What lies on the table. Piles and positions never change: a move makes new ones.

export const STOCK = "s";
export const WASTE = "w";
export const FOUNDATION = "f";

/** @typedef {Readonly<{code: string, rank: number, suit: string, red: boolean}>} Card */

/**
 * Cards from the bottom up, of which the first `hidden` lie face down.
 * @typedef {Readonly<{cards: readonly Card[], hidden: number}>} Pile
 */

/** @typedef {Record<string, Pile>} Piles */

/**
 * @typedef {Readonly<{
 *   piles: Readonly<Piles>,
 *   redeals: number,
 *   moveCount: number,
 *   score: number | null,
 * }>} Position
 */

/** @type {Pile} */
export const EMPTY = { cards: [], hidden: 0 };

/**
 * @param {Pile} pile
 * @param {number} depth 1 for the top card.
 */
export function fromTop({ cards }, depth) {
  return cards[cards.length - depth];
}

/** @param {Pile} pile It has cards. */
export function top(pile) {
  return fromTop(pile, 1);
}

/** @param {Pile} pile */
export function isEmpty(pile) {
  return pile.cards.length === 0;
}

/** @param {Pile} pile */
export function faceUpCount(pile) {
  return pile.cards.length - pile.hidden;
}

/**
 * @param {Pile} pile
 * @param {readonly Card[]} cards
 * @returns {Pile}
 */
export function plus(pile, cards) {
  return { cards: pile.cards.concat(cards), hidden: pile.hidden };
}

/**
 * The pile without its last cards. A card that this uncovers turns face up.
 * @param {Pile} pile
 * @param {number} count
 * @returns {Pile}
 */
function minus(pile, count) {
  const cards = pile.cards.slice(0, -count);
  return { cards, hidden: cards.length ? Math.min(pile.hidden, cards.length - 1) : 0 };
}

/**
 * A stock from which `cards` are turned in the order given.
 * @param {readonly Card[]} cards
 * @returns {Pile}
 */
export function faceDown(cards) {
  return { cards: cards.toReversed(), hidden: cards.length };
}

/**
 * @param {readonly string[]} names
 * @returns {Piles}
 */
export function emptyPiles(names) {
  return Object.fromEntries(names.map((name) => [name, EMPTY]));
}

/**
 * Deal the tableau row by row. `covered` leaves only the last card of a column face up.
 * @param {readonly Card[]} cards
 * @param {readonly number[]} heights
 * @returns {{piles: Piles, undealt: Card[]}}
 */
export function dealRows(cards, heights, { covered = false } = {}) {
  /** @type {Card[][]} */
  const columns = heights.map(() => []);
  let dealt = 0;
  for (let row = 0; row < Math.max(...heights); row++) {
    for (const [index, column] of columns.entries()) {
      if (row < heights[index]) column.push(cards[dealt++]);
    }
  }
  /** @type {Piles} */
  const piles = {};
  for (const [index, column] of columns.entries()) {
    piles[`t${index + 1}`] = { cards: column, hidden: covered ? column.length - 1 : 0 };
  }
  return { piles, undealt: cards.slice(dealt) };
}

/**
 * Carry the last cards of one pile to another, keeping their order.
 * @param {Piles} piles
 * @param {string} source
 * @param {string} target
 */
export function transfer(piles, source, target, count = 1) {
  piles[target] = plus(piles[target], piles[source].cards.slice(-count));
  piles[source] = minus(piles[source], count);
}

/**
 * Turn up to `count` cards, one after another, from a face-down stock onto the waste.
 * @param {Piles} piles
 */
export function turnStock(piles, count = 1) {
  const stock = piles[STOCK].cards;
  const left = stock.slice(0, -count);
  piles[STOCK] = { cards: left, hidden: left.length };
  piles[WASTE] = plus(piles[WASTE], stock.slice(-count).reverse());
}
