// What an invitation and a lobby have in common: the game on a strip of felt, a line, some buttons.

import { byId, fillWith, say, within } from "../dom.js";
import { levelText } from "../format.js";
import { _, gameKinds, gameNames, pathTo } from "../page.js";
import { picture } from "../table/cards.js";

/** @type {Record<string, string[]>} */
const FANS = { french: ["AS", "KH", "QC"], italian: ["RB", "CC", "7D"] };

/**
 * @param {object} poster
 * @param {string} poster.heading
 * @param {string} poster.state
 * @param {Record<string, boolean>} poster.buttons By id. Those left out are hidden.
 * @param {Pick<Api.Race, "game" | "difficulty">} [poster.race]
 */
export function showPoster({ heading, state, buttons, race }) {
  say("heading", heading);
  say("state", state);
  byId("lobby").hidden = false;
  byId("poster").hidden = !race;
  for (const button of byId("lobby-actions").children) {
    button.toggleAttribute("hidden", !buttons[button.id]);
  }
  if (!race) return;
  say("race-game", gameNames[race.game]);
  say("race-level", levelText(race.difficulty) ?? _("Any difficulty"));
  byId("race-rules").setAttribute("href", pathTo(`/games/${race.game}`));
  const [fan, { deck }] = [within(byId("poster"), ".hand"), gameKinds[race.game]];
  if (!fan.firstChild) fillWith(fan, ...FANS[deck].map((code) => picture(deck, code)));
}
