import { ids, wayBack } from "../address.js";
import { onceDealt } from "../dealing.js";
import { keptGame } from "../device/games.js";
import { recall, watch } from "../device/storage.js";
import { byId } from "../dom.js";
import { pathTo } from "../page.js";
import { read } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { topUpSpares } from "../server/supplies.js";
import { startAtOnce } from "../site.js";
import { findDeal } from "../table/finding.js";
import { sitDown } from "../table/saving.js";
import { beginSitting } from "../table/sitting.js";
import { lessonIfNeeded, offerLessonAgain } from "../table/teaching.js";
import { atMost } from "../time.js";

// How long to wait for a game that another device has begun, rather than deal and then jump.
const PATIENCE_MS = 400;

startAtOnce(async () => {
  byId("back").setAttribute("href", wayBack());
  const [slug, which] = ids;
  const deal = await onceDealt(byId("room"), () => findDeal(ids), which && slug);
  history.replaceState(null, "", pathTo(`/play/${deal.id}${location.search}`));
  const patience = keptGame(deal.id).moves.length ? 0 : PATIENCE_MS;
  const isRace = deal.raced || keptGame(deal.id).race;
  const isSoloRace = Boolean(recall(`solo:${deal.id}`));
  const [about, Lesson, solo] = await Promise.all([
    read("GET games/{slug}", { slug: deal.game }),
    isRace || isSoloRace ? null : lessonIfNeeded(deal.game),
    isSoloRace && !isRace ? import("../solo/table.js").catch(() => null) : null,
    atMost(patience, sitDown(deal.id)),
  ]);
  const sitting = beginSitting(about, deal, Lesson, solo && new solo.ReplayRace(deal));
  if (which === "new" && isKnown()) topUpSpares([slug]).catch(doWithout);
  if (!isRace) offerLessonAgain(sitting);
  const raceId = await raceOf(deal.id);
  const racing = await import("../race/table.js").catch(() => null); // the game goes on without it
  await racing?.raceAt(sitting, raceId);
});

/**
 * The server names a game's race along with its saved moves. For a solo game this never ends.
 * @param {string} dealId
 * @returns {Promise<string>}
 */
function raceOf(dealId) {
  return new Promise((resolve) => {
    const look = () => {
      const { race } = keptGame(dealId);
      if (race) resolve(race);
    };
    watch(`game:${dealId}`, look);
    look();
  });
}
