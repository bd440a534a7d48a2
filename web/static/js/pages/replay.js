import { ids, section, wayBack } from "../address.js";
import { amendGame } from "../device/games.js";
import { ask } from "../dialogs.js";
import { byId, element, onClick } from "../dom.js";
import { _ } from "../page.js";
import { reviewGame } from "../review/asking.js";
import { act, insist, peek, read, readOwn } from "../server/api.js";
import { sendWinsOf } from "../server/outbox.js";
import { startPage } from "../site.js";
import { Board } from "../table/board.js";
import { openingGame, withMoves } from "../table/game.js";
import { costOfHelp, solutionRefusal } from "../table/help-terms.js";
import { admitHopeless } from "../table/hopeless.js";
import { Playback } from "../table/playback.js";
import { narrate } from "../table/speech.js";
import { firstState, Table } from "../table/state.js";
import { showHeading, showState } from "../table/view.js";
import { Words } from "../table/words.js";

/** @typedef {Api.ResultWithMoves & {isPublic: boolean}} Found */

startPage(async () => {
  byId("back").setAttribute("href", wayBack());
  const result = section === "results" ? await findResult(ids[0]) : null;
  const deal = await read("GET deals/{deal_id}", { deal_id: result?.deal ?? ids[0] });
  showHeading(deal);
  byId("play").setAttribute("href", `/play/${deal.id}`);
  byId("play").hidden = false;
  const moves = await (result ? movesOfResult(result, deal) : movesOfSolution(deal));
  if (!moves) {
    const why =
      admitHopeless(deal) ??
      solutionRefusal(deal) ??
      _("The solution stays secret while others are still playing.");
    byId("room").append(element("p", { class: "note" }, why));
    return;
  }
  byId("subheading").prepend(`${result ? result.player : _("Solution")} · `);
  replay(await read("GET games/{slug}", { slug: deal.game }), deal, moves);
});

/**
 * @param {Api.Game} about
 * @param {Api.Deal} deal
 * @param {string[]} moves
 */
function replay(about, deal, moves) {
  const game = withMoves(openingGame(about, deal), moves);
  const opening = { ...firstState(about, game, { tapMoves: false, autoFinish: false }), shown: 0 };
  const board = new Board(byId("room"), about.deck.name, about.slots);
  const words = new Words(about);
  const table = new Table(opening, (before, state) => {
    showState(board, before, state);
    narrate(words, before, state);
  });
  const playback = new Playback(moves.length, (shown) =>
    table.update((state) => ({ ...state, shown })),
  );
  board.mount();
  showState(board, null, opening);
  playback.mount();
  onClick({
    review: () => {
      playback.stop();
      return reviewGame({ about, deal, game });
    },
  });
}

/**
 * As a stranger if that will do, since a player who reads another's moves has had help.
 * @param {string} id
 * @returns {Promise<Found>}
 */
async function findResult(id) {
  const seen = await peek("GET results/{result_id}", { result_id: id });
  if (seen?.moves) return { ...seen, isPublic: true };
  return { ...(await read("GET results/{result_id}", { result_id: id })), isPublic: false };
}

/**
 * @param {Found} result
 * @param {Api.Deal} deal
 */
async function movesOfResult({ id, moves, isPublic }, deal) {
  if (!isPublic) return moves; // only its own player is given them
  const { me } = await read("GET deals/{deal_id}/leaderboard", { deal_id: deal.id, limit: 1 });
  if (me?.result === id) return moves;
  return readAsHelp(deal, () => act("GET results/{result_id}", { result_id: id }));
}

/** @param {Api.Deal} deal */
async function movesOfSolution(deal) {
  if (solutionRefusal(deal)) return null;
  return readAsHelp(deal, () => act("GET deals/{deal_id}/solution", { deal_id: deal.id }));
}

/**
 * Read a solution as a player, so that it counts as help. It never returns if they would rather not.
 * @param {Api.Deal} deal
 * @param {() => Promise<{moves?: string[]}>} request
 */
async function readAsHelp(deal, request) {
  const saved = await readOwn("GET deals/{deal_id}/progress", { deal_id: deal.id });
  const answers = { yes: _("Watch"), no: _("Cancel") };
  if (
    !saved?.assisted &&
    (await ask(_("Watch the solution?"), costOfHelp(deal), answers)) !== "yes"
  ) {
    await new Promise(() => location.replace(`/play/${deal.id}`));
  }
  await insist(() => sendWinsOf(deal.id));
  const { moves } = await insist(request);
  amendGame(deal.id, { isAssisted: true });
  return moves;
}
