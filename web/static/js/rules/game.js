// What every family knows of its game. A family is a subclass, and a game an instance of it.

import { isEmpty } from "./table.js";

/** @import { Move } from "./moves.js" */
/** @import { Objection } from "./objections.js" */
/** @import { Card, Piles, Position } from "./table.js" */

/**
 * The part of `GET games/{slug}` that the rules read.
 * @typedef {{
 *   family: string,
 *   deck: {cards: readonly Card[]},
 *   slots: readonly {id: string, kind: string}[],
 *   parameters: {
 *     heights: readonly number[],
 *     covers: Readonly<Record<string, readonly string[]>>,
 *     turn: number,
 *     passes: number | null,
 *     wraps: boolean,
 *     total: number | null,
 *     opening_score: number | null,
 *   },
 * }} GameData
 */

/**
 * What a family has to say for the engine to referee it.
 * @typedef {object} Family
 * @property {(cards: readonly Card[]) => Piles} layOut The opening table for a deck.
 * @property {(position: Position) => Move[]} candidates Every legal move, and any others.
 * @property {(position: Position, move: Move) => Objection | null} objection
 *   The engine has checked that the piles exist and that the source has the cards, face up.
 * @property {(piles: Piles, move: Move) => void} apply Make a legal move on a copy of the piles.
 */

export class Game {
  /**
   * @param {GameData} data
   * @param {string[]} kindsToClear
   */
  constructor({ deck, slots, parameters }, kindsToClear = ["tableau"]) {
    /** @param {string[]} kinds */
    const pilesOf = (...kinds) =>
      slots.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id);

    /** @type {ReadonlyMap<string, Card>} */
    this.cards = new Map(
      deck.cards.map(({ code, rank, suit, red }) => [code, { code, rank, suit, red }]),
    );
    this.deckSize = deck.cards.length;
    this.topRank = Math.max(...deck.cards.map(({ rank }) => rank));
    this.tableau = pilesOf("tableau");
    this.foundations = pilesOf("foundation");
    this.cells = pilesOf("cell");
    this.pilesToClear = pilesOf(...kindsToClear);
    this.heights = parameters.heights;
    this.openingScore = parameters.opening_score;
  }

  /** @param {Position} position */
  isWon({ piles }) {
    return this.pilesToClear.every((name) => isEmpty(piles[name]));
  }

  /**
   * What a move adds to the score, in a game that keeps one.
   * @param {Position} _before
   * @param {Move} _move
   * @param {Piles} _after
   */
  points(_before, _move, _after) {
    return 0;
  }
}
