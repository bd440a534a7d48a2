// Achievements where players meet them: a new one on the win's panel, and the next one on Today.

import { keptStanding } from "../device/standing.js";
import { recall, watch } from "../device/storage.js";
import { fillWith } from "../dom.js";
import { call } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { deviceDate } from "../time.js";
import { loadStyles, newsCard, nextCard } from "./cards.js";
import { estimate } from "./estimate.js";
import { fetchAchievements, takeNews, winsSince } from "./kept.js";

/**
 * If the panel has been closed meanwhile, the news waits for the next one, or for Today.
 * @param {Api.Win} win
 */
export async function achievementNote({ result }) {
  if (isWorthAsking()) await fetchAchievements(call, result.id);
  if (!recall("achievements")?.news.length) return null;
  await loadStyles();
  return document.querySelector("dialog.victory[open]") && newsCard(takeNews());
}

/**
 * The next one, or else news that no panel has told, as of a win with no connection.
 * @param {HTMLElement} place
 * @param {Promise<unknown>} settled When waiting wins have been sent and the streak is known.
 */
export async function showAchievement(place, settled) {
  /** @type {HTMLElement | null} */
  let news = null;
  const show = () => {
    const card = (isKnown() && news) || next();
    // Replacing a link with its like would take the focus from it.
    if (!card?.isEqualNode(place.firstChild)) fillWith(place, card);
  };
  await loadStyles();
  for (const key of ["achievements", "standing"]) watch(key, show);
  show();
  await settled;
  if (isWorthAsking()) await fetchAchievements(call).catch(doWithout);
  if (!document.hidden) news = newsCard(takeNews());
  show();
}

/** A newcomer is left to win a first game in peace. */
function next() {
  const kept = recall("achievements");
  const nearest = kept?.all.find((one) => one.is_next);
  if (!kept || !nearest || !kept.all.some((one) => one.earned_at)) return null;
  const progress = estimate(nearest, winsSince(kept), keptStanding().streaks);
  return nextCard(nearest, Math.min(progress, nearest.goal - 1));
}

/** Once a day, for what was won elsewhere, and whenever one may just have been earned. */
function isWorthAsking() {
  const kept = recall("achievements");
  if (kept?.date !== deviceDate()) return isKnown();
  const [wins, { streaks }] = [winsSince(kept), keptStanding()];
  if (!wins.length && streaks.current === kept.streak) return false;
  return kept.all.some((one) => !one.earned_at && estimate(one, wins, streaks) >= one.goal);
}
