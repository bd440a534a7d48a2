// When to tell a player that their game has nowhere to go.

import { isDeadEnd } from "../rules/dead-ends.js";
import { status } from "../rules/engine.js";
import { STOCK } from "../rules/table.js";

/** @import {Game} from "./game.js" */

/**
 * What the player can know of it. Until they have seen the whole stock, to speak of a dead end
 * would tell them what is in it.
 * @param {Game} game
 */
export function knownDeadEnd({ rules, trail }) {
  const position = trail[trail.length - 1];
  if (status(rules, position) === "stuck") return "stuck";
  const hasSeenStock = trail.some(({ piles }) => !piles[STOCK]?.hidden);
  return hasSeenStock && isDeadEnd(rules, position) ? "futile" : null;
}
