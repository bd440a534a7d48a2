// All that a table does for pleasure alone. None of it holds up a move, and what the first screen
// does not need is fetched at the first touch.

import { isStill, onPreferences, prefer, preferences } from "../device/preferences.js";
import { byId } from "../dom.js";
import { canUndo, isWithinPar, isWon } from "../table/game.js";
import { isFinishing, shownPosition } from "../table/state.js";
import { afterPaint, pause } from "../time.js";
import { chainEnd, chainLength, SHORTEST_CHAIN } from "./chain.js";
import { dealIn } from "./deal-in.js";

/** @import {Board} from "../table/board.js" */
/** @import {State, Table} from "../table/state.js" */

const PATIENCE_MS = 300; // for the celebration's script, before a win does without it
const LINKS_TO_GLOW = { warm: 5, hot: 10 };

export class Effects {
  /** @type {Promise<typeof import("./senses.js") | null> | null} Null before any gesture. */
  #senses = null;

  /**
   * @param {Table} table
   * @param {Board} board
   * @param {number | null} par
   */
  constructor(table, board, par) {
    this.table = table;
    this.board = board;
    this.par = par;
  }

  /** Once the board shows its cards. */
  mount() {
    const { game } = this.table.state;
    if (!canUndo(game) && !game.undone.length && !isStill()) dealIn(this.board);
    for (const type of ["pointerdown", "keydown", "click"]) {
      addEventListener(type, () => this.#fetchRest(), { capture: true, once: true });
    }
    showMute();
    onPreferences(showMute);
  }

  /**
   * @param {State | null} before
   * @param {State} state
   */
  follow(before, state) {
    const isNewPosition = !before || shownPosition(before) !== shownPosition(state);
    if (!isNewPosition && before.refused === state.refused) return;
    afterPaint(async () => {
      if (isNewPosition) this.#showChain(this.table.state);
      if (before) (await this.#senses)?.respond(before, state, this.par);
    });
  }

  async toggleMute() {
    prefer("sound", !preferences.sound);
    (await this.#senses)?.followMute();
  }

  /** It ends when the win's panel may open. */
  async celebrate() {
    if (isStill()) return;
    const show = await Promise.race([fetchCelebration(), pause(PATIENCE_MS)]);
    const { game } = this.table.state;
    if (show && isWon(game)) await show.celebrate(this.board, isWithinPar(game, this.par));
  }

  /** Long before the win, by when the connection may have gone. */
  #fetchRest() {
    if (this.#senses) return;
    this.#senses = import("./senses.js").catch(() => null);
    this.#senses.then((senses) => senses?.mount());
    if (!isStill()) fetchCelebration();
  }

  /**
   * The count rides on the card that was played last.
   * @param {State} state
   */
  #showChain(state) {
    const links = isWon(state.game) && !isFinishing(state) ? 0 : chainLength(state);
    const cards = links < SHORTEST_CHAIN ? [] : [this.board.topOf(chainEnd(state))];
    const [glow = ""] = Object.entries(LINKS_TO_GLOW).findLast(([, least]) => links >= least) ?? [];
    for (const { dataset } of cards) Object.assign(dataset, { links, glow });
    this.board.mark("chained", cards);
  }
}

/** Null where it cannot be had. */
function fetchCelebration() {
  return import("./celebration.js").catch(() => null);
}

function showMute() {
  byId("mute").setAttribute("aria-pressed", String(!preferences.sound));
}
