// The deal that an address under /play/ means: from the device if it is there, else from the server.

import { keepDeal, keptDeal, keptDeals, sparesOf, wantedDeal } from "../device/deals.js";
import { preferences } from "../device/preferences.js";
import { call } from "../server/api.js";
import { doWithout, hasCode, Problem } from "../server/problems.js";
import { deviceDate } from "../time.js";

/** @param {string[]} ids A deal's id; or a game, and then new, today, a date or a number. */
export async function findDeal([slug, which]) {
  if (!which) return keepDeal(await dealOfId(slug));
  if (which === "new") return keepDeal(await freshDeal(slug));
  const ofGame = keptDeals().filter((deal) => deal.game === slug);
  if (/^\d+$/.test(which)) {
    const number = Number(which);
    const kept = ofGame.find((deal) => deal.number === number);
    return keepDeal(kept ?? (await call("GET games/{slug}/numbered/{number}", { slug, number })));
  }
  const date = which === "today" ? deviceDate() : which;
  const kept = ofGame.find((deal) => deal.date === date);
  return keepDeal(kept ?? (await call("GET daily/{date}/{slug}", { date, slug })));
}

/** @param {string} dealId */
async function dealOfId(dealId) {
  const kept = keptDeal(dealId);
  if (!kept) return call("GET deals/{deal_id}", { deal_id: dealId });
  // The solver may have made up its mind since, or a race ended, which the next visit will show.
  if (kept.winnable === null || kept.raced)
    call("GET deals/{deal_id}", { deal_id: dealId }).then(keepDeal, doWithout);
  return kept;
}

/** @param {string} slug */
async function freshDeal(slug) {
  try {
    return sparesOf(slug)[0] ?? (await call("POST games/{slug}/deals", { slug, ...wantedDeal() }));
  } catch (fault) {
    const ofOtherKinds = sparesOf(slug, true);
    if (!(ofOtherKinds.length && hasCode(fault, "offline"))) throw fault;
    // With no connection the difficulty gives way, but fairness is a promise.
    const spare = ofOtherKinds.find(({ fair }) => fair || !preferences.onlyFair);
    if (spare) return spare;
    throw new Problem({ status: 409, code: "no_fair_spare" });
  }
}
