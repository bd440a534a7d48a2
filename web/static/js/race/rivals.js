// In a race, how far each has got.

import { byId, element, fillWith } from "../dom.js";
import { _ } from "../page.js";

/** @typedef {Pick<Api.Racer, "player" | "you" | "winner" | "percent"> & {away?: boolean}} Lane */

/** @param {{racers: Lane[]}} race */
export function showRivals({ racers }) {
  fillWith(byId("racers"), ...racers.map(laneOf));
}

/** @param {Lane} racer */
function laneOf({ player, you, away, winner, percent }) {
  const name = element("bdi", {}, `${winner ? "★ " : ""}${you ? _("You") : player}`);
  const figure = element("span", {}, away && !you ? _("Away") : `${percent}%`);
  const bar = element("progress", { max: 100, value: percent });
  const lane = element("label", {}, name, figure, bar);
  return element("li", { class: you ? "is-yours" : away && "is-away" }, lane);
}
