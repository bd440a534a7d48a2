// A race's page, once the race is over.

import { byId, element, fillWith } from "../dom.js";
import { winnerText } from "../format.js";
import { _, gameNames, ngettext } from "../page.js";
import { link, list, muted } from "../widgets.js";

/** @param {Api.Race} race */
export function showResult(race) {
  const byPlace = race.racers.toSorted((one, other) => (one.place ?? 99) - (other.place ?? 99));
  const rows = list(byPlace, ({ player, winner, percent, move_count }) => [
    element("bdi", {}, `${winner ? "★ " : ""}${player}`),
    muted(move_count ? ngettext("{count} move", "{count} moves", move_count) : `${percent}%`),
  ]);
  byId("heading").textContent = _("A race at {game}", { game: gameNames[race.game] });
  fillWith(
    byId("outcome"),
    element("p", { class: "lead" }, winnerText(race.racers) ?? _("This race is over.")),
    rows,
    link("/races", _("Another race")),
  );
}
