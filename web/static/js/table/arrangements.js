// The ways in which a table's piles can stand, and the choice of the one with the largest cards.

import { above, beside, exactly, grid, PLENTY } from "./blocks.js";

/** @import {Block, Spot} from "./blocks.js" */
/** @import {Index, Slot} from "./geometry.js" */

/**
 * @typedef {object} Arrangement
 * @property {Block} block
 * @property {number} cost How many times larger its cards must be for it to be worth choosing.
 * @property {boolean} hasWing The other piles stand beside the tableau, and a waste fans downward.
 */

export const FANNED_CARDS = 3;

const PITCH = { least: 1.04, most: 1.14 };
const PEAK_PITCH = { least: 1.04, most: 1.06 };
// Any closer, and a card would touch more of the next row than the two cards that cover it.
const SHINGLED_PITCH = { least: 0.68, most: 1 };
const PEAK_STEP = { least: 0.9, most: 1.36 };
const SHINGLED_STEP = { least: 1, most: 1.36 };
const WING_STEP = { least: 1.04, most: 1.1 };
const HEAPED_STEP = { least: 0.26, most: 0.4 };
const MOST_UNHEAPED = 4;
const ROW_GAP = { least: 0.14, most: 0.5 };
const WING_GAP = { least: 0.2, most: 0.7 };
const FIXED_COLUMN = { covered: 4, slack: 0.16, most: 2.8 };
// The longest column that needs no smaller cards, in even shares of all the cards.
const LONG_COLUMN = { whole: 1.6, folded: 2.2 };
const LEAST_LONG_COLUMN = 10;
// That of the usual index. Large ones would gain little if the cards shrank before they had to.
const LONG_COLUMN_STEP = 0.21;
const COST = { plain: 1, stockOutOfReach: 1.1, reshaped: 1.35 };
// Cards this wide are no reason to reshape. Shingles make a free card look covered, so they are a
// last resort.
const AMPLE_CARD_PX = { columns: 64, peaks: 44 };

/**
 * @param {Slot[]} slots
 * @param {number} cardCount
 * @param {Index} index
 * @param {(block: Block) => number} cardWidthOf The widest cards with which a block fits.
 * @returns {Arrangement}
 */
export function bestArrangement(slots, cardCount, index, cardWidthOf) {
  const rows = slots.filter(({ kind }) => kind === "tableau").map(({ y }) => y);
  const field = slots.filter(({ y }) => y >= Math.min(...rows) && y <= Math.max(...rows));
  const others = slots.filter((slot) => !field.includes(slot));
  const span = Math.max(...field.map(({ x }) => x));
  const { whole, reshaped, amplePx } = field.some(({ fan }) => fan === "down")
    ? columnBlocks(field, others, cardCount, index)
    : peakBlocks(field);

  /** @param {Arrangement[]} candidates */
  const best = (candidates) =>
    candidates.reduce((one, other) =>
      cardWidthOf(other.block) / other.cost > cardWidthOf(one.block) / one.cost ? other : one,
    );
  const plain = best(around(whole, others, span, index, COST.plain));
  if (cardWidthOf(plain.block) >= amplePx) return plain;
  return best([plain, ...around(reshaped, others, span, index, COST.reshaped)]);
}

/**
 * For the left hand. The tableau moves as a whole, so that its columns still count from the left.
 * @param {Spot[]} spots
 * @param {number} width Of the room.
 */
export function mirrored(spots, width) {
  const across = spots.filter(({ slot }) => slot.kind === "tableau").map(({ x }) => x);
  const shift = width - 1 - Math.max(...across) - Math.min(...across);
  return spots.map((spot) => ({
    ...spot,
    x: spot.slot.kind === "tableau" ? spot.x + shift : width - 1 - spot.x,
  }));
}

/**
 * Columns in one row, or folded into two.
 * @param {Slot[]} columns
 * @param {Slot[]} others
 * @param {number} cardCount
 * @param {Index} index
 */
