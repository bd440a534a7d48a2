// What the solver's help costs a player, and when it cannot be had.

import { keepDeal } from "../device/deals.js";
import { keptGame } from "../device/games.js";
import { ask } from "../dialogs.js";
import { momentText } from "../format.js";
import { _ } from "../page.js";
import { call } from "../server/api.js";
import { serverNow } from "../server/http.js";
import { Problem } from "../server/problems.js";
import { deadlineOf } from "../time.js";

/** @param {Api.Deal} deal */
export function costOfHelp({ date }) {
  const cost = _("From now on, a win of this deal ranks below those without help.");
  const canCount = date && serverNow() < deadlineOf(date);
  return canCount ? `${cost} ${_("It still counts for your streak.")}` : cost;
}

/**
 * The player is asked, unless they have had help with this deal already.
 * @param {Api.Deal} deal
 * @param {{question: string, yes: string, preface?: string}} wording
 */
export async function isHelpWanted(deal, { question, yes, preface = "" }) {
  await refuseInRace(deal);
  if (keptGame(deal.id).isAssisted) return true;
  const text = `${preface} ${costOfHelp(deal)}`.trim();
  return (await ask(question, text, { yes, no: _("Cancel") })) === "yes";
}

/**
 * The race may have ended since the deal was read, so the server has the last word.
 * @param {Api.Deal} deal
 */
async function refuseInRace(deal) {
  if (!deal.raced) return;
  Object.assign(deal, keepDeal(await call("GET deals/{deal_id}", { deal_id: deal.id })));
  if (deal.raced) throw new Problem({ status: 403, code: "race_running" });
}

/**
 * Why the solution cannot be watched, if it cannot.
 * @param {Api.Deal} deal
 */
export function solutionRefusal({ winnable, unsealed_at, raced }) {
  if (unsealed_at && serverNow() < Date.parse(unsealed_at)) {
    if (raced) return _("There is no help during a race.");
    return _("The solution stays secret until {moment}, while others are still playing.", {
      moment: momentText(unsealed_at),
    });
  }
  return winnable ? null : _("This deal has no known solution.");
}
