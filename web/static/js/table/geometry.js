// Turns the server's slots into pixels, so that every card is in the room. It knows how piles
// spread, and nothing of the rules.

import { bestArrangement, WASTE_FAN } from "./arrangements.js";
import { within } from "./blocks.js";
import { drops, INDEX_STEP, leastHeight } from "./columns.js";

/** @import {Block, Spot} from "./blocks.js" */

/** @typedef {{id: string, kind: string, x: number, y: number, fan: string}} Slot */
/** @typedef {(string | null)[]} Pile Bottom first, with null for a face-down card. */
/** @typedef {Record<string, Pile>} Piles */
/** @typedef {{x: number, y: number}} Point */

export const ASPECT = 1.4;
const CARD_WIDTH = { least: 8, most: 170 };
const SIZE_STEP = 0.9; // coarse, so that one change of size makes room for several cards
const ROOM_TO_GROW_BACK = 3 * INDEX_STEP;

/** One arrangement of a table at one size of card. It never changes. */
export class Geometry {
  #slots;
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
   * @param {number} cardCount It tells how long the columns are likely to grow.
   * @param {number} sizesDown From the largest cards.
   */
  constructor(slots, width, height, cardCount = 0, sizesDown = 0) {
    /** @param {Block} block */
    const cardWidthOf = (block) =>
      within(CARD_WIDTH, Math.min(width / block.width.least, height / ASPECT / block.height.least));
    const { block, hasWing } = bestArrangement(slots, cardCount, cardWidthOf);
    this.width = width;
    this.height = height;
    this.cardWidth = cardWidthOf(block) * SIZE_STEP ** sizesDown;
    this.cardHeight = this.cardWidth * ASPECT;
    this.#slots = slots;
    this.#cardCount = cardCount;
    this.#sizesDown = sizesDown;
    this.#hasWing = hasWing;
    const room = { x: 0, y: 0, width: width / this.cardWidth, height: height / this.cardHeight };
    this.#spots = new Map(block.fill(room).map((spot) => [spot.slot.id, spot]));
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
      new Geometry(this.#slots, this.width, this.height, cardCount, sizesDown);
    if (cardCount !== this.#cardCount) return sized(0).fitting(piles);
    if (!this.#holds(piles, 0)) {
      return this.cardWidth > CARD_WIDTH.least ? sized(this.#sizesDown + 1).fitting(piles) : this;
    }
    if (!this.#sizesDown) return this;
    const larger = sized(this.#sizesDown - 1);
    return larger.#holds(piles, ROOM_TO_GROW_BACK) ? larger.fitting(piles) : this;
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
      const column = drops(pile, this.#spotOf(slot).reach, this.cardHeight);
      return column.map((drop) => ({ x, y: y + drop * this.cardHeight }));
    }
    const stacked = Math.max(0, pile.length - (slot.fan === "right" ? WASTE_FAN.cards : 1));
    return pile.map((_, depth) => {
      const steps = Math.max(0, depth - stacked);
      return this.#hasWing
        ? { x, y: y + steps * WASTE_FAN.down * this.cardHeight }
        : { x: x + steps * WASTE_FAN.across * this.cardWidth, y };
    });
  }

  /** @param {Slot} slot */
  #spotOf(slot) {
    return /** @type {Spot} */ (this.#spots.get(slot.id));
  }

  /**
   * @param {Piles} piles
   * @param {number} spare In card heights, under every column.
   */
  #holds(piles, spare) {
    return this.#slots.every(
      (slot) =>
        slot.fan !== "down" ||
        leastHeight(piles[slot.id] ?? [], this.cardHeight) + spare <= this.#spotOf(slot).reach,
    );
  }
}
