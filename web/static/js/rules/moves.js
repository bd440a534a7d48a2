// Moves and their notation: `draw`, `redeal`, `t3-w`, `t1-t4:3`, `t22+t27`.

import { FOUNDATION } from "./table.js";

const PILE = "[tc][0-9]{1,3}|f[a-z0-9]?|[sw]";
const SHIFT = new RegExp(`^(${PILE})-(${PILE})(?::([1-9][0-9]{0,2}))?$`);
const PAIR = new RegExp(`^(${PILE})\\+(${PILE})$`);

/**
 * @typedef {Readonly<{
 *   action: "draw" | "redeal" | "shift" | "pair",
 *   source: string,
 *   target: string,
 *   length: number,
 * }>} Move
 */

/** @type {Move} */
export const DRAW = { action: "draw", source: "", target: "", length: 1 };
/** @type {Move} */
export const REDEAL = { action: "redeal", source: "", target: "", length: 1 };

export class UnreadableMove extends Error {
  name = "UnreadableMove";
}

/**
 * Move the last `length` cards of one pile to another.
 * @param {string} source
 * @param {string} target
 * @returns {Move}
 */
export function shift(source, target, length = 1) {
  return { action: "shift", source, target, length };
}

/**
 * Remove two cards. Either order gives the same move.
 * @param {string} one
 * @param {string} other
 * @returns {Move}
 */
export function pair(one, other) {
  const [source, target] = sortKey(one) <= sortKey(other) ? [one, other] : [other, one];
  return { action: "pair", source, target, length: 1 };
}

/**
 * The tableau comes first, and `t9` before `t10`.
 * @param {string} pile
 */
function sortKey(pile) {
  return `${pile[0] === "t" ? 0 : 1}${pile.length}${pile}`;
}

/**
 * Read one move, in any letter case.
 * @param {string} text
 * @returns {Move}
 */
export function parseMove(text) {
  const word = text.trim().toLowerCase();
  if (word === "draw") return DRAW;
  if (word === "redeal") return REDEAL;
  const paired = PAIR.exec(word);
  if (paired) return pair(paired[1], paired[2]);
  const shifted = SHIFT.exec(word);
  if (!shifted) throw new UnreadableMove(text);
  const [, source, target, length = "1"] = shifted;
  // A foundation is a source by `f` and its suit, and a target by `f` alone.
  if (source === FOUNDATION || (target !== FOUNDATION && target.startsWith(FOUNDATION))) {
    throw new UnreadableMove(text);
  }
  return shift(source, target, Number(length));
}

/** @param {Move} move */
export function formatMove({ action, source, target, length }) {
  if (action === "pair") return `${source}+${target}`;
  if (action === "shift") return `${source}-${target}${length > 1 ? `:${length}` : ""}`;
  return action;
}
