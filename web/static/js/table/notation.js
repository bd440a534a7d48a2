// Reads the server's moves, to know which cards they take and where to. It judges none of them.

/** @import {Board} from "./board.js" */
/** @typedef {{pile: string, depth: number}} Grip A card, with all those that lie on it. */
/** @typedef {{text: string, source: string, target: string, length: number, isPair: boolean}} Move */

export const STOCK = "s";
const FOUNDATION = "f";

/**
 * @param {string} text
 * @returns {Move}
 */
export function parseMove(text) {
  const [, source = STOCK, sign, target = "", length = "1"] =
    text.match(/^(\w+)([-+])(\w+)(?::(\d+))?$/) ?? [];
  return { text, source, target, length: Number(length), isPair: sign === "+" };
}

/**
 * The legal moves of a grip, the most obvious first. A pair's `target` is the other card.
 * @param {string[]} legal
 * @param {Grip} grip
 * @param {Board} board
 */
export function movesOf(legal, grip, board) {
  const length = board.piles[grip.pile].length - grip.depth;
  return legal
    .map(parseMove)
    .map((move) =>
      move.isPair && move.target === grip.pile
        ? { ...move, source: grip.pile, target: move.source }
        : move,
    )
    .filter((move) => move.target && move.source === grip.pile && move.length === length)
    .sort((one, other) => reluctance(one, grip, board) - reluctance(other, grip, board));
}

/**
 * The pile on which a move lands.
 * @param {Move} move
 * @param {Board} board
 */
export function landingOf(move, board) {
  if (move.target !== FOUNDATION || FOUNDATION in board.piles) return move.target;
  return FOUNDATION + board.piles[move.source].at(-1)?.[1].toLowerCase();
}

/**
 * Whether a move goes to this pile. Any foundation stands for the right one.
 * @param {Move} move
 * @param {string} pile
 */
export function goesTo(move, pile) {
  return move.target === pile || (move.target === FOUNDATION && pile.startsWith(FOUNDATION));
}

/**
 * Home first, then onto the same suit, then onto any card; a free place is spent last.
 * @param {Move} move
 * @param {Grip} grip
 * @param {Board} board
 */
function reluctance(move, grip, board) {
  if (move.target === FOUNDATION) return 0;
  const base = board.piles[move.target].at(-1);
  if (base) return base[1] === board.piles[grip.pile][grip.depth]?.[1] ? 1 : 2;
  return board.slotOf(move.target).kind === "cell" ? 3 : 4;
}
