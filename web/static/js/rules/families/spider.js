// Spider: build eight runs of one suit, from King to Ace, in ten half-hidden columns.

import { Game } from "../game.js";
import { DRAW } from "../moves.js";
import {
  dealRows,
  emptyPiles,
  faceDown,
  faceUpCount,
  fromTop,
  isEmpty,
  plus,
  STOCK,
  top,
  transfer,
} from "../table.js";
import { shiftsToColumns } from "./columns.js";

/** @import { Family, GameData } from "../game.js" */
/** @import { Move } from "../moves.js" */
/** @import { Objection } from "../objections.js" */
/** @import { Card, Pile, Piles, Position } from "../table.js" */

/**
 * @param {Card} card
 * @param {Card} base
 */
function follows(card, base) {
  return card.rank + 1 === base.rank && card.suit === base.suit;
}

/**
 * How many face-up cards at the end of a column go down in one suit.
 * @param {Pile} column
 */
function runLength(column) {
  const faceUp = faceUpCount(column);
  let length = Math.min(1, faceUp);
  while (length < faceUp && follows(fromTop(column, length), fromTop(column, length + 1))) length++;
  return length;
}

/** @implements {Family} */
export class Spider extends Game {
  /** @param {GameData} game */
  constructor(game) {
    super(game, ["tableau", "stock"]);
  }

  /** @param {readonly Card[]} cards */
  layOut(cards) {
    const { piles, undealt } = dealRows(cards, this.heights, { covered: true });
    return { ...piles, ...emptyPiles(this.foundations), [STOCK]: faceDown(undealt) };
  }

  /** @param {Position} position */
  candidates({ piles }) {
    const shifts = this.tableau.flatMap((source) =>
      shiftsToColumns(piles, this.tableau, source, runLength(piles[source])),
    );
    return [...shifts, DRAW];
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {Objection | null}
   */
  objection({ piles }, { action, source, target, length }) {
    if (action === "draw") {
      const pile = this.tableau.find((name) => isEmpty(piles[name]));
      return pile ? { why: "column_to_fill", pile } : null;
    }
    if (action === "redeal") return { why: "one_pass" };
    if (action === "pair") return { why: "no_pairs" };
    if (!this.tableau.includes(source) || !this.tableau.includes(target)) {
      return { why: "only_between_columns" };
    }
    const [run, column] = [piles[source].cards.slice(-length), piles[target]];
    for (let index = 1; index < length; index++) {
      if (!follows(run[index], run[index - 1])) {
        return { why: "not_a_suited_run", card: run[index - 1].code, other: run[index].code };
      }
    }
    if (isEmpty(column) || run[0].rank + 1 === top(column).rank) return null;
    return { why: "not_one_below", card: run[0].code, other: top(column).code };
  }

  /**
   * @param {Piles} piles
   * @param {Move} move
   */
  apply(piles, move) {
    if (move.action === "shift") {
      transfer(piles, move.source, move.target, move.length);
      this.#clearFinishedRun(piles, move.target);
      return;
    }
    const stock = [...piles[STOCK].cards];
    for (const name of this.tableau) {
      piles[name] = plus(piles[name], stock.splice(-1));
      this.#clearFinishedRun(piles, name);
    }
    piles[STOCK] = { cards: stock, hidden: stock.length };
  }

  /**
   * @param {Piles} piles
   * @param {string} column
   */
  #clearFinishedRun(piles, column) {
    if (runLength(piles[column]) !== this.topRank) return;
    const [home] = this.foundations.filter((name) => isEmpty(piles[name]));
    transfer(piles, column, home, this.topRank);
  }

  /**
   * @param {Position} before
   * @param {Move} _move
   * @param {Piles} after
   */
  points(before, _move, after) {
    const finished = this.foundations.filter((name) => after[name] !== before.piles[name]);
    return 100 * finished.length - 1;
  }
}
