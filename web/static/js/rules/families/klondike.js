// Klondike: build on half-hidden columns, from a stock that goes round without limit.

import { DRAW, REDEAL } from "../moves.js";
import {
  dealRows,
  EMPTY,
  emptyPiles,
  FOUNDATION,
  faceDown,
  fromTop,
  isEmpty,
  STOCK,
  turnStock,
  WASTE,
} from "../table.js";
import { Building } from "./building.js";
import { redealObjection } from "./talon.js";

/** @import { Family, GameData } from "../game.js" */
/** @import { Move } from "../moves.js" */
/** @import { Objection } from "../objections.js" */
/** @import { Card, Piles, Position } from "../table.js" */

/** @implements {Family} */
export class Klondike extends Building {
  /** @param {GameData} game */
  constructor(game) {
    super(game);
    this.turn = game.parameters.turn;
  }

  /** @param {readonly Card[]} cards */
  layOut(cards) {
    const { piles, undealt } = dealRows(cards, this.heights, { covered: true });
    const talon = { [STOCK]: faceDown(undealt), [WASTE]: EMPTY };
    return { ...piles, ...emptyPiles(this.foundations), ...talon };
  }

  /** @param {Position} position */
  candidates(position) {
    const sources = [...this.tableau, WASTE, ...this.foundations];
    return [...sources.flatMap((source) => this.shiftsFrom(position, source)), DRAW, REDEAL];
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {Objection | null}
   */
  objection(position, move) {
    if (move.action === "draw") return null;
    if (move.action === "redeal") return redealObjection(position);
    if (move.action === "pair") return { why: "no_pairs" };
    if (this.tableau.includes(move.target) && isEmpty(position.piles[move.target])) {
      const card = fromTop(position.piles[move.source], move.length);
      if (card.rank !== this.topRank) {
        return { why: "empty_column_needs", card: card.code, rank: this.topRank };
      }
    }
    return this.buildingObjection(position, move);
  }

  /**
   * @param {Piles} piles
   * @param {Move} move
   */
  apply(piles, move) {
    if (move.action === "draw") {
      turnStock(piles, this.turn);
    } else if (move.action === "redeal") {
      [piles[STOCK], piles[WASTE]] = [faceDown(piles[WASTE].cards), EMPTY];
    } else {
      this.shift(piles, move);
    }
  }

  /**
   * @param {Position} before
   * @param {Move} move
   * @param {Piles} after
   */
  points(before, { action, source, target }, after) {
    if (action === "draw") return 0;
    if (action === "redeal") {
      if (this.turn === 1) return -100;
      return before.redeals >= 2 ? -20 : 0;
    }
    if (this.foundations.includes(source)) return -15;
    const turnedUp = before.piles[source].hidden - after[source].hidden;
    const placed = target === FOUNDATION ? 10 : source === WASTE ? 5 : 0;
    return placed + 5 * turnedUp;
  }
}
