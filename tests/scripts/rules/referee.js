// Each objection as the Python engine words it, so that the two can be compared to the letter.

export function refereesWords(objection, move, game) {
  const { pile } = objection;
  const nameOf = (wanted) => game.deck.cards.find(wanted)?.name;
  const card = nameOf(({ code }) => code === objection.card);
  const other = nameOf(({ code }) => code === objection.other);
  const rank = nameOf(({ rank }) => rank === objection.rank)?.split(" of ")[0];
  const place = { s: "the stock", w: "the waste" }[pile] ?? pile;
  return WORDS[objection.why]({ ...objection, card, other, rank, place, move, game });
}

export const WORDS = {
  already_won: () => "the game is already won",
  no_stock: ({ game }) => `${game.name} has no stock`,
  stock_empty: () => "the stock is empty",
  same_pile: () => "a move needs two different piles",
  no_such_pile: ({ game, pile }) => `${game.name} has no pile ${pile}`,
  empty_pile: ({ move, pile, place }) =>
    pile === move.source ? `${place} is empty` : `there is no card on ${pile}`,
  face_down: ({ pile, place }) =>
    `the card on ${place} is still face down${pile === "s" ? "; write draw to turn it" : ""}`,
  too_few_cards: ({ place, length }) => `${place} has fewer than ${length} face-up cards`,
  one_pass: ({ game }) => `${game.name} has only one pass through the stock`,
  no_pairs: ({ game }) => `cards are not paired in ${game.name}`,
  stock_not_empty: () => "the stock still has cards to draw",
  nothing_to_turn_over: () => "the waste has no cards to turn over",

  only_to_waste: () => "cards only go from the tableau to the waste, one at a time",
  not_neighbours: ({ card, other }) => `the ${card} is not one above or below the ${other}`,

  no_passes_left: ({ game, passes }) => `${game.name} has only ${passes} passes through the stock`,
  only_pairs: ({ total }) => `cards do not change piles here: remove two that add up to ${total}`,
  out_of_game: () => "a removed card is out of the game",
  covered: ({ card }) => `the ${card} is still covered`,
  needs_partner: ({ card, total }) => `the ${card} needs a partner to make ${total}`,
  wrong_sum: ({ card, other, sum, total }) =>
    `the ${card} and the ${other} add up to ${sum}, not ${total}`,

  run_outside_columns: () => "several cards move together only from one column to another",
  onto_talon: () => "cards cannot be put on the stock or the waste",
  stays_home: () => "cards never come back from a foundation",
  cell_to_cell: () => "a card does not move from cell to cell",
  cell_holds_one: () => "a cell holds only one card",
  not_a_run: ({ card, other }) => `the ${card} and the ${other} are not a run`,
  does_not_build: ({ card, other }) =>
    `the ${card} does not go on the ${other}: ` +
    "a column goes down one rank at a time, in alternating colours",
  already_home: ({ card }) => `the ${card} is already on its foundation`,
  foundation_needs: ({ card, rank }) => `the ${card} must wait: its foundation needs the ${rank}`,
  empty_column_needs: ({ card, rank }) => `only a ${rank} fills an empty column, not the ${card}`,
  no_room: ({ room, length }) =>
    `the empty cells and columns give room to move ${room}, not ${length} cards`,

  only_between_columns: () => "cards only move between columns: a finished run leaves by itself",
  column_to_fill: ({ pile }) =>
    `a row is dealt only when every column has a card, and ${pile} is empty`,
  not_a_suited_run: ({ card, other }) => `the ${card} and the ${other} are not a run of one suit`,
  not_one_below: ({ card, other }) => `the ${card} is not one below the ${other}`,
};
