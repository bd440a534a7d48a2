// A deal that is proven unwinnable only "may not be winnable", until its player asks or gives up.

import { amendGame, keptGame } from "../device/games.js";
import { _ } from "../page.js";
import { showHeading } from "./view.js";

/**
 * What to tell someone who has just asked or given up, if the deal is such. Its heading follows.
 * @param {Api.Deal} deal
 */
export function admitHopeless(deal) {
  if (deal.winnable !== false) return null;
  if (!keptGame(deal.id).isToldHopeless) amendGame(deal.id, { isToldHopeless: true });
  showHeading(deal);
  return _("This deal cannot be won, however it is played. The solver has proved it.");
}
