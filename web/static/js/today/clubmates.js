// What the others in a player's clubs have won today. Only someone who has clubmates loads this.

import { byId, element, fillWith, icon, within } from "../dom.js";
import { overParText } from "../format.js";
import { toldApart } from "../namesakes.js";
import { _, dailyGames, ngettext, pathTo } from "../page.js";
import { call } from "../server/api.js";
import { link, list, muted } from "../widgets.js";

/** @param {string} date */
export async function showClubmates(date) {
  const { players, leaders, games } = await call("GET me/clubmates/{date}", { date });
  const row = (/** @type {Api.Clubmate} */ mate) => [
    element("bdi", {}, mate.player),
    element("span", {}, figuresOf(mate)),
    muted(link(pathTo(`/clubs/${mate.club}`), mate.club_name)),
  ];
  const rest = players - leaders.length;
  fillWith(
    byId("clubmates"),
    element("h2", {}, _("Your clubmates today")),
    list(toldApart(leaders), row, _("None of them has won a deal yet.")),
    rest > 0 &&
      muted(ngettext("{count} more has won a deal.", "{count} more have won a deal.", rest), "p"),
  );
  for (const game of dailyGames) markTile(game, games[game]);
}

/** @param {Api.Clubmate} mate */
function figuresOf({ wins, assisted, over_par }) {
  const figures = [
    _("{won} of {all}", { won: wins, all: dailyGames.length }),
    assisted > 0 && _("{count} with help", { count: assisted }),
    over_par ? overParText(over_par) : _("par"),
  ];
  return figures.filter(Boolean).join(" · ");
}

/**
 * @param {string} game
 * @param {number | undefined} count
 */
function markTile(game, count) {
  const tile = within(document, `.tile[data-game="${game}"]`);
  tile.querySelector(".mates")?.remove();
  if (!count) return;
  const title = ngettext("Won by {count} clubmate", "Won by {count} clubmates", count);
  const sign = element("span", { "aria-hidden": "true" }, icon("friends"), count);
  tile.append(
    element(
      "span",
      { class: "badge mates", title },
      sign,
      element("span", { class: "unseen" }, title),
    ),
  );
}
