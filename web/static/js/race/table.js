// A table in a race. Only a racer's table loads this.

import { keepDeal } from "../device/deals.js";
import { byId } from "../dom.js";
import { levelText } from "../format.js";
import { toldApart } from "../namesakes.js";
import { _ } from "../page.js";
import { act, pollRace, retry } from "../server/api.js";
import { emptyOutbox } from "../server/outbox.js";
import { doWithout } from "../server/problems.js";
import { showEnding } from "./ending.js";
import { showRivals } from "./rivals.js";

const POLL_MS = 1000;

/**
 * @param {import("../table/sitting.js").Sitting} sitting
 * @param {string} raceId
 */
export async function raceAt(sitting, raceId) {
  let isBack = false;
  /** @param {Api.Race} race */
  const follow = (race) => {
    showRivals({ racers: toldApart(race.racers) });
    noteRace(sitting.deal, race);
    if (race.state !== "running") {
      showEnding(race, sitting.saving).catch(doWithout);
      return false;
    }
    // Opening the table is coming back. A tab that was open already does not undo a leaving.
    if (!isBack && race.racers.some(({ you, away }) => you && away)) {
      retry(() => act("PUT races/{race_id}/seat", { race_id: raceId })).catch(doWithout);
    }
    isBack = true;
    return POLL_MS;
  };
  const { fair, difficulty } = sitting.deal;
  const facts = [_("Race"), fair ? _("Fair deal") : _("May take Undo"), levelText(difficulty)];
  byId("subheading").textContent = facts.filter(Boolean).join(" · ");
  byId("teach").hidden = true;
  byId("racers").hidden = false;
  sitting.saving.isWatched = true;
  emptyOutbox(); // any move that was made before the race was known
  await pollRace(raceId, follow, retry).catch(doWithout);
  sitting.saving.isWatched = false;
}

/**
 * Help is closed for as long as the race runs, whatever the deal said when it was read.
 * @param {Api.Deal} deal
 * @param {Api.Race} race
 */
function noteRace(deal, { state }) {
  const raced = state === "running";
  if (deal.raced === raced) return;
  deal.raced = raced;
  if (!raced) deal.unsealed_at = null;
  keepDeal(deal);
}
