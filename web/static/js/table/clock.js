// Time at the table: from the first move to the win, while the player can see the cards.

import { ask, isDialogOpen } from "../dialogs.js";
import { _ } from "../page.js";
import { isWon } from "./game.js";

/** @import {Table} from "./state.js" */

const TICK_MS = 250;
const LONGEST_TICK_MS = 2000; // after a longer one, the device has been asleep
const LONGEST_THOUGHT_MS = 300_000; // after this, the player has walked away

/** @param {Table} table */
export function runClock(table) {
  let [lastTick, lastTouch] = [performance.now(), performance.now()];
  const noteTouch = () => {
    lastTouch = performance.now();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteTouch);
  setInterval(() => {
    const now = performance.now();
    const elapsed = Math.min(now - lastTick, LONGEST_TICK_MS) / 1000;
    lastTick = now;
    const isThere = !document.hidden && !isDialogOpen() && now - lastTouch < LONGEST_THOUGHT_MS;
    const { game } = table.state;
    if (!isThere || !game.moves.length || isWon(game)) return;
    table.update((state) => ({ ...state, game: { ...game, seconds: game.seconds + elapsed } }));
  }, TICK_MS);
}

/** The cards are hidden meanwhile, or a pause would be free time to think. */
export async function pauseGame() {
  document.body.classList.add("paused");
  await ask(_("Paused"), _("The clock has stopped."), { resume: _("Resume") });
  document.body.classList.remove("paused");
}
