// The way through the seven, and the crown at its end.

import { recall, remember } from "../device/storage.js";
import { byId, element, fillWith, say, within } from "../dom.js";
import { _ } from "../page.js";
import { gradeOf } from "../sharing-day.js";
import { showWay } from "../way-to-crown.js";

/** @import {Day} from "../device/day.js" */

/**
 * @param {Day} day
 * @param {Api.Streaks} streaks
 */
export function showProgress(day, streaks) {
  const { dailies, won } = day;
  say("progress", _("{won} of {all} won", { won, all: dailies.length }));
  say("goal", goalOf(day, streaks));
  showWay(byId("way"), day);
  byId("share-day").hidden = !won || day.isCrowned;
  showCrown(day);
}

/**
 * @param {Day} day
 * @param {Api.Streaks} streaks
 */
function goalOf({ dailies, won, isCrowned }, { current }) {
  if (!won) return current ? _("Win one to keep your streak") : _("Win one to start a streak");
  const isInReach = dailies.every(({ win }) => !win || win.on_time);
  return isInReach && !isCrowned ? _("All seven earn the crown") : "";
}

/**
 * It comes down once for each date, and waits for a tab that is being looked at.
 * @param {Day} day
 */
function showCrown({ date, dailies, isCrowned }) {
  const crowning = byId("crowning");
  crowning.hidden = !isCrowned;
  within(document, ".today").classList.toggle("is-crowned", isCrowned);
  if (!isCrowned) return;
  fillWith(byId("grid"), ...dailies.map(({ win }) => element("i", { class: gradeOf(win) })));
  if (document.hidden || recall("crownSeen") === date) return;
  remember("crownSeen", date);
  crowning.classList.add("is-new");
}
