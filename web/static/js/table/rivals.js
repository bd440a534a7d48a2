// In a race, how far the others have got.

import { byId, element, fillWith } from "../dom.js";
import { winnerText } from "../format.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";
import { pollRace, retry } from "../server/api.js";

const POLL_MS = 1000;

/** @param {string} raceId */
export function watchRivals(raceId) {
  byId("racers").hidden = false;
  return pollRace(raceId, showRace, retry);
}

/** @param {Api.Race} race */
function showRace({ racers, state }) {
  const rows = racers.map((racer) => {
    const name = racer.you ? _("You") : racer.player;
    const bar = element("progress", { max: 100, value: racer.percent });
    const label = `${racer.winner ? "★ " : ""}${name}${racer.away ? " …" : ""}`;
    return element("li", {}, element("label", {}, element("bdi", {}, label), bar));
  });
  fillWith(byId("racers"), ...rows);
  const outcome = winnerText(racers);
  if (outcome) toast(outcome);
  return state === "running" && POLL_MS;
}
