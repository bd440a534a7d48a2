// Where a player is in a lesson, what takes them on, and what is pointed at. All of it is pure.

import { legalMoves } from "../rules/engine.js";
import { parseMove } from "../rules/moves.js";
import { STOCK, WASTE } from "../rules/table.js";
import { optionsOf } from "../table/options.js";
import { shownPosition, slotOf } from "../table/state.js";

/** @import {Move} from "../rules/moves.js" */
/** @import {Position} from "../rules/table.js" */
/** @import {Grip, State} from "../table/state.js" */
/** @import {Step} from "./steps.js" */

/**
 * @typedef {object} Course
 * @property {Step[]} steps
 * @property {number} at The step that is showing, or their number once all have been read.
 * @property {"due" | "showing" | "done"} figures The note on Fante, Cavallo and Re.
 * @property {number} movesPast How many moves have been made under that note.
 */

/** @typedef {{cards: Grip[], piles: string[]}} Marks Cards to play, and piles to look at. */

export const LOWEST_FIGURE = 8;
const MOST_MOVES_PAST = 3;

/** @param {Course} course */
export function isOver({ steps, at, figures }) {
  return at === steps.length && figures === "done";
}

/**
 * What the Next button does.
 * @param {Course} course
 * @param {State} state
 * @returns {Course}
 */
export function pressedOn(course, state) {
  if (course.figures === "showing") return { ...course, figures: "done" };
  if (course.at < course.steps.length) return noticing({ ...course, at: course.at + 1 }, state);
  return isOver(course) ? course : { ...course, figures: "showing" };
}

/**
 * What a change on the table does. It never ends a course, since the cards would then shift.
 * @param {Course} course
 * @param {State} before
 * @param {State} state
 * @returns {Course}
 */
export function playedOn(course, before, state) {
  const position = shownPosition(before);
  if (state.game.trail[state.shown - 1] !== position) return noticing(course, state);
  const move = parseMove(state.game.moves[state.shown - 1]);
  if (course.figures !== "showing") {
    const isDone = course.steps[course.at]?.asks?.(move, position);
    return noticing(isDone ? { ...course, at: course.at + 1 } : course, state);
  }
  const movesPast = course.movesPast + 1;
  const isRead = movesPast >= MOST_MOVES_PAST || figuresIn(move, position).length > 0;
  const hasSequel = course.at < course.steps.length;
  return { ...course, movesPast, figures: isRead && hasSequel ? "done" : "showing" };
}

/**
 * The figures are brought up when one is in play, but the first rule comes first, unless a figure
 * has just been tapped in vain.
 * @param {Course} course
 * @param {State} state
 * @returns {Course}
 */
export function noticing(course, state) {
  if (course.figures !== "due") return course;
  const isPastFirst = course.at > 0 || !course.steps.length;
  const isTime = refusedFigures(state).length || (isPastFirst && figuresInPlay(state).length);
  return isTime ? { ...course, figures: "showing" } : course;
}

/**
 * Whether the step asks for a card to be played when there is nothing to do but draw.
 * @param {Step} step
 * @param {State} state
 */
export function mustDrawFirst({ asks, isAboutPiles }, state) {
  if (!asks || isAboutPiles) return false;
  const moves = legalMoves(state.game.rules, shownPosition(state));
  return moves.length > 0 && moves.every((move) => !move.source);
}

/**
 * @param {Course} course
 * @param {State} state
 * @returns {Marks}
 */
export function marksOf({ steps, at, figures }, state) {
  if (figures === "showing") {
    return { cards: distinct([...refusedFigures(state), ...figuresInPlay(state)]), piles: [] };
  }
  const step = steps[at];
  if (!step) return { cards: [], piles: [] };
  if (mustDrawFirst(step, state)) return { cards: [], piles: [STOCK] };
  const position = shownPosition(state);
  const asked = step.isAboutPiles
    ? []
    : obviousMoves(state).filter(({ move }) => step.asks?.(move, position));
  if (!asked.length)
    return { cards: [], piles: step.piles.filter((pile) => isInSight(state, pile)) };
  const cards = asked.map(({ grip }) => grip);
  const landings = new Set(asked.map(({ landing }) => landing));
  return { cards, piles: [...landings].filter((one) => !cards.some(({ pile }) => pile === one)) };
}

/**
 * What a tap on each card would do. Nobody is shown how to take a card back from home.
 * @param {State} state
 */
function obviousMoves(state) {
  const position = shownPosition(state);
  const grips = legalMoves(state.game.rules, position).flatMap((move) =>
    gripsOf(move, position).slice(0, move.action === "pair" ? 2 : 1),
  );
  return distinct(grips)
    .filter(({ pile }) => slotOf(state, pile).kind !== "foundation")
    .map((grip) => ({ grip, ...optionsOf(state, grip)[0] }));
}

/**
 * Those that can be played or played on, and in golf the one to be matched. Any card at all can go
 * to a cell, so that does not count.
 * @param {State} state
 */
function figuresInPlay(state) {
  const { rules } = state.game;
  const position = shownPosition(state);
  const moves = legalMoves(rules, position).filter(({ target }) => !rules.cells.includes(target));
  const toMatch = state.about.family === "golf" ? [gripOn(position, WASTE)] : [];
  return [...moves.flatMap((move) => gripsOf(move, position)), ...toMatch].filter((grip) =>
    isFigure(position, grip),
  );
}

/** @param {State} state */
function refusedFigures(state) {
  const grip = state.refused?.grip;
  return grip && isFigure(shownPosition(state), grip) ? [grip] : [];
}

/**
 * @param {Move} move
 * @param {Position} position
 */
function figuresIn(move, position) {
  return gripsOf(move, position).filter((grip) => isFigure(position, grip));
}

/**
 * The card that a move takes, and the one that it meets.
 * @param {Move} move
 * @param {Position} position
 */
function gripsOf({ source, target, length }, position) {
  if (!source) return [];
  const met = target in position.piles ? [gripOn(position, target)] : [];
  return [gripOn(position, source, length), ...met];
}

/**
 * @param {Position} position
 * @param {string} pile
 * @returns {Grip}
 */
function gripOn({ piles }, pile, length = 1) {
  return { pile, depth: piles[pile].cards.length - length };
}

/**
 * A face-down card is never given away.
 * @param {Position} position
 * @param {Grip} grip
 */
function isFigure({ piles }, { pile, depth }) {
  return depth >= piles[pile].hidden && piles[pile].cards[depth]?.rank >= LOWEST_FIGURE;
}

/**
 * Of a tableau, only the cards that lie face up.
 * @param {State} state
 * @param {string} pile
 */
function isInSight(state, pile) {
  const { cards, hidden } = shownPosition(state).piles[pile];
  return slotOf(state, pile).kind !== "tableau" || cards.length > hidden;
}

/** @param {Grip[]} grips */
function distinct(grips) {
  return [...new Map(grips.map((grip) => [`${grip.pile} ${grip.depth}`, grip])).values()];
}
