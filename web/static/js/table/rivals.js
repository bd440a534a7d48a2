// In a race, how far the others have got.

import { poll } from "../api.js";
import { byId, element, fillWith } from "../dom.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";

const POLL_MS = 1000;

/** @param {string} raceId */
export function watchRivals(raceId) {
  byId("racers").hidden = false;
  return poll(`races/${encodeURIComponent(raceId)}`, (race) => {
    const rows = race.racers.map((/** @type {any} */ racer) => {
      const name = racer.you ? _("You") : racer.player;
      const bar = element("progress", { max: 100, value: racer.percent });
      const label = `${racer.winner ? "★ " : ""}${name}${racer.away ? " …" : ""}`;
      return element("li", {}, element("label", {}, element("bdi", {}, label), bar));
    });
    fillWith(byId("racers"), ...rows);
    const winner = race.racers.find((/** @type {any} */ racer) => racer.winner);
    if (winner) toast(winner.you ? _("You won the race!") : _("{player} won the race.", winner));
    return race.state === "running" && POLL_MS;
  });
}
