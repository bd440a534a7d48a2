// Dead ends: positions from which no sequence of legal moves makes progress. games/dead_ends.py
// says what progress is.

import { legalMoves, objection } from "./engine.js";
import { buildsOn, foundationOf } from "./families/building.js";
import { Golf } from "./families/golf.js";
import { Klondike } from "./families/klondike.js";
import { Pairs } from "./families/pairs.js";
import { Spider } from "./families/spider.js";
import { talon } from "./families/talon.js";
import { DRAW } from "./moves.js";
import { faceUpCount, isEmpty, STOCK, top, WASTE } from "./table.js";

/** @import { Rules } from "./engine.js" */
/** @import { Card, Pile, Piles, Position } from "./table.js" */

// The search gives up beyond these. A table with many shifts leads to too many others.
const MOST_SHIFTS_AT_ONCE = 12;
const MOST_SHIFTS_IN_ALL = 200;
const MOST_SHIFTS_IN_SPIDER = 1000; // its many runs go to and fro independently

/**
 * True is a proof. False may mean that there was too much to search.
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
 * Cards of the talon are free in turn, each with the next. The last pass buries them.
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
 * Try every shift, from every table that shifts lead to. The talon stays as it is.
 * @param {Rules} rules
 * @param {Position} start
 */
function onlyGoesToAndFro(rules, start) {
  const canUseStock = stockTest(rules, start);
  if (canUseStock(start)) return false;
  const [home, hidden] = [cardsAtHome(rules, start), cardsFaceDown(rules, start)];
  const keyOf = keyMaker(rules);
  const seen = new Set([keyOf(start.piles)]);
  const reached = [start];
  let left = rules instanceof Spider ? MOST_SHIFTS_IN_SPIDER : MOST_SHIFTS_IN_ALL;
  for (const position of reached) {
    const shifts = legalMoves(rules, position).filter(({ action }) => action === "shift");
    left -= shifts.length;
    if (shifts.length > MOST_SHIFTS_AT_ONCE || left < 0) return false;
    for (const move of shifts) {
      const piles = { ...position.piles };
      rules.apply(piles, move);
      const key = keyOf(piles);
      if (seen.has(key)) continue;
      const after = { ...position, piles };
      const gains = cardsAtHome(rules, after) > home || cardsFaceDown(rules, after) < hidden;
      if (gains || canUseStock(after)) return false;
      seen.add(key);
      reached.push(after);
    }
  }
  return true;
}

/**
 * Whether a card of the stock or the waste can be brought into play, by draws alone.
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
 * Gives a table a short key. Those that differ only in which column or cell holds what share one.
 * @param {Rules} rules
 * @returns {(piles: Piles) => string}
 */
function keyMaker({ pilesToClear }) {
  /** @type {Map<string, number>} */
  const byText = new Map();
  /** @type {Map<readonly Card[], number>} A move leaves most piles as they were. */
  const byCards = new Map();
  /**
   * @param {string} name
   * @param {Pile} pile
   */
  function numberOf(name, { cards, hidden }) {
    let number = cards.length ? byCards.get(cards) : 0;
    if (number === undefined) {
      const text = `${name[0]}${hidden} ${cards.map(({ code }) => code).join("")}`;
      number = byText.get(text) ?? byText.size + 1;
      byText.set(text, number);
      byCards.set(cards, number);
    }
    return number;
  }
  return (piles) =>
    Uint16Array.from(pilesToClear.map((name) => numberOf(name, piles[name])))
      .sort()
      .join();
}
