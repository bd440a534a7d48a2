// A race's page, once the race is over. It follows the later finishers and the rematch.

import { leaveWayBack } from "../address.js";
import { byId, element, fillWith, onClick, say } from "../dom.js";
import { clockTime } from "../format.js";
import { _, gameNames, ngettext, pathTo } from "../page.js";
import { act, call, insist } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { figure, muted } from "../widgets.js";
import { followResult } from "./following.js";
import { ordinal, outcomeText, placeText, rematchText, withVacancies } from "./places.js";

const POLL_MS = 1500;

/** @param {Api.Race} race */
export async function showResult(race) {
  const thisRace = { race_id: race.id };
  leaveWayBack();
  byId("heading").textContent = _("A race at {game}", { game: gameNames[race.game] });
  byId("play-on").setAttribute("href", pathTo(`/play/${race.deal}`));
  byId("side-by-side").setAttribute("href", pathTo(`/races/${race.id}/replay`));
  onClick({
    rematch: async () => {
      const { id } = await act("POST races/{race_id}/rematch", thisRace);
      location.assign(pathTo(`/races/${id}`));
    },
  });
  // So that nobody waits for them. Their next move at the table brings them back.
  if (race.state === "finished" && race.racers.some(({ you, place }) => you && !place)) {
    await call("DELETE races/{race_id}/seat", thisRace).catch(doWithout);
  }
  await followResult(race.id, POLL_MS, show, insist);
}

/** @param {Api.RaceResult} result */
function show(result) {
  const isWon = result.state === "finished";
  const place = result.racers.find(({ you }) => you)?.place ?? null;
  say("verdict", result.deal ? outcomeText(result) : _("This race never began."));
  say("own-place", ownText(result, place));
  fillWith(byId("placings"), ...withVacancies(result).map(placingRow));
  byId("placings").hidden = !result.deal;
  byId("play-on").hidden = !result.deal || place !== null;
  showRematch(result.rematch);
  showReplays(result, place);
  showScore(result);
  byId("outcome").classList.toggle("is-unwon", !isWon);
  byId("outcome").hidden = false;
}

/**
 * @param {Api.RaceResult} result
 * @param {number | null} place
 */
function ownText({ state, finishers }, place) {
  if (state !== "finished" || place === 1) return "";
  if (place) return placeText(place);
  return _("You can still finish {place}.", { place: ordinal(finishers + 1) });
}

/**
 * @param {Api.Placing | null} racer
 * @param {number} index
 */
function placingRow(racer, index) {
  const place = racer ? racer.place : index + 1;
  const rank = element(
    "span",
    { class: place === 1 ? "placing-rank is-first" : "placing-rank" },
    place ? ordinal(place) : null,
  );
  if (!racer) return element("li", {}, rank, muted(_("A former player")));
  const { player, you, percent, seconds } = racer;
  const name = element("bdi", {}, player);
  return element(
    "li",
    { class: you && "you" },
    rank,
    element("span", {}, name, element("small", {}, detailsOf(racer))),
    place
      ? element("span", {}, clockTime(seconds))
      : element("progress", { max: 100, value: percent, "aria-label": player }),
  );
}

/** @param {Api.Placing} racer */
function detailsOf({ you, move_count, assisted, percent, playing, in_rematch }) {
  const unfinished = playing
    ? _("Still playing, at {percent}%", { percent })
    : _("Stopped at {percent}%", { percent });
  const details = [
    you && _("You"),
    move_count === null ? unfinished : ngettext("{count} move", "{count} moves", move_count),
    assisted && _("with help"),
    in_rematch && _("In the rematch"),
  ];
  return details.filter(Boolean).join(" · ");
}

/** @param {Api.Rematch | null} rematch */
function showRematch(rematch) {
  const joining = rematch?.joined ? _("Go to the rematch") : _("Join the rematch");
  const isShut = rematch !== null && !rematch.open && !rematch.joined;
  say("rematch-news", rematch ? rematchText(rematch) : "");
  say("rematch", rematch ? joining : _("Rematch"));
  byId("rematch").hidden = isShut;
  byId("another-race").className = isShut ? "button primary" : "";
}

/**
 * @param {Api.RaceResult} result
 * @param {number | null} place
 */
function showReplays({ racers }, place) {
  const hasOthers = racers.some((racer) => racer.place && !racer.you);
  const terms = place
    ? _("Watching their games keeps your place. A later win of this deal counts as helped.")
    : _("Watching their games counts as help, if you then play on.");
  byId("side-by-side").hidden = !(hasOthers || place);
  say("replay-terms", hasOthers ? terms : "");
}

/** @param {Api.RaceResult} result */
function showScore({ racers, races_together }) {
  const leaders = racers.toSorted((one, other) => other.wins - one.wins);
  byId("running-score").hidden = racers.length < 2 || !leaders[0].wins;
  say(
    "score-span",
    ngettext("After your first race together", "After {count} races together", races_together),
  );
  fillWith(
    byId("wins"),
    ...leaders.map(({ you, player, wins }) => figure(you ? _("You") : player, wins)),
  );
}
