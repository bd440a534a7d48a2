// A race against a replay, in sentences.

import { clockTime } from "../format.js";
import { _ } from "../page.js";

/** @import {SoloRace} from "./race.js" */

/** @param {Api.Pacemaker} rival */
export function rivalName({ player }) {
  return player ?? _("Careful player");
}

/** @param {Api.Pacemaker} rival */
export function openingText({ player, own_time }) {
  const who = player
    ? own_time
      ? _("A replay of {player}’s game, in their own time.", { player })
      : _("A replay of {player}’s game, at a usual pace.", { player })
    : _("A replay of the careful player’s game.");
  return `${who} ${_("It sets off at your first move.")}`;
}

/** @param {SoloRace} race */
export function verdictText({ rival, seconds, outcome, hadHelp }) {
  const times = { own: clockTime(Math.floor(seconds)), theirs: clockTime(rival.seconds) };
  if (outcome === "void") return _("This deal was won on another device, so the race is off.");
  if (outcome === "lost") return _("You lost the race: the replay finished in {theirs}.", times);
  return hadHelp
    ? _("You beat the replay, with help: {own} against {theirs}.", times)
    : _("You beat the replay: {own} against {theirs}.", times);
}

/** @param {SoloRace} race */
export function stateText({ outcome }) {
  const texts = { won: _("Race won"), lost: _("Race lost"), void: _("Called off") };
  return outcome ? texts[outcome] : _("Under way");
}
