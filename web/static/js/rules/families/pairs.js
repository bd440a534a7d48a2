// Pairs: take a pyramid down by removing two free cards whose ranks make a fixed sum.

import { Game } from "../game.js";
import { DRAW, pair, REDEAL, shift } from "../moves.js";
import { dealRows, EMPTY, FOUNDATION, isEmpty, STOCK, top, transfer, WASTE } from "../table.js";
import { isCovered } from "./layouts.js";
import { redealObjection } from "./talon.js";

/** @import { Family, GameData } from "../game.js" */
/** @import { Move } from "../moves.js" */
/** @import { Objection } from "../objections.js" */
/** @import { Card, Piles, Position } from "../table.js" */

/** @implements {Family} */
export class Pairs extends Game {
  /** @param {GameData} game */
  constructor(game) {
    super(game);
    const { covers, total, passes } = game.parameters;
    if (total === null || passes === null) throw new RangeError("Pairs need a total and passes");
    this.covers = covers;
    this.total = total;
    this.passes = passes;
  }

  /** @param {readonly Card[]} cards */
  layOut(cards) {
    const { piles, undealt } = dealRows(cards, this.heights);
    return { ...piles, [STOCK]: stockOf(undealt), [WASTE]: EMPTY, [FOUNDATION]: EMPTY };
  }

  /** @param {Position} position */
  freePiles({ piles }) {
    return [...this.tableau, STOCK, WASTE].filter(
      (name) => !isEmpty(piles[name]) && !isCovered(this.covers, piles, name),
    );
  }

  /** @param {Position} position */
  candidates(position) {
    const free = this.freePiles(position);
    return [
      ...free.map((name) => shift(name, FOUNDATION)),
      ...free.flatMap((one, index) => free.slice(index + 1).map((other) => pair(one, other))),
      DRAW,
      REDEAL,
    ];
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {Objection | null}
   */
  objection(position, { action, source, target, length }) {
    const { passes, total } = this;
    if (action === "draw") return null;
    if (action === "redeal") {
      if (position.redeals >= passes - 1) return { why: "no_passes_left", passes };
      return redealObjection(position);
    }
    if (action === "pair") return this.#removalObjection(position, [source, target]);
    if (target !== FOUNDATION || length > 1) return { why: "only_pairs", total };
    return this.#removalObjection(position, [source]);
  }

  /**
   * @param {Position} position
   * @param {string[]} names
   * @returns {Objection | null}
   */
  #removalObjection({ piles }, names) {
    for (const name of names) {
      if (name === FOUNDATION) return { why: "out_of_game" };
      if (isEmpty(piles[name])) return { why: "empty_pile", pile: name };
      if (isCovered(this.covers, piles, name))
        return { why: "covered", card: top(piles[name]).code };
    }
    const { total } = this;
    const cards = names.map((name) => top(piles[name]));
    const sum = cards.reduce((reached, { rank }) => reached + rank, 0);
    if (sum === total) return null;
    if (cards.length === 1) return { why: "needs_partner", card: cards[0].code, total };
    return { why: "wrong_sum", card: cards[0].code, other: cards[1].code, sum, total };
  }

  /**
   * @param {Piles} piles
   * @param {Move} move
   */
  apply(piles, move) {
    if (move.action === "draw") {
      transfer(piles, STOCK, WASTE);
    } else if (move.action === "redeal") {
      [piles[STOCK], piles[WASTE]] = [stockOf(piles[WASTE].cards), EMPTY];
    } else {
      transfer(piles, move.source, FOUNDATION);
      if (move.action === "pair") transfer(piles, move.target, FOUNDATION);
    }
  }
}

/**
 * A stock whose next card lies face up.
 * @param {readonly Card[]} cards
 */
function stockOf(cards) {
  return { cards: cards.toReversed(), hidden: cards.length - 1 };
}
