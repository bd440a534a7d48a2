// The ways into a race against a replay. Each ends at its table.

import { keepDeal } from "../device/deals.js";
import { amendGame, keptGame, settleRivalry } from "../device/games.js";
import { confirmed } from "../dialogs.js";
import { toast } from "../notices.js";
import { _, pathTo } from "../page.js";
import { act } from "../server/api.js";
import { compareGame } from "../server/outbox.js";
import { doWithout } from "../server/problems.js";
import { forgetOldRaces, keepRace } from "./kept.js";
import { newRace } from "./race.js";

/** @import {SoloRace, Terms} from "./race.js" */

/**
 * @param {string} slug
 * @param {Terms} terms
 */
export async function raceCareful(slug, terms) {
  const { difficulty, speed } = terms;
  toast(_("Finding a fair deal…"));
  const deal = await act("POST games/{slug}/deals", { slug, difficulty, fair: true });
  const rival = await act("GET deals/{deal_id}/pacemaker", { deal_id: deal.id, speed });
  begin(deal, rival, terms);
}

/**
 * @param {Api.Challenge} challenge
 * @param {string} result The id of one on its board.
 */
export async function raceFriend({ id, deal }, result) {
  const rival = await act("GET challenges/{challenge_id}/pacemaker", { challenge_id: id, result });
  if (await clearGame(deal.id)) begin(deal, rival, null);
}

/**
 * The careful player takes a new deal. A friend has played only this one.
 * @param {Api.Deal} deal
 * @param {SoloRace} race
 */
export async function raceAgain(deal, { rival, terms }) {
  if (terms) await raceCareful(deal.game, terms);
  else if (await clearGame(deal.id)) begin(deal, rival, null);
}

/**
 * @param {Api.Deal} deal
 * @param {Api.Pacemaker} rival
 * @param {Terms | null} terms
 */
function begin(deal, rival, terms) {
  keepRace(keepDeal(deal).id, newRace(rival, terms, Date.now()));
  forgetOldRaces();
  location.assign(pathTo(`/play/${deal.id}`));
}

/**
 * Both start from the opening, so no undo or redo may bring an earlier game back.
 * @param {string} dealId
 */
async function clearGame(dealId) {
  await compareGame(dealId).catch(doWithout); // it may have been begun on another device
  const { moves, win, rival, playedAt } = keptGame(dealId);
  if (!playedAt && !moves.length) return true;
  const isUnfinished = rival || (moves.length > 0 && moves.join(" ") !== win?.line);
  const warning = _("A race starts from the first move, so your game of this deal is cleared.");
  if (isUnfinished && !(await confirmed(_("Start again"), warning))) return false;
  settleRivalry(dealId, false);
  amendGame(dealId, { moves: [], undone: [], leaps: [], seconds: 0, isSaved: false });
  return true;
}
