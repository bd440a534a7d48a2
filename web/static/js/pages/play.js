import { ids, query, wayBack } from "../address.js";
import { onceDealt } from "../dealing.js";
import { keptGame } from "../device/games.js";
import { byId } from "../dom.js";
import { read } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { topUpSpares } from "../server/supplies.js";
import { startAtOnce } from "../site.js";
import { findDeal } from "../table/finding.js";
import { watchRivals } from "../table/rivals.js";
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
  history.replaceState(null, "", `/play/${deal.id}${location.search}`);
  const patience = keptGame(deal.id).moves.length ? 0 : PATIENCE_MS;
  const race = query.get("race");
  const [about, Lesson] = await Promise.all([
    read("GET games/{slug}", { slug: deal.game }),
    race ? null : lessonIfNeeded(deal.game),
    atMost(patience, sitDown(deal.id)),
  ]);
  const sitting = beginSitting(about, deal, Lesson);
  if (which === "new" && isKnown()) topUpSpares([slug]).catch(doWithout);
  if (!race) return offerLessonAgain(sitting);
  sitting.saving.isWatched = true;
  await watchRivals(race).catch(doWithout);
  sitting.saving.isWatched = false;
});
