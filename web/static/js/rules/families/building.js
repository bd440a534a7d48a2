// What the building games share: columns go down in alternating colours, foundations up by suit.

import { Game } from "../game.js";
import { shift } from "../moves.js";
import { FOUNDATION, faceUpCount, isEmpty, top, transfer } from "../table.js";
import { shiftsToColumns } from "./columns.js";

/** @import { GameData } from "../game.js" */
/** @import { Move } from "../moves.js" */
/** @import { Objection } from "../objections.js" */
/** @import { Card, Piles, Position } from "../table.js" */

/** @param {string} suit */
export function foundationOf(suit) {
  return FOUNDATION + suit.toLowerCase();
}

/**
 * @param {Card} card
 * @param {Card} base
 */
export function buildsOn(card, base) {
  return card.rank + 1 === base.rank && card.red !== base.red;
}

export class Building extends Game {
  /** @param {GameData} game */
  constructor(game) {
    super(game, ["tableau", "stock", "waste", "cell"]);
  }

  /**
   * Candidates from one pile: home, to an empty column, or onto the rank above.
   * @protected
   * @param {Position} position
   * @param {string} source
   */
  shiftsFrom({ piles }, source) {
    const faceUp = faceUpCount(piles[source]);
    if (!faceUp) return [];
    const longest = this.tableau.includes(source) ? faceUp : 1;
    return [shift(source, FOUNDATION), ...shiftsToColumns(piles, this.tableau, source, longest)];
  }

  /**
   * Why the cards do not fit on the foundation or column. An empty column takes any run.
   * @protected
   * @param {Position} position
   * @param {Move} move
   * @returns {Objection | null}
   */
  buildingObjection({ piles }, { source, target, length }) {
    const run = piles[source].cards.slice(-length);
    if (length > 1 && !(this.tableau.includes(source) && this.tableau.includes(target))) {
      return { why: "run_outside_columns" };
    }
    for (let index = 1; index < length; index++) {
      if (!buildsOn(run[index], run[index - 1])) {
        return { why: "not_a_run", card: run[index - 1].code, other: run[index].code };
      }
    }
    if (target === FOUNDATION) return foundationObjection(piles, run[0]);
    if (!this.tableau.includes(target)) return { why: "onto_talon" };
    const column = piles[target];
    if (isEmpty(column) || buildsOn(run[0], top(column))) return null;
    return { why: "does_not_build", card: run[0].code, other: top(column).code };
  }

  /**
   * @protected
   * @param {Piles} piles
   * @param {Move} move
   */
  shift(piles, { source, target, length }) {
    const landing = target === FOUNDATION ? foundationOf(top(piles[source]).suit) : target;
    transfer(piles, source, landing, length);
  }
}

/**
 * @param {Piles} piles
 * @param {Card} card
 * @returns {Objection | null}
 */
function foundationObjection(piles, card) {
  const wanted = piles[foundationOf(card.suit)].cards.length + 1;
  if (card.rank < wanted) return { why: "already_home", card: card.code };
  if (card.rank > wanted) return { why: "foundation_needs", card: card.code, rank: wanted };
  return null;
}
