// Heads a racer's panel with their place, once the server has their win.

import { element, within } from "../dom.js";
import { call, retry } from "../server/api.js";
import { outcomeText, placeText } from "./places.js";

/**
 * @param {HTMLDialogElement} panel
 * @param {string} raceId
 */
export async function showPlace(panel, raceId) {
  const race = await retry(() => call("GET races/{race_id}", { race_id: raceId }));
  const place = race.racers.find(({ you }) => you)?.place;
  const heading = within(panel, "h2");
  if (place) {
    heading.textContent = place === 1 ? outcomeText(race) : placeText(place);
    panel.setAttribute("aria-label", heading.textContent);
  }
  if (place !== 1) heading.after(element("p", {}, outcomeText(race)));
}
