// One address for a race's whole life: its invitation, its lobby, the way to its table, its result.

import { ids, leaveWayBack } from "../address.js";
import { byId } from "../dom.js";
import { pathTo } from "../page.js";
import { invite } from "../race/invitation.js";
import { Lobby } from "../race/lobby.js";
import { pollRace } from "../server/api.js";
import { hasCode } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { startPage } from "../site.js";

const [raceId] = ids;
const lobby = new Lobby(raceId);

startPage(async () => {
  leaveWayBack(pathTo("/races")); // this page would send a racer straight back to the table
  let hasSeat = isKnown() && (await followOwnRace());
  while (!hasSeat && (await invite(raceId))) hasSeat = await followOwnRace();
});

/** False if the player has no seat, has lost it, or sat in a lobby that has closed. */
async function followOwnRace() {
  let hasBegun = false;
  try {
    await pollRace(raceId, (race) => {
      hasBegun = race.starts_at !== null;
      return show(race);
    });
  } catch (fault) {
    if (!hasCode(fault, "not_found", "not_authenticated")) throw fault;
    return lobby.isLeft;
  }
  return hasBegun;
}

/** @param {Api.Race} race */
function show(race) {
  if (race.state === "lobby" || race.state === "countdown") return lobby.show(race);
  if (race.state === "running") {
    location.replace(pathTo(`/play/${race.deal}`));
  } else if (race.starts_at) {
    byId("lobby").hidden = true;
    import("../race/result.js").then(({ showResult }) => showResult(race));
  }
  return false;
}
