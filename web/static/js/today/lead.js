// The one button that Today leads with.

import { nextDaily } from "../device/day.js";
import { keptGame } from "../device/games.js";
import { byId } from "../dom.js";
import { levelText } from "../format.js";
import { _, gameNames, pathTo } from "../page.js";
import { connection } from "../server/http.js";

/** @import {Day} from "../device/day.js" */
/** @typedef {{href: string, label: string, reason: string}} Offer */

/** @param {Day} day */
export function showLead(day) {
  const offer = offerFor(day);
  byId("lead").hidden = !offer;
  if (!offer) return;
  byId("lead").setAttribute("href", offer.href);
  byId("lead-label").textContent = offer.label;
  byId("lead-reason").textContent = offer.reason;
}

/**
 * Null while the deals are on their way.
 * @param {Day} day
 * @returns {Offer | null}
 */
function offerFor(day) {
  if (day.won === day.dailies.length) return freePlay(day);
  // One deal that came by a link is not yet the gentlest of seven.
  if (!connection.isLost && day.dailies.some(({ deal }) => !deal)) return null;
  const next = nextDaily(day);
  if (!next) return { href: pathTo("/games"), label: _("All games"), reason: _("Free play") };
  const { deal, isBegun } = next;
  const game = gameNames[deal.game];
  return {
    href: pathTo(`/play/${deal.id}`),
    label: isBegun ? _("Go on with {game}", { game }) : _("Play {game}", { game }),
    reason: [levelText(deal.difficulty), reasonFor(day, isBegun)].filter(Boolean).join(" · "),
  };
}

/**
 * @param {Day} day
 * @param {boolean} isBegun
 */
function reasonFor({ dailies, won }, isBegun) {
  if (dailies.length - won === 1) return _("the last one");
  if (isBegun) return _("where you left it");
  return won ? _("the gentlest left") : _("the gentlest of the day");
}

/**
 * Of the game that was played last, as its win offered. The device keeps fresh deals of that one.
 * @param {Day} day
 */
function freePlay({ dailies }) {
  const played = dailies.map(({ game, deal }) => ({
    game,
    at: deal ? keptGame(deal.id).playedAt : 0,
  }));
  const [{ game }] = played.sort((one, other) => other.at - one.at);
  return { href: pathTo(`/play/${game}/new`), label: _("A new deal"), reason: gameNames[game] };
}
