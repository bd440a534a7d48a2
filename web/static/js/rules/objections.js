// Why a move is illegal, as data. An objection never names a hidden card.
// `card` and `other` are card codes, and `pile` is a pile's name.

/**
 * @typedef {(
 *   | {why: "already_won" | "no_stock" | "stock_empty" | "same_pile"}
 *   | {why: "no_such_pile" | "empty_pile" | "face_down", pile: string}
 *   | {why: "too_few_cards", pile: string, length: number}
 *   | {why: "one_pass" | "no_pairs" | "stock_not_empty" | "nothing_to_turn_over"}
 * )} CommonObjection
 */

/**
 * @typedef {(
 *   | {why: "only_to_waste"}
 *   | {why: "not_neighbours", card: string, other: string}
 * )} GolfObjection
 */

/**
 * @typedef {(
 *   | {why: "no_passes_left", passes: number}
 *   | {why: "only_pairs", total: number}
 *   | {why: "out_of_game"}
 *   | {why: "covered", card: string}
 *   | {why: "needs_partner", card: string, total: number}
 *   | {why: "wrong_sum", card: string, other: string, sum: number, total: number}
 * )} PairsObjection
 */

/**
 * @typedef {(
 *   | {why: "run_outside_columns" | "onto_talon" | "stays_home" | "cell_to_cell" | "cell_holds_one"}
 *   | {why: "not_a_run" | "does_not_build", card: string, other: string}
 *   | {why: "already_home", card: string}
 *   | {why: "foundation_needs" | "empty_column_needs", card: string, rank: number}
 *   | {why: "no_room", room: number, length: number}
 * )} BuildingObjection
 */

/**
 * @typedef {(
 *   | {why: "only_between_columns"}
 *   | {why: "column_to_fill", pile: string}
 *   | {why: "not_a_suited_run" | "not_one_below", card: string, other: string}
 * )} SpiderObjection
 */

/**
 * @typedef {(
 *   CommonObjection | GolfObjection | PairsObjection | BuildingObjection | SpiderObjection
 * )} Objection
 */

export class IllegalMove extends Error {
  name = "IllegalMove";

  /**
   * @param {string} move
   * @param {Objection} objection
   */
  constructor(move, objection) {
    super(`${move}: ${objection.why}`);
    this.objection = objection;
  }
}
