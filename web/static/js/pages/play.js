import { act, call, ifKnown, insist } from "../api.js";
import { onceDealt } from "../dealing.js";
import { byId, onClick, pause } from "../dom.js";
import { clockTime, deviceDate } from "../format.js";
import { ids, query } from "../page.js";
import { isStill, preferences } from "../preferences.js";
import { startPage } from "../site.js";
import { Advice } from "../table/advice.js";
import { Autosave } from "../table/autosave.js";
import { layTable, runClock, showCounter } from "../table/frame.js";
import { Hand } from "../table/hand.js";
import { Keyboard } from "../table/keyboard.js";
import { Pointer } from "../table/pointer.js";
import { watchRivals } from "../table/rivals.js";
import { narrateHand } from "../table/speech.js";
import { celebrate } from "../table/victory.js";

/** @import {Game} from "../table/game.js" */

const FINISH_STEP_MS = 90;
const NOT_BEGUN = { moves: [], version: 0, assisted: false };

startPage(async () => {
  const deal = await onceDealt(byId("room"), findDeal, ids.slug);
  history.replaceState(null, "", `/play/${deal.id}${location.search}`);
  const [{ game, board, words }, start, saved] = await Promise.all([
    layTable(deal),
    ifKnown("POST", `deals/${deal.id}/start`),
    ifKnown("GET", `deals/${deal.id}/progress`).then((saved) => saved ?? NOT_BEGUN),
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
  const race = query.get("race");
  if (race && start) watchRivals(race);
  const { started_at } = start ?? (await startAtFirstMove(game));
  if (preferences.showClock) runClock(game, started_at);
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
 * Only a player has a clock, and a visitor who just looks is not made one.
 * @param {Game} game
 */
async function startAtFirstMove(game) {
  if (preferences.showClock) showCounter("clock", clockTime(0));
  while (!game.moves.length) await new Promise((resolve) => game.on("moved", () => resolve(null)));
  return insist(() => act("POST", `deals/${game.deal.id}/start`));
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
