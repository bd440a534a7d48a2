// Turns the server's slots into pixels. It knows how piles spread, and nothing of the rules.

/** @typedef {{id: string, kind: string, x: number, y: number, fan: string}} Slot */
/** @typedef {(string | null)[]} Pile Bottom first, with null for a face-down card. */
/** @typedef {Record<string, Pile>} Piles */
/** @typedef {{x: number, y: number}} Point */

export const ASPECT = 1.4;
const WIDEST_CARD = 118;
const NARROWEST_CARD = 28;
const GROWING_ROOM = 2; // card heights kept free under columns that can grow
const MOST_STRETCH = 1.35; // of the rows, on a screen that has height to spare
const FACE_DOWN_STEP = { least: 0.04, most: 0.11 };
const FACE_UP_STEP = { least: 0.21, most: 0.44 }; // the least still shows the index
const SIDE_STEP = 0.34;
const SHOWN_SIDEWAYS = 3;

export class Geometry {
  /**
   * @param {Slot[]} slots
   * @param {number} width The room for the table, in pixels.
   * @param {number} height
   */
  constructor(slots, width, height) {
    this.lowest = Math.max(...slots.map((slot) => slot.y));
    const grows = slots.some((slot) => slot.fan === "down" && slot.y === this.lowest);
    const across = Math.max(...slots.map((slot) => slot.x));
    const overlaps = slots.some((slot) => slot.kind === "tableau" && slot.fan === "none");
    const pitch = overlaps || width / (across + 1) < 60 ? 1.04 : 1.12;
    const fitsAcross = width / (across * pitch + 1);
    const fitsDown = height / ASPECT / (this.lowest + 1 + (grows ? GROWING_ROOM : 0));
    this.cardWidth = Math.min(fitsAcross, Math.max(fitsDown, NARROWEST_CARD), WIDEST_CARD);
    this.cardHeight = this.cardWidth * ASPECT;
    this.pitch = this.cardWidth * pitch;
    this.left = (width - across * this.pitch - this.cardWidth) / 2;
    this.bottom = height / this.cardHeight;
    const stretch = { least: 1, most: grows ? 1 : MOST_STRETCH };
    this.stretch = within(stretch, (this.bottom - 1) / this.lowest);
    this.top = grows ? 0 : Math.max(0, this.bottom - this.lowest * this.stretch - 1) / 2;
  }

  /** @param {Slot} slot */
  corner(slot) {
    const y = (this.top + slot.y * this.stretch) * this.cardHeight;
    return { x: this.left + slot.x * this.pitch, y };
  }

  /**
   * Where each card of a pile lies.
   * @param {Slot} slot
   * @param {Pile} pile
   * @returns {Point[]}
   */
  places(slot, pile) {
    const { x, y } = this.corner(slot);
    if (slot.fan === "right") {
      const stacked = Math.max(0, pile.length - SHOWN_SIDEWAYS);
      const step = SIDE_STEP * this.cardWidth;
      return pile.map((_, depth) => ({ x: x + Math.max(0, depth - stacked) * step, y }));
    }
    const [down, up] = slot.fan === "down" ? this.#steps(slot, pile) : [0, 0];
    const hidden = pile.filter((card) => card === null).length;
    return pile.map((_, depth) => {
      const drop = Math.min(depth, hidden) * down + Math.max(0, depth - hidden) * up;
      return { x, y: y + drop * this.cardHeight };
    });
  }

  /**
   * A long column closes up, its face-down cards first.
   * @param {Slot} slot
   * @param {Pile} pile
   */
  #steps(slot, pile) {
    const floor = slot.y < this.lowest ? this.lowest * this.stretch - 0.15 : this.bottom;
    const room = floor - slot.y - 1;
    const hidden = pile.filter((card) => card === null).length;
    const shown = Math.max(1, pile.length - hidden - 1);
    const down = within(FACE_DOWN_STEP, (room - shown * FACE_UP_STEP.most) / Math.max(1, hidden));
    return [down, within(FACE_UP_STEP, (room - hidden * down) / shown)];
  }
}

/**
 * @param {{least: number, most: number}} range
 * @param {number} value
 */
function within(range, value) {
  return Math.max(range.least, Math.min(range.most, value));
}
