// States of the table, for the tests of what is done to them.

import { openingGame, withMoves } from "../../web/static/js/table/game.js";
import { firstState } from "../../web/static/js/table/state.js";
import { deals, games } from "./games.js";
import { Table } from "./rules/tables.js";

/** The game's first numbered deal, after so many moves of its winning line, or after these. */
export function stateOf(slug, moves = 0, preferences = {}, dealt = deals[slug][0]) {
  const line = Array.isArray(moves) ? moves : dealt.line.slice(0, moves);
  const game = withMoves(openingGame(games[slug], dealt), line);
  return firstState(games[slug], game, { tapMoves: true, autoFinish: false, ...preferences });
}

/** A position that is written out, as for `Table.of`. */
export function stateWith(slug, piles) {
  const state = stateOf(slug);
  return { ...state, game: { ...state.game, trail: [Table.of(slug, piles).position] } };
}

/** Every state on the way to the wins of a game's first few numbered deals. */
export function* statesOf(slug, count, preferences) {
  for (const dealt of deals[slug].slice(0, count)) {
    for (const moves of dealt.line.keys()) yield stateOf(slug, moves, preferences, dealt);
  }
}

export function gripOf({ game }, pile, length = 1) {
  return { pile, depth: game.trail.at(-1).piles[pile].cards.length - length };
}
