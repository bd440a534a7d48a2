// How far each card of a column lies below the one before it, in card heights.

import { within } from "./blocks.js";

/** @import {Pile} from "./geometry.js" */

const WIDEST_STEP = 0.46;
const FACE_DOWN_STEP = { least: 0.04, most: 0.12 };
const EASY_STEP = 0.3; // face-down cards close up before face-up ones go below this
const RUN_STEP = 0.15;
const THINNEST_STRIP_PX = 11;
const RANK_ORDERS = ["KQJT98765432A", "RCF765432A"];

/**
 * The height of a column that is closed up as far as it goes.
 * @param {Pile} pile
 * @param {number} cardHeight In pixels.
 * @param {number} indexStep
 */
export function leastHeight(pile, cardHeight, indexStep) {
  return 1 + (drops(pile, 0, cardHeight, indexStep).at(-1) ?? 0);
}

/**
 * How far each card lies below the first. A long column closes up its face-down cards, then its
 * face-up ones as far as their indexes, and last the inner cards of its runs.
 * @param {Pile} pile
 * @param {number} reach The height that the column may have.
 * @param {number} cardHeight In pixels.
 * @param {number} indexStep It shows a card's rank and suit.
 */
export function drops(pile, reach, cardHeight, indexStep) {
  const covered = pile.slice(0, -1);
  const isInner = covered.map(
    (card, depth) => follows(pile[depth - 1], card) && follows(card, pile[depth + 1]),
  );
  const hidden = covered.filter((card) => card === null).length;
  const shown = covered.length - hidden;
  const room = reach - 1;
  const down = within(FACE_DOWN_STEP, (room - shown * EASY_STEP) / (hidden || 1));
  const up = within({ least: indexStep, most: WIDEST_STEP }, (room - hidden * down) / (shown || 1));
  const excess = Math.max(0, hidden * down + shown * up - room);
  const runStep = { least: Math.max(RUN_STEP, THINNEST_STRIP_PX / cardHeight), most: up };
  const inner = Math.min(up, within(runStep, up - excess / (isInner.filter(Boolean).length || 1)));
  let drop = 0;
  return pile.map((card, depth) => {
    const own = drop;
    if (card === null) drop += down;
    else drop += isInner[depth] ? inner : up;
    return own;
  });
}

/**
 * Only in a run of one suit do the two ends tell what lies between them.
 * @param {string | null | undefined} card
 * @param {string | null} next
 */
function follows(card, next) {
  if (!card || !next || card[1] !== next[1]) return false;
  return RANK_ORDERS.some((order) => order.includes(card[0] + next[0]));
}
