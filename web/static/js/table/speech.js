// Says what has just happened on the table: all of it to a screen reader, and some to everyone.

import { byId } from "../dom.js";
import { chainLength, SHORTEST_CHAIN } from "../effects/chain.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";
import { parseMove } from "../rules/moves.js";
import { STOCK } from "../rules/table.js";
import { optionsOf } from "./options.js";
import { refusalText } from "./refusals.js";
import { shownPiles, shownPosition } from "./state.js";

/** @import {State} from "./state.js" */
/** @import {Words} from "./words.js" */

/**
 * @param {Words} words
 * @param {State} before
 * @param {State} state
 */
export function narrate(words, before, state) {
  const { held, hinted, refused, cursor } = state;
  const position = shownPosition(state);
  if (position !== shownPosition(before)) {
    const isOneMore = state.game.trail[state.shown - 1] === shownPosition(before);
    const what = isOneMore
      ? words.move(parseMove(state.game.moves[state.shown - 1]), shownPosition(before))
      : _("After move {count}", { count: state.shown });
    const links = chainLength(state);
    const chain = links < SHORTEST_CHAIN ? [] : [_("Chain of {count}", { count: links })];
    say(`${[what, ...words.changes(shownPosition(before), position), ...chain].join(". ")}.`);
  } else if (held && held !== before.held) {
    const card = words.card(shownPiles(state)[held.pile][held.depth]);
    const moves = optionsOf(state, held).map(({ move }) => words.move(move, position));
    say(_("Holding {card}. You can: {moves}.", { card, moves: moves.join("; ") }));
    if (held.pile === STOCK && moves.length) toast(_("Tap it again to draw instead."));
  } else if (refused && refused !== before.refused) {
    toast(refusalText(refused.objection, words));
  } else if (cursor.pile === before.cursor.pile && cursor.reach !== before.cursor.reach) {
    say(words.card(shownPiles(state)[cursor.pile].at(-1 - cursor.reach)));
  }
  if (hinted && hinted !== before.hinted) toast(words.move(hinted, position));
}

/** @param {string} text */
function say(text) {
  // A reader says nothing if the text is the same as before.
  byId("speech").textContent = byId("speech").textContent === text ? `${text}\u00a0` : text;
}
