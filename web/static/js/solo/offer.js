// The part of Races for someone who is alone: the careful player, and the races on this device.

import { keptDeal } from "../device/deals.js";
import { byId, element, fillWith } from "../dom.js";
import { _, gameNames, pathTo } from "../page.js";
import { onSubmit } from "../site.js";
import { link, list, muted } from "../widgets.js";
import { keptRaces } from "./kept.js";
import { raceCareful } from "./starting.js";
import { rivalName, stateText } from "./words.js";

const MOST_SHOWN = 5;

export function offerSoloRace() {
  onSubmit(byId("solo"), ({ game, difficulty, speed }) => {
    const terms = { difficulty: difficulty || null, speed };
    return raceCareful(game, /** @type {import("./race.js").Terms} */ (terms));
  });
  const races = keptRaces().flatMap(({ dealId, race }) => {
    const deal = keptDeal(dealId);
    return deal ? [{ deal, race }] : [];
  });
  if (!races.length) return;
  const rows = list(races.slice(0, MOST_SHOWN), ({ deal, race }) => [
    link(pathTo(`/play/${deal.id}`), gameNames[deal.game]),
    element("span", {}, stateText(race)),
    muted(_("Replay · {player}", { player: rivalName(race.rival) }), "p"),
  ]);
  fillWith(byId("solo-races"), rows);
}