function columnBlocks(columns, others, cardCount, index) {
  const { covered, slack, most } = FIXED_COLUMN;
  const fixed = { least: 1 + covered * index.down + slack, most };
  const canGrow = others.every(({ y }) => y < columns[0].y);
  /**
   * @param {Slot[]} slots
   * @param {number} shares
   */
  const row = (slots, shares) => {
    const longest = Math.max(LEAST_LONG_COLUMN, (shares * cardCount) / columns.length);
    const growing = { least: 1 + (longest - 1) * LONG_COLUMN_STEP, most: PLENTY };
    return grid(inLanes(slots), { pitch: PITCH, reach: canGrow ? growing : fixed });
  };
  const half = Math.ceil(columns.length / 2);
  const [first, second] = [columns.slice(0, half), columns.slice(half)];
  return {
    whole: row(columns, LONG_COLUMN.whole),
    reshaped: above(row(first, LONG_COLUMN.folded), ROW_GAP, row(second, LONG_COLUMN.folded)),
    amplePx: AMPLE_CARD_PX.columns,
  };
}

/**
 * Peaks whose rows have gaps between their cards, or overlap sideways as a hand of cards does.
 * @param {Slot[]} slots
 */
function peakBlocks(slots) {
  return {
    whole: grid(slots, { pitch: PEAK_PITCH, step: PEAK_STEP }),
    reshaped: grid(slots, { pitch: SHINGLED_PITCH, step: SHINGLED_STEP }),
    amplePx: AMPLE_CARD_PX.peaks,
  };
}

/**
 * The places for the other piles: over and under the tableau, all over it, or in a wing beside it.
 * @param {Block} field
 * @param {Slot[]} others
 * @param {number} span The x of the tableau's last slot.
 * @param {Index} index
 * @param {number} cost
 * @returns {Arrangement[]}
 */
function around(field, others, span, index, cost) {
  const hand = others.filter(({ kind }) => kind === "stock" || kind === "waste");
  const rest = others.filter((slot) => !hand.includes(slot));
  /** @param {Slot[]} slots */
  const over = (slots) => (slots.length ? [grid(slots, { pitch: PITCH, span }), ROW_GAP] : []);
  const under = hand.length ? [ROW_GAP, grid(inLanes(hand), { pitch: exactly(PITCH.most) })] : [];
  const lead = { least: 0, most: 1.5 }; // spare height brings the cards down toward the thumb
  return [
    { block: above(lead, ...over(rest), field, ...under), cost, hasWing: false },
    { block: above(...over(others), field), cost: cost * COST.stockOutOfReach, hasWing: false },
    ...[1, 2].map((lanes) => ({
      block: beside(wing(rest, hand, lanes, index), WING_GAP, field),
      cost,
      hasWing: true,
    })),
  ];
}

/**
 * Foundations at the top, and at the bottom what is touched most.
 * @param {Slot[]} rest
 * @param {Slot[]} hand
 * @param {number} lanes
 * @param {Index} index
 */
function wing(rest, hand, lanes, index) {
  const ofKind = (/** @type {string} */ wanted) => rest.filter(({ kind }) => kind === wanted);
  const groups = [ofKind("foundation"), ofKind("cell"), hand].filter((slots) => slots.length);
  const blocks = groups.map((slots) => {
    const fanned = slots.some(({ fan }) => fan === "right") ? FANNED_CARDS - 1 : 0;
    return grid(inLanes(slots, lanes), {
      pitch: PITCH,
      step: slots.length > MOST_UNHEAPED ? HEAPED_STEP : WING_STEP,
      reach: exactly(1 + fanned * index.down),
    });
  });
  const gap = { least: ROW_GAP.least, most: PLENTY };
  return above(...blocks.flatMap((block) => [gap, block]).slice(1));
}

/**
 * The same slots in rows of this length, in reading order.
 * @param {Slot[]} slots
 */
function inLanes(slots, lanes = slots.length) {
  return slots.map((slot, index) => ({ ...slot, x: index % lanes, y: Math.floor(index / lanes) }));
}
