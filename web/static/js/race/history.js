// The list of a player's races, each told as its own page tells it.

import { element } from "../dom.js";
import { momentText } from "../format.js";
import { _, gameNames, language, pathTo } from "../page.js";
import { link, list, muted } from "../widgets.js";
import { outcomeText, placeText } from "./places.js";

/** @param {Api.MyRace[]} races */
export function pastRaces(races) {
  return list(races, (race) => [
    element(
      "div",
      {},
      link(pathTo(`/races/${race.id}`), titleOf(race)),
      element("div", {}, storyOf(race)),
    ),
    muted(momentText(race.created_at)),
  ]);
}

/** @param {Api.MyRace} race */
function titleOf({ game, rivals }) {
  const names = new Intl.ListFormat(language).format(rivals.map(({ player }) => player));
  return names ? _("{game} with {names}", { game: gameNames[game], names }) : gameNames[game];
}

/** @param {Api.MyRace} race */
function storyOf({ state, place, rivals }) {
  if (state === "lobby") return _("Waiting in the lobby.");
  if (state === "countdown" || state === "running") return _("Being raced now.");
  const me = { player: "", player_id: "", you: true, place };
  const outcome = outcomeText({ state, racers: [me, ...rivals] });
  return place && place > 1 ? `${outcome} ${placeText(place)}` : outcome;
}
