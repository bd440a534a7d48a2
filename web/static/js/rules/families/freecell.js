// FreeCell: every card is face up, and a few cells hold one card each.

import { shift } from "../moves.js";
import { dealRows, emptyPiles, isEmpty } from "../table.js";
import { Building } from "./building.js";

/** @import { Family } from "../game.js" */
/** @import { Move } from "../moves.js" */
/** @import { Objection } from "../objections.js" */
/** @import { Card, Piles, Position } from "../table.js" */

/** @implements {Family} */
export class FreeCell extends Building {
  /** @param {readonly Card[]} cards */
  layOut(cards) {
    const { piles } = dealRows(cards, this.heights);
    return { ...piles, ...emptyPiles([...this.foundations, ...this.cells]) };
  }

  /** @param {Position} position */
  candidates(position) {
    return [
      ...[...this.tableau, ...this.cells].flatMap((source) => this.shiftsFrom(position, source)),
      ...this.tableau.flatMap((source) => this.cells.map((cell) => shift(source, cell))),
    ];
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {Objection | null}
   */
  objection(position, move) {
    if (move.action !== "shift") return { why: "no_pairs" };
    if (this.foundations.includes(move.source)) return { why: "stays_home" };
    if (this.cells.includes(move.target)) {
      if (this.cells.includes(move.source)) return { why: "cell_to_cell" };
      const fits = move.length === 1 && isEmpty(position.piles[move.target]);
      return fits ? null : { why: "cell_holds_one" };
    }
    return this.buildingObjection(position, move) ?? this.#roomObjection(position, move);
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {Objection | null}
   */
  #roomObjection({ piles }, { target, length }) {
    if (length === 1) return null;
    const cells = this.cells.filter((name) => isEmpty(piles[name]));
    const columns = this.tableau.filter((name) => name !== target && isEmpty(piles[name]));
    const room = (cells.length + 1) * 2 ** columns.length;
    return length > room ? { why: "no_room", room, length } : null;
  }

  /**
   * @param {Piles} piles
   * @param {Move} move
   */
  apply(piles, move) {
    this.shift(piles, move);
  }
}
