// The buttons under the table, their keys, and the Help dialog.

import { onPreferences, preferences } from "../device/preferences.js";
import { isDialogOpen, showDialog } from "../dialogs.js";
import { byId, enable, onClick, within } from "../dom.js";
import { clockTime } from "../format.js";
import { toast } from "../notices.js";
import { _, pathTo } from "../page.js";
import { pauseGame } from "./clock.js";
import { canUndo, isWon, redone } from "./game.js";
import { draw } from "./hand.js";
import { solutionRefusal } from "./help-terms.js";
import { keepSided } from "./sides.js";
import { undo } from "./state.js";
import { showVictory } from "./victory.js";
import { showCounter } from "./view.js";

/**
 * @param {import("./advice.js").Advice} advice
 * @param {import("./keyboard.js").Keyboard} keyboard
 * @param {import("../effects/effects.js").Effects} effects
 */
export function mountTools(advice, keyboard, effects) {
  const { table, deal } = advice;
  const tools = {
    undo: () => table.update(undo),
    redo: () => table.updateGame(redone),
    hint: () => advice.hint(),
    result: () => showVictory(advice),
    review: advice.review,
    "review-so-far": advice.review,
    pause: pauseGame,
    restart: () => advice.restart(),
    new: () => advice.giveUp(),
    mute: () => effects.toggleMute(),
    help: () => showHelp(deal),
    "choose-looks": chooseLooks,
  };
  onClick(tools);
  keepSided(within(document, ".tools"));
  onPreferences(() => {
    showClock(table.state.game.seconds);
    showTools(table.state);
  });

  const drawOne = () => table.update(draw);
  const { hint, pause, mute } = tools;
  const letters = { u: tools.undo, r: tools.redo, h: hint, p: pause, m: mute, d: drawOne };
  addEventListener("keydown", (event) => {
    if (isDialogOpen() || event.altKey) return;
    const key = event.key.toLowerCase();
    const chords = { z: event.shiftKey ? tools.redo : tools.undo, y: tools.redo };
    const action = new Map(Object.entries(event.ctrlKey || event.metaKey ? chords : letters)).get(
      key,
    );
    if (action) {
      event.preventDefault();
      action();
    } else if (key.startsWith("arrow") && !event.defaultPrevented) {
      keyboard.focus();
    }
  });
}

/** @param {import("./state.js").State} state */
export function showTools({ game, deadEnd }) {
  const isOver = isWon(game) || Boolean(deadEnd);
  enable("undo", canUndo(game));
  enable("redo", game.undone.length > 0);
  byId("hint").hidden = isWon(game);
  byId("result").hidden = !isWon(game);
  byId("review").hidden = !isOver;
  byId("review-so-far").hidden = !game.moves.length;
  byId("pause").hidden = isOver || !preferences.showClock;
}

/** @param {number} seconds */
export function showClock(seconds) {
  showCounter("clock", preferences.showClock ? clockTime(Math.floor(seconds)) : null);
}

async function chooseLooks() {
  const looks = await import("./looks.js").catch(() => null);
  if (looks) await looks.chooseLooks();
  else toast(_("This needs a connection, and the server cannot be reached."));
}

/** @param {Api.Deal} deal */
function showHelp(deal) {
  const dialog = byId("how-to", HTMLDialogElement);
  const refusal = solutionRefusal(deal);
  within(dialog, `[data-game="${deal.game}"]`).hidden = false;
  byId("about").setAttribute("href", pathTo(`/games/${deal.game}`));
  byId("solution").setAttribute("href", pathTo(`/solutions/${deal.id}`));
  byId("solution").hidden = Boolean(refusal);
  byId("no-solution").textContent = refusal;
  showDialog(dialog);
}
