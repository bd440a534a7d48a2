// A race's page, for someone who has no seat in it.

import { byId, onClick } from "../dom.js";
import { askForName } from "../naming.js";
import { _, ngettext } from "../page.js";
import { act, read } from "../server/api.js";
import { hasCode } from "../server/problems.js";
import { pause } from "../time.js";
import { showPoster } from "./poster.js";

const POLL_MS = 4000;

/** @type {(hasJoined: boolean) => void} */
let answer = () => {};

onClick({ join });

/**
 * It is kept up to date for as long as there is or may be a seat.
 * @param {string} raceId
 * @returns {Promise<boolean>} Whether the player has taken one.
 */
export async function invite(raceId) {
  byId("join").dataset.race = raceId;
  byId("seats").hidden = true;
  for (;;) {
    /** @type {Promise<boolean>} */
    const answered = new Promise((resolve) => {
      answer = resolve;
    });
    const invitation = await read("GET races/{race_id}/invitation", { race_id: raceId }).catch(
      (fault) => (hasCode(fault, "not_found") ? null : Promise.reject(fault)),
    );
    if (await Promise.race([answered, false])) return true;
    show(invitation);
    if (!invitation?.open && invitation?.state !== "full") return false;
    if (await Promise.race([answered, pause(POLL_MS)])) return true;
  }
}

async function join() {
  if (!(await askForName())) return;
  try {
    await act("PUT races/{race_id}/seat", { race_id: String(byId("join").dataset.race) });
    answer(true);
  } catch (fault) {
    if (!hasCode(fault, "race_full", "race_closed", "not_found")) throw fault;
    answer(false); // the invitation is read again, and says why
  }
}

/** @param {Api.RaceInvitation | null} race */
function show(race) {
  if (!race) {
    const state = _("The link may be incomplete, or everyone has left its lobby.");
    showPoster({ heading: _("There is no such race"), state, buttons: { own: true } });
    return;
  }
  const player = race.host;
  const waiting = ngettext(
    "{count} player is in the lobby.",
    "{count} players are in the lobby.",
    race.racers,
  );
  const [heading, state] = {
    lobby: [
      _("{player} invites you to a race", { player }),
      `${_("The same deal for all, at the same moment. The first to win it takes the race.")} ${
        race.racers ? waiting : _("Nobody is in the lobby just now.")
      }`,
    ],
    full: [
      _("{player}’s race is full", { player }),
      _("All {seats} seats are taken. If one comes free, you can join here.", {
        seats: race.seats,
      }),
    ],
    begun: [_("{player}’s race has begun", { player }), _("It is too late to join this one.")],
    finished: [
      _("{player}’s race is over", { player }),
      _("Ask for a new link, or send your own."),
    ],
    deserted: [
      _("{player}’s race has closed", { player }),
      _("Everyone left before it was won. Ask for a new link, or send your own."),
    ],
  }[race.state];
  showPoster({ heading, state, race, buttons: { join: race.open, own: !race.open } });
}
