// Turns the server's slots into pixels, so that every card is in the room. It knows how piles
// spread, and nothing of the rules.

import { bestArrangement, FANNED_CARDS, mirrored } from "./arrangements.js";
import { within } from "./blocks.js";
import { drops, leastHeight } from "./columns.js";

/** @import {Block, Spot} from "./blocks.js" */

/** @typedef {{id: string, kind: string, x: number, y: number, fan: string}} Slot */
/** @typedef {(string | null)[]} Pile Bottom first, with null for a face-down card. */
/** @typedef {Record<string, Pile>} Piles */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{leftHanded: boolean, largeIndexes: boolean}} Manner */
/** @typedef {{across: number, down: number}} Index The share of a card that shows its rank and suit. */

const ASPECT = 1.4;
const CARD_WIDTH = { least: 8, most: 170 };
const SIZE_STEP = 0.9; // coarse, so that one change of size makes room for several cards
const CARDS_TO_GROW_BACK = 3;
// As web/card_editions.py prints them.
const INDEXES = { usual: { across: 0.34, down: 0.21 }, large: { across: 0.44, down: 0.29 } };
const USUAL_MANNER = { leftHanded: false, largeIndexes: false };

/** One arrangement of a table at one size of card. It never changes. */
export class Geometry {
  #slots;
  #index;
  #cardCount;
  #sizesDown;
  #hasWing;
  /** @type {Map<string, Spot>} */
  #spots;

  /**
   * It has seen no piles, so a long column may not fit until `fitting` is called.
   * @param {Slot[]} slots
   * @param {number} width The room for the table, in pixels.
   * @param {number} height
   * @param {Manner} manner
   * @param {number} cardCount It tells how long the columns are likely to grow.
   * @param {number} sizesDown From the largest cards.
   */
  constructor(slots, width, height, manner = USUAL_MANNER, cardCount = 0, sizesDown = 0) {
    this.manner = manner;
    this.#index = manner.largeIndexes ? INDEXES.large : INDEXES.usual;
    /** @param {Block} block */
    const cardWidthOf = (block) =>
      within(CARD_WIDTH, Math.min(width / block.width.least, height / ASPECT / block.height.least));
    const { block, hasWing } = bestArrangement(slots, cardCount, this.#index, cardWidthOf);
    this.width = width;
    this.height = height;
    this.cardWidth = cardWidthOf(block) * SIZE_STEP ** sizesDown;
    this.cardHeight = this.cardWidth * ASPECT;
    this.#slots = slots;
    this.#cardCount = cardCount;
    this.#sizesDown = sizesDown;
    this.#hasWing = hasWing;
    const room = { x: 0, y: 0, width: width / this.cardWidth, height: height / this.cardHeight };
    const spots = manner.leftHanded ? mirrored(block.fill(room), room.width) : block.fill(room);
    this.#spots = new Map(spots.map((spot) => [spot.slot.id, spot]));
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {Manner} manner
   */
  isFor(width, height, { leftHanded, largeIndexes }) {
    const isAlike =
      leftHanded === this.manner.leftHanded && largeIndexes === this.manner.largeIndexes;
    return isAlike && width === this.width && height === this.height;
  }

  /**
   * The geometry for these piles in the same room: this one, if it will do. Cards shrink when they
   * must, but grow back only with room to spare, so that they do not change size to and fro.
   * @param {Piles} piles
   * @returns {Geometry}
   */
  fitting(piles) {
    const cardCount = Object.values(piles).reduce((count, pile) => count + pile.length, 0);
    /** @param {number} sizesDown */
    const sized = (sizesDown) =>
      new Geometry(this.#slots, this.width, this.height, this.manner, cardCount, sizesDown);
    if (cardCount !== this.#cardCount) return sized(0).fitting(piles);
    if (!this.#holds(piles, 0)) {
      return this.cardWidth > CARD_WIDTH.least ? sized(this.#sizesDown + 1).fitting(piles) : this;
    }
    if (!this.#sizesDown) return this;
    const larger = sized(this.#sizesDown - 1);
    return larger.#holds(piles, CARDS_TO_GROW_BACK) ? larger.fitting(piles) : this;
  }

  /**
   * @param {Slot} slot
   * @returns {Point}
   */
  corner(slot) {
    const { x, y } = this.#spotOf(slot);
    return { x: x * this.cardWidth, y: y * this.cardHeight };
  }

  /**
   * Where each card of a pile lies.
   * @param {Slot} slot
   * @param {Pile} pile
   * @returns {Point[]}
   */
  places(slot, pile) {
    const { x, y } = this.corner(slot);
    if (slot.fan === "down") {
      const column = drops(pile, this.#spotOf(slot).reach, this.cardHeight, this.#index.down);
      return column.map((drop) => ({ x, y: y + drop * this.cardHeight }));
    }
    const fanned = Math.min(pile.length, slot.fan === "right" ? FANNED_CARDS : 1);
    // The top card is always the rightmost, or it would cover the others' indexes. So a fan to the
    // left of its stock ends at its corner.
    const first = this.manner.leftHanded ? 1 - fanned : 0;
    return pile.map((_, depth) => {
      const steps = Math.max(0, depth - (pile.length - fanned));
      return this.#hasWing
        ? { x, y: y + steps * this.#index.down * this.cardHeight }
        : { x: x + (first + steps) * this.#index.across * this.cardWidth, y };
    });
  }

  /** Row by row as they stand on the screen, each from the left. */
  readingOrder() {
    const row = (/** @type {Slot} */ slot) => Math.round(this.corner(slot).y);
    return this.#slots.toSorted(
      (one, other) => row(one) - row(other) || this.corner(one).x - this.corner(other).x,
    );
  }

  /** @param {Slot} slot */
  #spotOf(slot) {
    return /** @type {Spot} */ (this.#spots.get(slot.id));
  }

  /**
   * @param {Piles} piles
   * @param {number} spare How many more cards every column must have room for.
   */
  #holds(piles, spare) {
    const step = this.#index.down;
    return this.#slots.every(
      (slot) =>
        slot.fan !== "down" ||
        leastHeight(piles[slot.id] ?? [], this.cardHeight, step) + spare * step <=
          this.#spotOf(slot).reach,
    );
  }
}
