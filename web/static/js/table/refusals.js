// Why a move was refused, in a sentence for the player.

import { _ } from "../page.js";
import { STOCK, WASTE } from "../rules/table.js";

/**
 * Translated words, without an article: "7 of Cups", "Re", "column 10".
 * @typedef {{
 *   card: (code: string) => string,
 *   rank: (rank: number) => string,
 *   place: (pile: string) => string,
 * }} Names
 */

/**
 * @param {import("./obstacles.js").Obstacle} objection
 * @param {Names} names
 * @returns {string}
 */
export function refusalText(objection, names) {
  const card = "card" in objection ? names.card(objection.card) : "";
  const other = "other" in objection ? names.card(objection.other) : "";
  const rank = "rank" in objection ? names.rank(objection.rank) : "";
  switch (objection.why) {
    case "already_won":
      return _("You have already won this game.");
    case "no_stock":
      return _("This game has no stock.");
    case "stock_empty":
      return _("The stock is empty.");
    case "same_pile":
      return _("The card is already there.");
    case "no_such_pile":
      return _("This game has no such pile.");
    case "empty_pile":
      if (objection.pile === STOCK) return _("The stock is empty.");
      if (objection.pile === WASTE) return _("The waste is empty.");
      return _("There is no card in {place}.", { place: names.place(objection.pile) });
    case "face_down":
      if (objection.pile === STOCK) return _("Draw to turn the next card of the stock.");
      return _("That card is still face down.");
    case "too_few_cards":
      return _("Only face-up cards can move.");
    case "one_pass":
      return _("This game has only one pass through the stock.");
    case "no_pairs":
      return _("Cards are not paired in this game.");
    case "stock_not_empty":
      return _("Draw the rest of the stock before you turn the waste over.");
    case "nothing_to_turn_over":
      return _("The stock and the waste are both empty.");

    case "only_to_waste":
      return _("Cards only go from the table to the waste, one at a time.");
    case "not_neighbours":
      return _("The {card} is not one above or below the {other}.", { card, other });
    case "ends_apart":
      return _("The {card} does not go on the {other}: in this game the ranks do not wrap round.", {
        card,
        other,
      });
    case "stays_on_waste":
      return _("The {card} stays on the waste: play a card one above or below it.", { card });

    case "no_passes_left":
      return _("You have used all {passes} passes through the stock.", objection);
    case "only_pairs":
      return _("Cards do not change piles here: remove two that add up to {total}.", objection);
    case "out_of_game":
      return _("A removed card is out of the game.");
    case "covered":
      return _("The {card} is still covered.", { card });
    case "needs_partner":
      return _("The {card} needs a partner to make {total}.", { ...objection, card });
    case "no_free_partner":
      return _("The {card} makes {total} with any {rank}, but none is free.", {
        ...objection,
        card,
        rank,
      });
    case "wrong_sum":
      return _("The {card} and the {other} add up to {sum}, not {total}.", {
        ...objection,
        card,
        other,
      });

    case "run_outside_columns":
      return _("Several cards move together only from one column to another.");
    case "onto_talon":
      return _("Cards cannot be put on the stock or the waste.");
    case "stays_home":
      return _("Cards never come back from a foundation.");
    case "cell_to_cell":
      return _("A card does not move from one cell to another.");
    case "cell_holds_one":
      return _("A cell holds only one card.");
    case "not_a_run":
      return _("The {card} and the {other} are not a run, so they cannot move together.", {
        card,
        other,
      });
    case "does_not_build":
      return _(
        "The {card} does not go on the {other}: columns go down by one, in alternating colours.",
        { card, other },
      );
    case "already_home":
      return _("The {card} is already on its foundation.", { card });
    case "foundation_needs":
      return _("The {card} must wait: its foundation needs the {rank} next.", { card, rank });
    case "empty_column_needs":
      return _("Only a {rank} can fill an empty column.", { rank });
    case "needs_empty_column":
      return _("The {card} goes on no other card, and no column is empty.", { card });
    case "no_base_of_other_colour":
      return _("The {card} has nowhere to go: no {rank} of the other colour ends a column.", {
        card,
        rank,
      });
    case "no_base_or_cell":
      return _("The {card} has nowhere to go: the cells are full, and no {rank} can take it.", {
        card,
        rank,
      });
    case "no_room":
      return _(
        "Too few cells and columns are empty to move {length} cards at once: there is room for {room}.",
        objection,
      );

    case "only_between_columns":
      return _("Cards only move between columns: a finished run leaves by itself.");
    case "column_to_fill":
      return _("Every column needs a card before you draw, and {place} is empty.", {
        place: names.place(objection.pile),
      });
    case "not_a_suited_run":
      return _(
        "The {card} and the {other} are not a run of one suit, so they cannot move together.",
        { card, other },
      );
    case "no_base":
      return _("The {card} has nowhere to go: no {rank} ends another column.", { card, rank });
    case "not_one_below":
      return _("The {card} does not go on the {other}: it needs a card one rank higher.", {
        card,
        other,
      });
  }
}
