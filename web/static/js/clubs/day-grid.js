// A club's day: its members down the side, the seven games along the top, and moves over par.

import { element, icon } from "../dom.js";
import { overParText } from "../format.js";
import { toldApart } from "../namesakes.js";
import { _, dailyGames, gameNames, ngettext, pathTo } from "../page.js";

/** @param {Api.ClubDay} day */
export function dayGrid({ results, date }) {
  const head = element(
    "tr",
    {},
    element("th", { scope: "col" }, _("Player")),
    ...dailyGames.map((game) =>
      element("th", { scope: "col" }, element("span", {}, gameNames[game])),
    ),
  );
  const rows = toldApart(results).map(({ player, you, games }) =>
    element(
      "tr",
      { class: you && "you" },
      element("th", { scope: "row" }, element("bdi", {}, player)),
      ...dailyGames.map((game) =>
        element("td", {}, games[game] ? wonCell(games[game]) : unwonCell(game, you && date)),
      ),
    ),
  );
  return element(
    "table",
    { class: "club-day", "aria-label": _("Moves over par") },
    element("thead", {}, head),
    element("tbody", {}, ...rows),
  );
}

/** @param {Api.Cell} win */
function wonCell({ move_count, over_par, assisted }) {
  const moves = ngettext("{count} move", "{count} moves", move_count);
  const grade = assisted ? "helped" : over_par > 0 ? "over" : "par";
  return element(
    "span",
    { class: `grade ${grade}`, title: moves },
    overParText(over_par),
    assisted && element("span", { "aria-hidden": "true" }, "*"),
    assisted && element("span", { class: "unseen" }, ` ${_("with help")}`),
  );
}

/**
 * @param {string} game
 * @param {string | false} ownDate In the player's own row, the cell leads to the deal.
 */
function unwonCell(game, ownDate) {
  if (!ownDate) return element("span", { class: "unseen" }, _("Not won"));
  const label = _("Play {game}", { game: gameNames[game] });
  return element(
    "a",
    { href: pathTo(`/play/${game}/${ownDate}`), "aria-label": label },
    icon("play"),
  );
}
