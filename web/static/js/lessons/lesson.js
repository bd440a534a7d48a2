// A lesson at a table. It watches the game and never changes it, and asks nothing of the server.

import { FIGURES, noteStep, stepReached, topicsOf } from "../device/lessons.js";
import { byId, element } from "../dom.js";
import { _ } from "../page.js";
import { isWon } from "../table/game.js";
import { shownPiles, shownPosition } from "../table/state.js";
import { isOver, marksOf, mustDrawFirst, noticing, playedOn, pressedOn } from "./course.js";
import { stepsOf } from "./steps.js";
import { figuresNote, Strip } from "./strip.js";

/** @import {State} from "../table/state.js" */
/** @import {Course, Marks} from "./course.js" */

/** @typedef {import("../table/sitting.js").Sitting} Sitting */

const NO_MARKS = { cards: [], piles: [] };

/** Settled once the strip's styles are here, or will not come. */
export const isStyled = new Promise((resolve) => {
  const { href } = new URL("../../css/lesson.css", import.meta.url);
  const [load, error] = [() => resolve(true), () => resolve(false)];
  document.head.append(element("link", { rel: "stylesheet", href, load, error }));
});

export class Lesson {
  #sitting;
  #topics;
  /** @type {Course} */
  #course;
  #strip;
  #figures = figuresNote();
  #deckText = _(
    "This game has Neapolitan cards: Cups, Coins, Batons and Swords, with ten cards in each.",
  );

  /** @param {Sitting} sitting */
  constructor(sitting) {
    const { about, game } = sitting.table.state;
    this.#sitting = sitting;
    this.#topics = topicsOf(about.slug);
    const all = stepsOf({ about, rules: game.rules, rank: (rank) => sitting.words.rank(rank) });
    const reached = stepReached(about.family);
    const hasFigures = this.#topics.includes(FIGURES) && stepReached(FIGURES) !== "done";
    const steps = reached === "done" ? [] : all;
    // Another game of the family, in which the lesson was begun, may have had more steps.
    const at = reached === "done" ? 0 : Math.min(reached, steps.length - 1);
    this.#course = { steps, at, figures: hasFigures ? "due" : "done", movesPast: 0 };
    const texts = steps.flatMap(({ text, asks, isAboutPiles }) =>
      asks && !isAboutPiles ? [text, drawFirst(text)] : text,
    );
    const notes = texts.map((text) => ({ text }));
    const asides = hasFigures ? [this.#figures, { text: this.#deckText }] : [];
    this.#strip = new Strip([...notes, ...asides], {
      next: () => this.#goTo(pressedOn(this.#course, sitting.table.state)),
      skip: () => this.#goTo({ ...this.#course, at: steps.length, figures: "done" }),
    });
  }

  mount() {
    document.getElementById("lesson")?.remove();
    byId("room").before(this.#strip.element);
  }

  /** Begin at a table that is already laid. */
  interrupt() {
    this.mount();
    this.follow(null, this.#sitting.table.state);
    this.#strip.focus();
  }

  /**
   * @param {State | null} before
   * @param {State} state
   */
  follow(before, state) {
    if (!before) return this.#goTo(noticing(this.#course, state));
    if (isOver(this.#course)) return;
    const isNews =
      shownPosition(before) !== shownPosition(state) || before.refused !== state.refused;
    if (isNews) this.#goTo(playedOn(this.#course, before, state));
    else if (before.held !== state.held || before.hinted !== state.hinted) this.#show(state);
  }

  /** @param {Course} course */
  #goTo(course) {
    const { table, keyboard } = this.#sitting;
    this.#course = course;
    this.#remember(table.state);
    if (!isOver(course)) {
      this.#show(table.state);
      return;
    }
    this.#mark(NO_MARKS);
    if (this.#strip.element.querySelector(":focus-visible")) keyboard.focus();
    this.#strip.leave();
  }

  /**
   * The last step need not be dismissed to count as read, and whoever wins has understood.
   * @param {State} state
   */
  #remember({ about, game }) {
    const { steps, at, figures, movesPast } = this.#course;
    noteStep(about.family, at >= steps.length - 1 || isWon(game) ? "done" : at);
    if (!this.#topics.includes(FIGURES)) return;
    noteStep(FIGURES, figures === "done" || movesPast > 0 ? "done" : 0);
  }

  /** @param {State} state */
  #show(state) {
    const course = this.#course;
    const { steps, at, figures } = course;
    const step = figures === "showing" ? null : steps[at];
    const aside = figures === "showing" ? this.#figures.text : this.#deckText;
    const marks = isWon(state.game) ? NO_MARKS : marksOf(course, state);
    // A card that is held or hinted at has marks of its own.
    this.#mark(state.held || state.hinted ? NO_MARKS : marks);
    this.#strip.show({
      text: step && mustDrawFirst(step, state) ? drawFirst(step.text) : (step?.text ?? aside),
      marked: this.#inWords(marks, state),
      at,
      count: steps.length,
      isStep: Boolean(step),
      isLast: isOver(pressedOn(course, state)),
    });
  }

  /** @param {Marks} marks */
  #mark({ cards, piles }) {
    const { board } = this.#sitting;
    board.mark(
      "taught",
      cards.map(({ pile, depth }) => board.cardsOn(pile)[depth].element),
    );
    board.mark(
      "taught-pile",
      piles.map((pile) => board.topOf(pile)),
    );
  }

  /**
   * @param {Marks} marks
   * @param {State} state
   */
  #inWords({ cards }, state) {
    const { words } = this.#sitting;
    const piles = shownPiles(state);
    const named = cards.map(
      ({ pile, depth }) => `${words.card(piles[pile][depth])}, ${words.place(pile)}`,
    );
    return named.length ? _("Marked: {cards}.", { cards: named.join("; ") }) : "";
  }
}

/** @param {string} text */
function drawFirst(text) {
  return `${text} ${_("Nothing fits now: tap the stock.")}`;
}
