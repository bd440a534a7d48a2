// A table in a race. Only a racer's table loads this.

import { byId } from "../dom.js";
import { act, pollRace, retry } from "../server/api.js";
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
    showRivals(race);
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
  byId("racers").hidden = false;
  sitting.saving.isWatched = true;
  await pollRace(raceId, follow, retry).catch(doWithout);
  sitting.saving.isWatched = false;
}
