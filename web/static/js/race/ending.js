// The table of a race that is over. A notice covers the rivals' strip, so no card has to move.

import { byId, element, icon } from "../dom.js";
import { _, pathTo } from "../page.js";
import { retry } from "../server/api.js";
import { followResult } from "./following.js";
import { ordinal, outcomeText, placeText, rematchText } from "./places.js";

const POLL_MS = 3000;

/**
 * It lasts as long as the page.
 * @param {Api.Race} race
 * @param {import("../table/saving.js").Saving} saving
 */
export async function showEnding(race, saving) {
  const verdict = element("strong");
  const sequel = element("span");
  const notice = element(
    "div",
    { class: "race-ending" },
    race.state === "finished" && icon("crown"),
    element("p", { role: "status" }, verdict, " ", sequel),
    element("a", { class: "button", href: pathTo(`/races/${race.id}`) }, _("See the result")),
  );
  byId("racers").after(notice);
  byId("racers").style.visibility = "hidden";
  /** @param {Api.RaceResult} result */
  const show = (result) => {
    const place = result.racers.find(({ you }) => you)?.place ?? null;
    saving.isWatched = result.state === "finished" && !place;
    const [outcome, next] = [outcomeText(result), sequelText(result, place)];
    if (verdict.textContent !== outcome) verdict.textContent = outcome;
    if (sequel.textContent !== next) sequel.textContent = next;
  };
  await followResult(race.id, POLL_MS, show, retry);
}

/**
 * @param {Api.RaceResult} result
 * @param {number | null} place
 */
function sequelText({ state, finishers, rematch }, place) {
  if (rematch?.open) return rematchText(rematch);
  if (state !== "finished" || place === 1) return "";
  return place
    ? placeText(place)
    : _("Play on to finish {place}.", { place: ordinal(finishers + 1) });
}
