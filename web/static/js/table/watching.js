// What comes before a replay: whose moves they are, whether they can be had, and what they cost.

import { winText } from "../challenges/words.js";
import { amendGame } from "../device/games.js";
import { byId, element, within } from "../dom.js";
import { momentText } from "../format.js";
import { _, pathTo } from "../page.js";
import { act, insist, peek, read, readOwn } from "../server/api.js";
import { sendWinsOf } from "../server/outbox.js";
import { costOfHelp, solutionRefusal } from "./help-terms.js";
import { admitHopeless } from "./hopeless.js";
import { showCard } from "./view.js";

/**
 * As a stranger, since a player who reads another's moves has had help. A hidden result is found
 * only by its own player.
 * @param {string} id
 */
export async function findResult(id) {
  const fields = { result_id: id };
  return (await peek("GET results/{result_id}", fields)) ?? read("GET results/{result_id}", fields);
}

/**
 * Null if they cannot be watched, and then the page says why.
 * @param {Api.ResultWithMoves} result
 * @param {Api.Deal} deal
 */
export async function movesOfResult(result, deal) {
  const fields = { result_id: result.id };
  const own = await ownWin(deal);
  if (own?.id === result.id) {
    return result.moves ?? (await read("GET results/{result_id}", fields)).moves;
  }
  if (result.moves) {
    await warn(deal, own, winText(result), _("Watching another player’s moves counts as help."));
    return readAsHelp(deal, () => act("GET results/{result_id}", fields));
  }
  const why = deal.unsealed_at
    ? _("The moves stay secret until {moment}, while others are still playing.", {
        moment: momentText(deal.unsealed_at),
      })
    : _("The moves stay secret while others are still playing.");
  return showInstead(deal, winText(result), why);
}

/** @param {Api.Deal} deal */
export async function movesOfSolution(deal) {
  const refusal = solutionRefusal(deal);
  if (refusal) return showInstead(deal, _("Solution"), admitHopeless(deal) ?? refusal);
  await warn(deal, await ownWin(deal), _("Watch the solution?"), _("That counts as help."));
  return readAsHelp(deal, () => act("GET deals/{deal_id}/solution", { deal_id: deal.id }));
}

/** @param {Api.Deal} deal */
async function ownWin(deal) {
  return (await readOwn("GET me/results", { deal: deal.id }))?.results.at(0);
}

/**
 * It ends when the player chooses to watch, or at once if they have nothing to lose by it.
 * @param {Api.Deal} deal Its moves are not sealed, so if it is a daily, its results are final.
 * @param {Api.Result | undefined} own
 * @param {string} title
 * @param {string} warning
 */
async function warn(deal, own, title, warning) {
  if (own && deal.date) return;
  if ((await readOwn("GET deals/{deal_id}/progress", { deal_id: deal.id }))?.assisted) return;
  const cost = own
    ? _("Your win stands, but you could no longer better it with a shorter one.")
    : costOfHelp(deal);
  await new Promise((resolve) => {
    const watch = element("button", { click: () => resolve(null) }, _("Watch"));
    showInstead(deal, title, `${warning} ${cost}`, watch);
  });
  byId("room").replaceChildren();
  within(document, ".tools").hidden = false;
}

/**
 * @param {Api.Deal} deal
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement} [choice]
 */
function showInstead(deal, title, text, choice) {
  const href = pathTo(`/play/${deal.id}`);
  const play = element("a", { class: "button primary", href }, _("Play this deal"));
  showCard(title, text, play, choice);
  return null;
}

/**
 * Read moves as a player, so that it counts as help.
 * @param {Api.Deal} deal
 * @param {() => Promise<{moves?: string[]}>} request
 */
async function readAsHelp(deal, request) {
  await insist(() => sendWinsOf(deal.id));
  const { moves } = await insist(request);
  amendGame(deal.id, { isAssisted: true });
  return moves;
}
