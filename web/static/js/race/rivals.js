// In a race, how far the others have got.

import { byId, element, fillWith } from "../dom.js";
import { _ } from "../page.js";

/** @param {Api.Race} race */
export function showRivals({ racers }) {
  const rows = racers.map((racer) => {
    const name = racer.you ? _("You") : racer.player;
    const bar = element("progress", { max: 100, value: racer.percent });
    const label = `${racer.winner ? "★ " : ""}${name}${racer.away ? " …" : ""}`;
    return element("li", {}, element("label", {}, element("bdi", {}, label), bar));
  });
  fillWith(byId("racers"), ...rows);
}
