// Why a card that was tapped has no move. The rules object to one move at a time; this looks at all
// that the card might have done, and picks what a player needs to hear.

import { FOUNDATION, WASTE } from "../rules/table.js";
import { objectionTo } from "./options.js";
import { shownPosition, slotOf } from "./state.js";

/** @import {Grip, State} from "./state.js" */

/**
 * @typedef {(
 *   | import("../rules/objections.js").Objection
 *   | {why: "stays_on_waste" | "needs_empty_column", card: string}
 *   | {why: "ends_apart", card: string, other: string}
 *   | {why: "no_free_partner", card: string, rank: number, total: number}
 *   | {why: "no_base" | "no_base_of_other_colour" | "no_base_or_cell", card: string, rank: number}
 * )} Obstacle
 */

const OF_THE_RUN = ["not_a_run", "not_a_suited_run", "no_room"];

/**
 * @param {State} state
 * @param {Grip} grip It has no options, and is not the stock.
 * @returns {Obstacle}
 */
export function obstacleTo(state, grip) {
  const { family } = state.about;
  const { cards, hidden } = shownPosition(state).piles[grip.pile];
  const { kind } = slotOf(state, grip.pile);
  if (kind === "foundation" && family === "spider") return { why: "only_between_columns" };
  if (!cards.length) return { why: "empty_pile", pile: grip.pile };
  if (grip.depth < hidden) return { why: "face_down", pile: grip.pile };
  if (family === "golf") return inGolf(state, grip);
  if (family === "pairs") return inPairs(state, grip);
  if (kind !== "foundation") return inColumns(state, grip);
  if (family === "freecell") return { why: "stays_home" };
  return { why: "already_home", card: cardOf(state, grip).code };
}

/**
 * @param {State} state
 * @param {Grip} grip
 * @returns {Obstacle}
 */
function inGolf(state, grip) {
  const { piles } = shownPosition(state);
  const { code: card, rank } = cardOf(state, grip);
  if (grip.pile === WASTE) return { why: "stays_on_waste", card };
  if (grip.depth < piles[grip.pile].cards.length - 1) return { why: "covered", card };
  const other = piles[WASTE].cards[piles[WASTE].cards.length - 1];
  const areEnds = Math.abs(rank - other.rank) === state.game.rules.topRank - 1;
  return { why: areEnds ? "ends_apart" : "not_neighbours", card, other: other.code };
}

/**
 * @param {State} state
 * @param {Grip} grip
 * @returns {Obstacle}
 */
function inPairs(state, grip) {
  const alone = grip.pile === FOUNDATION ? null : objectionTo(state, grip, FOUNDATION);
  if (alone?.why !== "needs_partner") return alone ?? { why: "out_of_game" };
  return { ...alone, why: "no_free_partner", rank: alone.total - cardOf(state, grip).rank };
}

/**
 * @param {State} state
 * @param {Grip} grip
 * @returns {Obstacle}
 */
function inColumns(state, grip) {
  const { tableau, cells, topRank } = state.game.rules;
  const ofTheRun = tableau
    .flatMap((column) => objectionTo(state, grip, column) ?? [])
    .find(({ why }) => OF_THE_RUN.includes(why));
  if (ofTheRun) return ofTheRun;
  const { code: card, rank } = cardOf(state, grip);
  if (rank === topRank) return { why: "needs_empty_column", card };
  const base = { card, rank: rank + 1 };
  if (state.about.family === "spider") return { why: "no_base", ...base };
  const isLast = grip.depth === shownPosition(state).piles[grip.pile].cards.length - 1;
  const wantedCell = cells.length > 0 && isLast && tableau.includes(grip.pile);
  return { why: wantedCell ? "no_base_or_cell" : "no_base_of_other_colour", ...base };
}

/**
 * @param {State} state
 * @param {Grip} grip
 */
function cardOf(state, { pile, depth }) {
  return shownPosition(state).piles[pile].cards[depth];
}
