import { ids, section, wayBack } from "../address.js";
import { byId, onClick } from "../dom.js";
import { _, pathTo } from "../page.js";
import { reviewGame } from "../review/asking.js";
import { read } from "../server/api.js";
import { startPage } from "../site.js";
import { Board } from "../table/board.js";
import { openingGame, withMoves } from "../table/game.js";
import { Playback } from "../table/playback.js";
import { narrate } from "../table/speech.js";
import { firstState, Table } from "../table/state.js";
import { showHeading, showState } from "../table/view.js";
import { findResult, movesOfResult, movesOfSolution } from "../table/watching.js";
import { Words } from "../table/words.js";

startPage(async () => {
  byId("back").setAttribute("href", wayBack());
  const result = section === "results" ? await findResult(ids[0]) : null;
  const deal = await read("GET deals/{deal_id}", { deal_id: result?.deal ?? ids[0] });
  showHeading(deal);
  byId("play").setAttribute("href", pathTo(`/play/${deal.id}`));
  byId("play").hidden = false;
  const moves = await (result ? movesOfResult(result, deal) : movesOfSolution(deal));
  if (!moves) return;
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
