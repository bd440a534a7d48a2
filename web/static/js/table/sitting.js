// A player's sitting at one deal. It makes the table's parts, and says what follows each change.

import { needsLesson } from "../device/lessons.js";
import { isStill, preferences } from "../device/preferences.js";
import { byId } from "../dom.js";
import { Effects } from "../effects/effects.js";
import { keepSite } from "../offline.js";
import { addWin, emptyOutbox } from "../server/outbox.js";
import { afterPaint } from "../time.js";
import { Advice } from "./advice.js";
import { Board } from "./board.js";
import { runClock } from "./clock.js";
import { knownDeadEnd } from "./dead-ends.js";
import { isWon, openingGame } from "./game.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { asKept, Saving } from "./saving.js";
import { narrate } from "./speech.js";
import { finishing, firstState, isFinishing, shownPosition, Table } from "./state.js";
import { mountTools, showClock, showTools } from "./tools.js";
import { showVictory } from "./victory.js";
import { showHeading, showState } from "./view.js";
import { Words } from "./words.js";

/** @import {State} from "./state.js" */

const FINISH_STEP_MS = 90;

/**
 * Lay the table with the game that the device has, and let the player play.
 * @param {Api.Game} about
 * @param {Api.Deal} deal
 * @param {import("./teaching.js").LessonClass | null} Lesson
 * @param {Sitting["soloRace"]} soloRace
 */
export function beginSitting(about, deal, Lesson, soloRace) {
  const game = asKept(openingGame(about, deal), deal.id);
  const sitting = new Sitting(finishing(firstState(about, game, preferences)), deal);
  if (Lesson && needsLesson(deal.game) && !isWon(game)) sitting.lesson = new Lesson(sitting);
  sitting.soloRace = soloRace;
  sitting.begin();
  return sitting;
}

export class Sitting {
  /** @type {import("../lessons/lesson.js").Lesson | null} */
  lesson = null;
  /** @type {import("../solo/table.js").ReplayRace | null} */
  soloRace = null;
  #sequel = 0;

  /**
   * @param {State} state
   * @param {Api.Deal} deal
   */
  constructor(state, deal) {
    const { about } = state;
    this.deal = deal;
    this.table = new Table(state, (before, after) => this.#follow(before, after));
    this.board = new Board(byId("room"), about.deck.name, about.slots);
    this.words = new Words(about);
    this.pointer = new Pointer(this.table, this.board);
    this.keyboard = new Keyboard(this.table, this.board, this.words);
    this.saving = new Saving(this.table, deal.id);
    this.advice = new Advice(this.table, deal);
    this.effects = new Effects(this.table, this.board, deal.par);
  }

  begin() {
    showHeading(this.deal);
    this.lesson?.mount();
    this.soloRace?.mount(this.table.state);
    this.board.mount(() => this.keyboard.show());
    this.keyboard.mount();
    this.pointer.mount();
    mountTools(this.advice, this.keyboard, this.effects);
    this.#follow(null, this.table.state);
    this.effects.mount();
    this.saving.mount();
    runClock(this.table);
  }

  /**
   * @param {State | null} before
   * @param {State} state
   */
  #follow(before, state) {
    const { game } = state;
    const isNewPosition = !before || shownPosition(before) !== shownPosition(state);
    if (isNewPosition) this.pointer.letGo();
    showState(this.board, before, state);
    this.lesson?.follow(before, state);
    this.soloRace?.follow(before, state);
    if (before && !isNewPosition && before.cursor !== state.cursor) this.keyboard.show();
    if (before) afterPaint(() => narrate(this.words, before, state));
    this.effects.follow(before, state);
    if (before?.game.seconds !== game.seconds) showClock(game.seconds);
    if (before?.game.moves !== game.moves || before.deadEnd !== state.deadEnd) showTools(state);
    if (before?.game.moves !== game.moves) this.#keep(before, state);
    if (isNewPosition) this.#planSequel(before, state);
    const isNews = state.deadEnd === "stuck" ? before?.deadEnd !== "stuck" : !before?.deadEnd;
    if (state.deadEnd && isNews) this.advice.deadEnd(state.deadEnd);
  }

  /**
   * @param {State | null} before
   * @param {State} state
   */
  #keep(before, { game }) {
    this.saving.save();
    // Not before the first move, so that a look at a table does not fetch the whole site.
    if (game.moves.length && !before?.game.moves.length) keepSite();
    if (!isWon(game)) return;
    addWin(this.deal.id, game.moves, game.seconds);
    emptyOutbox();
  }

  /**
   * What follows a position waits until its cards are moving, and is dropped if another comes first.
   * @param {State | null} before
   * @param {State} state
   */
  #planSequel(before, state) {
    const showNext = () => this.table.update((now) => ({ ...now, shown: now.shown + 1 }));
    const announce = () => {
      if (isWon(state.game)) this.#announceWin(before !== null);
      this.table.update((now) => ({ ...now, deadEnd: knownDeadEnd(now.game) }));
    };
    clearTimeout(this.#sequel);
    const sequel = isFinishing(state) ? showNext : announce;
    this.#sequel = window.setTimeout(sequel, isStill() ? 0 : FINISH_STEP_MS);
  }

  /** @param {boolean} isNew A game that was won before the page was opened has had its celebration. */
  async #announceWin(isNew) {
    if (isNew) await this.effects.celebrate();
    if (!isWon(this.table.state.game)) return;
    const panel = showVictory(this.advice);
    this.soloRace?.addVerdict(panel);
  }
}
