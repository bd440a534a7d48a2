// Every move is written to the device at once. The server gets them on leaving, and now and then.

import { amendGame, isSameLine, keptGame, settleRivalry } from "../device/games.js";
import { watch } from "../device/storage.js";
import { ask } from "../dialogs.js";
import { oneAtATime } from "../dom.js";
import { _ } from "../page.js";
import { compareGame, emptyOutbox, sendGameNow } from "../server/outbox.js";
import { doWithout } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { withMoves, workLeft } from "./game.js";

/** @import {Game} from "./game.js" */
/** @import {Table} from "./state.js" */

const FIRST_SAVE_MS = 45_000; // it triples each time, so that a long game costs little more
const LONGEST_WAIT_MS = 1_800_000;
const SHOWING_MOVE_MS = 150; // in a race, for a move that changes what rivals see
const OTHER_MOVE_MS = 5000;

/**
 * @param {Game} game
 * @param {string} dealId
 * @returns {Game}
 */
export function asKept(game, dealId) {
  const { moves, undone, leaps, seconds } = keptGame(dealId);
  return { ...withMoves(game, moves), undone, leaps, seconds };
}

/**
 * The server's clock starts before the second move or never: a late start would flatter the time.
 * @param {string} dealId
 */
export async function sitDown(dealId) {
  const { isStarted, moves, playedAt } = keptGame(dealId);
  const isFresh = !isStarted && !moves.length && !playedAt;
  if (isKnown()) await compareGame(dealId, isFresh).catch(doWithout);
}

export class Saving {
  /** By rivals, in a race. */
  isWatched = false;
  #timer = 0;
  #dueAt = Infinity;
  #workLeft = -1;
  #wait = FIRST_SAVE_MS;

  /**
   * @param {Table} table
   * @param {string} dealId
   */
  constructor(table, dealId) {
    this.table = table;
    this.dealId = dealId;
  }

  mount() {
    const choose = oneAtATime(() => this.#chooseBetweenRivals());
    const follow = () => {
      this.#followDevice();
      choose();
    };
    watch(`game:${this.dealId}`, follow);
    follow();
    addEventListener("pagehide", () => this.#leave());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leave();
      else sitDown(this.dealId); // the game may have gone on elsewhere
    });
  }

  save() {
    if (this.#isAsKept()) return;
    const { moves, undone, leaps, seconds } = this.table.state.game;
    const isFirstMove = !keptGame(this.dealId).playedAt && moves.length === 1;
    amendGame(this.dealId, { moves, undone, leaps, seconds, isSaved: false, playedAt: Date.now() });
    // A visitor who only looks is not made a guest, so their clock has yet to start.
    if (isFirstMove && !isKnown()) compareGame(this.dealId, true).catch(doWithout);
    this.#sendWithin(this.isWatched ? this.#waitInRace() : this.#wait);
  }

  #waitInRace() {
    const before = this.#workLeft;
    this.#workLeft = workLeft(this.table.state.game);
    return before === this.#workLeft ? OTHER_MOVE_MS : SHOWING_MOVE_MS;
  }

  /** @param {number} milliseconds */
  #sendWithin(milliseconds) {
    const dueAt = performance.now() + milliseconds;
    if (dueAt >= this.#dueAt) return;
    this.#dueAt = dueAt;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#send(), milliseconds);
  }

  #send() {
    this.#dueAt = Infinity;
    this.#wait = Math.min(3 * this.#wait, LONGEST_WAIT_MS);
    emptyOutbox();
  }

  #leave() {
    const { moves, seconds } = this.table.state.game;
    if (moves.length && this.#isAsKept()) amendGame(this.dealId, { seconds });
    if (isKnown()) sendGameNow(this.dealId);
  }

  #isAsKept() {
    return isSameLine(keptGame(this.dealId).moves, this.table.state.game.moves);
  }

  /** Another tab, or the server's copy, may have changed it. */
  #followDevice() {
    if (!this.#isAsKept()) this.table.updateGame((game) => asKept(game, this.dealId));
  }

  async #chooseBetweenRivals() {
    for (let ours = keptGame(this.dealId); ours.rival; ours = keptGame(this.dealId)) {
      const text = _(
        "It is at move {here} here, and at move {there} there. Which do you want to keep?",
        { here: ours.moves.length, there: ours.rival.moves.length },
      );
      const answers = { there: _("The other one"), here: _("This one") };
      const answer = await ask(_("This game has gone on elsewhere"), text, answers);
      if (!answer) continue;
      settleRivalry(this.dealId, answer === "there");
      emptyOutbox();
    }
  }
}
