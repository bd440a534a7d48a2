import { act, call, insist } from "../api.js";
import { onceDealt } from "../dealing.js";
import { byId, onClick, pause } from "../dom.js";
import { deviceDate } from "../format.js";
import { ids, query } from "../page.js";
import { isStill, preferences } from "../preferences.js";
import { startPage } from "../site.js";
import { Advice } from "../table/advice.js";
import { Autosave } from "../table/autosave.js";
import { layTable, runClock } from "../table/frame.js";
import { Hand } from "../table/hand.js";
import { Keyboard } from "../table/keyboard.js";
import { Pointer } from "../table/pointer.js";
import { watchRivals } from "../table/rivals.js";
import { narrateHand } from "../table/speech.js";
import { celebrate } from "../table/victory.js";

/** @import {Game} from "../table/game.js" */

const FINISH_STEP_MS = 90;

startPage(async () => {
  const deal = await onceDealt(byId("room"), findDeal, ids.slug);
  history.replaceState(null, "", `/play/${deal.id}${location.search}`);
  const [{ game, board, words }, start, saved] = await Promise.all([
    layTable(deal),
    insist(() => act("POST", `deals/${deal.id}/start`)),
    insist(() => act("GET", `deals/${deal.id}/progress`)),
  ]);
  const hand = new Hand(game, board);
  const advice = new Advice(hand, words, saved.assisted);
  new Pointer(hand);
  narrateHand(hand, words);
  wireTools(game, advice, new Keyboard(hand, words));
  game.on("foreseen", () => finishIfWanted(game));
  game.on("shown", () => {
    if (game.isWon) celebrate(advice);
    else if (game.position?.status === "stuck") advice.deadEnd();
  });
  new Autosave(game, saved);
  if (preferences.showClock) runClock(game, start.started_at);
  const race = query.get("race");
  if (race) watchRivals(race);
});

function findDeal() {
  const { deal, slug, which } = ids;
  if (deal) return call("GET", `deals/${deal}`);
  if (/^\d+$/.test(which)) return call("GET", `games/${slug}/numbered/${which}`);
  if (which !== "new")
    return call("GET", `daily/${which === "today" ? deviceDate() : which}/${slug}`);
  const { onlyWinnable, difficulty } = preferences;
  const wanted = onlyWinnable ? { difficulty: difficulty || null } : { only_winnable: false };
  return call("POST", `games/${slug}/deals`, wanted);
}

/**
 * @param {Game} game
 * @param {Advice} advice
 * @param {Keyboard} keyboard
 */
function wireTools(game, advice, keyboard) {
  const { deal } = game;
  const tools = {
    undo: () => game.undo(),
    redo: () => game.redo(),
    hint: () => advice.hint(),
    result: () => celebrate(advice),
    restart: () => game.rewind(0),
    new: () => location.assign(`/play/${deal.game}/new`),
    help: () => byId("how-to").showModal(),
  };
  onClick(tools);

  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const key = event.key.toLowerCase();
    const action =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? tools.redo : tools.undo, y: tools.redo }[key]
        : { u: tools.undo, r: tools.redo, h: tools.hint, d: () => keyboard.hand.draw() }[key];
    if (action) {
      event.preventDefault();
      action();
    } else if (key.startsWith("arrow") && !event.defaultPrevented) {
      keyboard.focus();
    }
  });

  game.on("moved", () => {
    byId("undo").disabled = !game.moves.length;
    byId("redo").disabled = !game.undone.length;
  });
  game.on("shown", () => {
    byId("hint").hidden = game.isWon;
    byId("result").hidden = !game.isWon;
  });
  byId("how-to").querySelector(`[data-game="${deal.game}"]`).hidden = false;
  byId("about").href = `/games/${deal.game}`;
  byId("solution").href = `/solutions/${deal.id}`;
  byId("solution").hidden = !deal.winnable;
}

/**
 * Not after an undo, or there would be no way back.
 * @param {Game} game
 */
async function finishIfWanted(game) {
  const steps = game.position?.finish ?? [];
  if (!steps.length || !preferences.autoFinish || game.isFinishing || game.undone.length) return;
  game.isFinishing = true;
  for (const { move } of steps) {
    await pause(isStill() ? 0 : FINISH_STEP_MS);
    game.play(move);
  }
  game.isFinishing = false;
}
