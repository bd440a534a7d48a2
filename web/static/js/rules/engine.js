// The rules on the device. The server's engine, games/engine.py, stays the referee: each module
// here follows its namesake there, and a test holds both to the same answers.

import { FreeCell } from "./families/freecell.js";
import { Golf } from "./families/golf.js";
import { Klondike } from "./families/klondike.js";
import { Pairs } from "./families/pairs.js";
import { Spider } from "./families/spider.js";
import { formatMove } from "./moves.js";
import { IllegalMove } from "./objections.js";
import { FOUNDATION, faceUpCount, isEmpty, STOCK } from "./table.js";

/** @import { Family, Game, GameData } from "./game.js" */
/** @import { Move } from "./moves.js" */
/** @import { Objection } from "./objections.js" */
/** @import { Position } from "./table.js" */

/** @typedef {Game & Family} Rules Outside this folder, it is only handed back. */
/** @typedef {"playing" | "stuck" | "won"} Status */

export { IllegalMove };

/** @type {Record<string, new (game: GameData) => Rules>} */
const FAMILIES = {
  freecell: FreeCell,
  golf: Golf,
  klondike: Klondike,
  pairs: Pairs,
  spider: Spider,
};

/**
 * @param {GameData} game
 * @returns {Rules}
 */
export function rulesOf(game) {
  if (!Object.hasOwn(FAMILIES, game.family)) throw new RangeError(`No family ${game.family}`);
  return new FAMILIES[game.family](game);
}

/**
 * The opening position for a deck in dealing order.
 * @param {Rules} rules
 * @param {readonly string[]} codes
 * @returns {Position}
 */
export function deal(rules, codes) {
  const cards = codes.flatMap((code) => rules.cards.get(code) ?? []);
  if (codes.length !== rules.deckSize || cards.length !== rules.deckSize) {
    throw new RangeError("Not a deck of this game");
  }
  return { piles: rules.layOut(cards), redeals: 0, moveCount: 0, score: rules.openingScore };
}

/**
 * @param {Rules} rules
 * @param {Position} position
 */
export function legalMoves(rules, position) {
  return rules.candidates(position).filter((move) => !objection(rules, position, move));
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Status}
 */
export function status(rules, position) {
  if (rules.isWon(position)) return "won";
  const canMove = rules.candidates(position).some((move) => !objection(rules, position, move));
  return canMove ? "playing" : "stuck";
}

/**
 * The position after a move.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 * @throws {IllegalMove}
 */
export function play(rules, position, move) {
  const reason = objection(rules, position, move);
  if (reason) throw new IllegalMove(formatMove(move), reason);
  const piles = { ...position.piles };
  rules.apply(piles, move);
  const { redeals, moveCount, score } = position;
  return {
    piles,
    redeals: redeals + Number(move.action === "redeal"),
    moveCount: moveCount + 1,
    score: score === null ? null : Math.max(0, score + rules.points(position, move, piles)),
  };
}

/**
 * Each pile's cards, bottom first, with null for a face-down card.
 * @param {Position} position
 * @returns {Record<string, (string | null)[]>}
 */
export function visiblePiles({ piles }) {
  return Object.fromEntries(
    Object.entries(piles).map(([name, { cards, hidden }]) => [
      name,
      cards.map(({ code }, depth) => (depth < hidden ? null : code)),
    ]),
  );
}

/**
 * Why a move is illegal, or null.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Move} move
 * @returns {Objection | null}
 */
export function objection(rules, position, move) {
  if (rules.isWon(position)) return { why: "already_won" };
  return missingCards(position, move) ?? rules.objection(position, move);
}

/**
 * What stands against a move in any game: its piles or its cards are not there.
 * @param {Position} position
 * @param {Move} move
 * @returns {Objection | null}
 */
function missingCards({ piles }, { action, source, target, length }) {
  if (action === "draw" || action === "redeal") {
    if (!(STOCK in piles)) return { why: "no_stock" };
    if (action === "draw" && isEmpty(piles[STOCK])) return { why: "stock_empty" };
    return null;
  }
  if (!(source in piles)) return { why: "no_such_pile", pile: source };
  if (!(target in piles) && target !== FOUNDATION) return { why: "no_such_pile", pile: target };
  if (source === target) return { why: "same_pile" };
  const faceUp = faceUpCount(piles[source]);
  if (length <= faceUp) return null;
  if (isEmpty(piles[source])) return { why: "empty_pile", pile: source };
  if (!faceUp) return { why: "face_down", pile: source };
  return { why: "too_few_cards", pile: source, length };
}
