// One up, one down: clear the tableau onto the waste, a neighbouring rank at a time.

import { Game } from "../game.js";
import { DRAW, shift } from "../moves.js";
import { dealRows, faceDown, STOCK, top, transfer, turnStock, WASTE } from "../table.js";
import { isCovered } from "./layouts.js";

/** @import { Family, GameData } from "../game.js" */
/** @import { Move } from "../moves.js" */
/** @import { Objection } from "../objections.js" */
/** @import { Card, Piles, Position } from "../table.js" */

/** @implements {Family} */
export class Golf extends Game {
  /** @param {GameData} game */
  constructor(game) {
    super(game);
    this.covers = game.parameters.covers;
    this.wraps = game.parameters.wraps;
  }

  /**
   * @param {number} rank
   * @param {number} other
   */
  areNeighbours(rank, other) {
    const gap = Math.abs(rank - other);
    return gap === 1 || (this.wraps && gap === this.topRank - 1);
  }

  /** @param {readonly Card[]} cards */
  layOut(cards) {
    const { piles, undealt } = dealRows(cards, this.heights);
    for (const name of Object.keys(this.covers)) piles[name] = faceDown(piles[name].cards);
    const [first, ...stock] = undealt;
    return { ...piles, [STOCK]: faceDown(stock), [WASTE]: { cards: [first], hidden: 0 } };
  }

  candidates() {
    return [...this.tableau.map((name) => shift(name, WASTE)), DRAW];
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {Objection | null}
   */
  objection({ piles }, { action, source, target, length }) {
    if (action === "draw") return null;
    if (action === "redeal") return { why: "one_pass" };
    if (action === "pair" || !this.tableau.includes(source) || target !== WASTE || length > 1) {
      return { why: "only_to_waste" };
    }
    const [card, other] = [top(piles[source]), top(piles[WASTE])];
    if (this.areNeighbours(card.rank, other.rank)) return null;
    return { why: "not_neighbours", card: card.code, other: other.code };
  }

  /**
   * @param {Piles} piles
   * @param {Move} move
   */
  apply(piles, move) {
    if (move.action === "draw") {
      turnStock(piles);
      return;
    }
    transfer(piles, move.source, WASTE);
    for (const [name, covers] of Object.entries(this.covers)) {
      if (covers.includes(move.source) && !isCovered(this.covers, piles, name)) {
        piles[name] = { cards: piles[name].cards, hidden: 0 };
      }
    }
  }
}
