// Dead ends: positions from which no sequence of legal moves makes progress. games/dead_ends.py
// says what progress is, and why the answer does not depend on the order of the search.

import { legalMoves, objection, play } from "./engine.js";
import { buildsOn, foundationOf } from "./families/building.js";
import { Golf } from "./families/golf.js";
import { Klondike } from "./families/klondike.js";
import { Pairs } from "./families/pairs.js";
import { Spider } from "./families/spider.js";
import { talon } from "./families/talon.js";
import { DRAW } from "./moves.js";
import { faceUpCount, isEmpty, STOCK, top, WASTE } from "./table.js";

/** @import { Rules } from "./engine.js" */
/** @import { Card, Position } from "./table.js" */

const MOST_MOVES_TRIED = 300;

/**
 * @param {Rules} rules
 * @param {Position} position
 */
export function isDeadEnd(rules, position) {
  if (rules.isWon(position)) return false;
  if (rules instanceof Golf) return !canPlayOnWaste(rules, position);
  if (rules instanceof Pairs) return !canRemove(rules, position);
  return onlyGoesToAndFro(rules, position);
}

/**
 * @param {Golf} rules
 * @param {Position} position
 */
function canPlayOnWaste(rules, { piles }) {
  const free = rules.tableau.filter((name) => faceUpCount(piles[name]));
  return [top(piles[WASTE]), ...piles[STOCK].cards].some(({ rank }) =>
    free.some((name) => rules.areNeighbours(top(piles[name]).rank, rank)),
  );
}

/**
 * @param {Pairs} rules
 * @param {Position} position
 */
function canRemove(rules, position) {
  const { piles, redeals } = position;
  const free = rules
    .freePiles(position)
    .filter((name) => name !== STOCK && name !== WASTE)
    .map((name) => top(piles[name]).rank);
  const buried = redeals < rules.passes - 1 ? 0 : Math.max(0, piles[WASTE].cards.length - 1);
  const coming = talon(position)
    .slice(buried)
    .map(({ rank }) => rank);
  const { total } = rules;
  return (
    [...free, ...coming].includes(total) ||
    free.some((rank, index) => free.includes(total - rank, index + 1)) ||
    coming.some((rank, index) => free.includes(total - rank) || coming[index + 1] === total - rank)
  );
}

/**
 * @param {Rules} rules
 * @param {Position} start
 */
function onlyGoesToAndFro(rules, start) {
  const canUseStock = stockTest(rules, start);
  if (canUseStock(start)) return false;
  const [home, hidden] = [cardsAtHome(rules, start), cardsFaceDown(rules, start)];
  const seen = new Set([arrangement(rules, start)]);
  const reached = [start];
  let tried = 0;
  for (const position of reached) {
    const shifts = legalMoves(rules, position).filter(({ action }) => action === "shift");
    tried += shifts.length;
    if (tried > MOST_MOVES_TRIED) return false;
    for (const move of shifts) {
      const after = play(rules, position, move);
      if (cardsAtHome(rules, after) > home || cardsFaceDown(rules, after) < hidden) return false;
      const key = arrangement(rules, after);
      if (seen.has(key)) continue;
      if (canUseStock(after)) return false;
      seen.add(key);
      reached.push(after);
    }
  }
  return true;
}

/**
 * Whether a card of the stock or the waste can be brought into play, by draws and redeals alone.
 * @param {Rules} rules
 * @param {Position} start
 * @returns {(position: Position) => boolean}
 */
function stockTest(rules, start) {
  if (rules instanceof Spider) return (position) => !objection(rules, position, DRAW);
  if (!(rules instanceof Klondike)) return () => false;
  const cards = wasteTops(rules, start);
  return (position) => cards.some((card) => hasPlace(rules, position, card));
}

/**
 * The cards that come to the top of the waste, in the rest of this pass and in the next.
 * @param {Klondike} rules
 * @param {Position} position
 */
function wasteTops({ turn }, position) {
  const drawn = position.piles[WASTE].cards.length;
  return talon(position).filter((_card, index, { length }) => {
    const count = index + 1;
    const inThisPass = count >= drawn && (count - drawn) % turn === 0;
    return inThisPass || count % turn === 0 || count === length;
  });
}

/**
 * @param {Klondike} rules
 * @param {Position} position
 * @param {Card} card
 */
function hasPlace(rules, { piles }, card) {
  return (
    piles[foundationOf(card.suit)].cards.length + 1 === card.rank ||
    rules.tableau.some((name) =>
      isEmpty(piles[name]) ? card.rank === rules.topRank : buildsOn(card, top(piles[name])),
    )
  );
}

/**
 * @param {Rules} rules
 * @param {Position} position
 */
function cardsAtHome(rules, { piles }) {
  return rules.foundations.reduce((count, name) => count + piles[name].cards.length, 0);
}

/**
 * @param {Rules} rules
 * @param {Position} position
 */
function cardsFaceDown(rules, { piles }) {
  return rules.tableau.reduce((count, name) => count + piles[name].hidden, 0);
}

/**
 * The columns, in any order. Until there is progress, the other cards follow from them.
 * @param {Rules} rules
 * @param {Position} position
 */
function arrangement(rules, { piles }) {
  const columns = rules.tableau.map((name) =>
    piles[name].cards.reduce((text, { code }) => text + code, String(piles[name].hidden)),
  );
  return columns.sort().join(" ");
}
