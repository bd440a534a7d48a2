// Blocks of piles that share out a room, much as flexbox would. Across is measured in card widths
// and down in card heights, so that one block serves cards of every size.

/** @import {Slot} from "./geometry.js" */

/** @typedef {{least: number, most: number}} Range */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{slot: Slot, x: number, y: number, reach: number}} Spot Its pile may be `reach` tall. */
/** @typedef {{width: Range, height: Range, fill: (box: Box) => Spot[]}} Block */

/** More than any screen has, so that a block that wants it takes nearly all that is spare. */
export const PLENTY = 100;

/**
 * Piles at their own x and y, which are stretched to suit the box.
 * @param {Slot[]} slots
 * @param {object} spacing
 * @param {Range} spacing.pitch What one unit of x may become.
 * @param {Range} [spacing.step] What one unit of y may become.
 * @param {Range} [spacing.reach] The height of a pile.
 * @param {number} [spacing.span] The last x, for a row that lines up with a longer one.
 * @returns {Block}
 */
export function grid(slots, { pitch, step = exactly(1), reach = exactly(1), span }) {
  const lastX = span ?? Math.max(...slots.map(({ x }) => x));
  const firstY = Math.min(...slots.map(({ y }) => y));
  const rows = Math.max(...slots.map(({ y }) => y)) - firstY;
  return {
    width: { least: lastX * pitch.least + 1, most: lastX * pitch.most + 1 },
    height: { least: rows * step.least + reach.least, most: rows * step.most + reach.most },
    fill(box) {
      const across = within(pitch, (box.width - 1) / (lastX || 1));
      const down = within(step, (box.height - reach.least) / (rows || 1));
      const tall = within(reach, box.height - rows * down);
      const left = box.x + (box.width - lastX * across - 1) / 2;
      const top = box.y + (box.height - rows * down - tall) / 2;
      return slots.map((slot) => ({
        slot,
        x: left + slot.x * across,
        y: top + (slot.y - firstY) * down,
        reach: tall,
      }));
    },
  };
}

/**
 * From top to bottom. A range stands for a gap.
 * @param {(Block | Range)[]} parts
 */
export function above(...parts) {
  return inLine("y", "height", parts);
}

/**
 * From left to right. A range stands for a gap.
 * @param {(Block | Range)[]} parts
 */
export function beside(...parts) {
  return inLine("x", "width", parts);
}

/**
 * @param {"x" | "y"} start
 * @param {"width" | "height"} length
 * @param {(Block | Range)[]} parts
 * @returns {Block}
 */
function inLine(start, length, parts) {
  const blocks = parts.filter((part) => "fill" in part);
  const lengths = parts.map((part) => ("fill" in part ? part[length] : part));
  const whole = combine(lengths, (one, other) => one + other);
  /** @param {"width" | "height"} side */
  const extent = (side) => {
    const sides = blocks.map((block) => block[side]);
    return side === length ? whole : combine(sides, Math.max);
  };
  return {
    width: extent("width"),
    height: extent("height"),
    fill(box) {
      const used = within(whole, box[length]);
      const share = (used - whole.least) / (whole.most - whole.least || 1);
      let end = box[start] + (box[length] - used) / 2;
      return parts.flatMap((part, index) => {
        const { least, most } = lengths[index];
        const own = { ...box, [start]: end, [length]: least + share * (most - least) };
        end += own[length];
        return "fill" in part ? part.fill(own) : [];
      });
    },
  };
}

/**
 * @param {Range[]} ranges
 * @param {(one: number, other: number) => number} by
 */
function combine(ranges, by) {
  return ranges.reduce((one, other) => ({
    least: by(one.least, other.least),
    most: by(one.most, other.most),
  }));
}

/** @param {number} value */
export function exactly(value) {
  return { least: value, most: value };
}

/**
 * @param {Range} range
 * @param {number} value
 */
export function within(range, value) {
  return Math.max(range.least, Math.min(range.most, value));
}
