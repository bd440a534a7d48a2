// The way back to a race that is running, or to a lobby that is open. Only a racer loads this.

import { byId, element, fillWith } from "../dom.js";
import { _, gameNames, pathTo } from "../page.js";
import { call } from "../server/api.js";

const MOST_SHOWN = 3;

export async function showRaces() {
  const { results } = await call("GET me/races", { limit: 20 });
  const running = results.filter(({ state }) => state === "running" || state === "countdown");
  const lobbies = results.filter(({ state }) => state === "lobby");
  fillWith(byId("racing"), ...[...running, ...lobbies].slice(0, MOST_SHOWN).map(noteOf));
}

/** @param {Api.MyRace} race */
function noteOf(race) {
  const game = gameNames[race.game];
  const [text, label] =
    race.state === "lobby"
      ? [_("Your race at {game} has yet to start.", { game }), _("Back to the lobby")]
      : [_("Your race at {game} is under way.", { game }), _("Back to the race")];
  const way = element("a", { class: "button primary", href: pathTo(`/races/${race.id}`) }, label);
  return element("p", { class: "note" }, element("span", {}, text), way);
}
