// What a tap, a key or a drop means. Pointer and keyboard both come through here. All of it is pure.

import { STOCK } from "../rules/table.js";
import { isWon, rewound } from "./game.js";
import { obstacleTo } from "./obstacles.js";
import { objectionTo, optionsOf, optionTo, turnOfStock } from "./options.js";
import { shownPosition, slotOf, withGame, withMove } from "./state.js";

/** @import {Move} from "../rules/moves.js" */
/** @import {Change, Grip, State} from "./state.js" */

/**
 * Make the obvious move, or pick the card up if there is a real choice or the player prefers to.
 * A second tap on a card that has just moved tries its next place instead.
 * @param {State} state
 * @param {Grip} touched
 * @param {boolean} movesAtOnce
 * @returns {State}
 */
export function tap(state, touched, movesAtOnce = state.movesAtOnce) {
  if (isWon(state.game)) return state;
  const grip = settled(state, touched);
  if (movesAtOnce && isLastMoved(state, grip)) {
    const before = withGame(state, rewound(state.game, state.shown - 1));
    return makeFirst(before, state.alternatives);
  }
  const moves = optionsOf(state, grip).map(({ move }) => move);
  const isChoice = moves.length > 1 && moves.some((move) => move.action !== "shift");
  const isObvious = movesAtOnce && moves.length > 0 && !isChoice;
  return putDown(state, grip) ?? (isObvious ? makeFirst(state, moves) : pick(state, grip));
}

/**
 * Pick a card up, or put down the one that is held.
 * @param {State} state
 * @param {Grip} touched
 * @returns {State}
 */
export function pick(state, touched) {
  if (isWon(state.game)) return state;
  const grip = settled(state, touched);
  const put = putDown(state, grip);
  if (put) return put;
  const isHeld = state.held?.pile === grip.pile && state.held.depth === grip.depth;
  if (optionsOf(state, grip).length) {
    if (isHeld && grip.pile === STOCK) return draw(state);
    return hold(state, isHeld ? null : grip);
  }
  if (grip.pile === STOCK) return draw(state);
  if (state.held && state.held.pile !== grip.pile) return refuseAt(state, state.held, grip.pile);
  return refuse(state, grip, obstacleTo(state, grip));
}

/**
 * @param {State} state
 * @param {Grip} grip
 * @param {string[]} piles Those under the dragged card, the most covered first.
 * @returns {State}
 */
export function drop(state, grip, piles) {
  if (isWon(state.game) || !piles.length) return hold(state, null);
  const options = optionsOf(state, grip);
  const [option] = piles.flatMap((pile) => optionTo(options, pile) ?? []);
  if (option) return withMove(state, option.move);
  if (grip.pile === STOCK && slotOf(state, piles[0]).kind === "waste") return draw(state);
  return refuseAt(state, grip, piles[0]);
}

/** @type {Change} */
export function draw(state) {
  const stock = shownPosition(state).piles[STOCK];
  if (isWon(state.game)) return state;
  const { move, objection } = turnOfStock(state);
  if (!objection) return withMove(state, move);
  return refuse(state, stock ? { pile: STOCK, depth: stock.cards.length - 1 } : null, objection);
}

/**
 * @param {State} state
 * @param {Grip | null} held
 * @returns {State}
 */
export function hold(state, held) {
  return { ...state, held, hinted: null };
}

/**
 * Only in a column can a card under the last one be meant.
 * @param {State} state
 * @param {Grip} grip
 */
export function settled(state, { pile, depth }) {
  const top = shownPosition(state).piles[pile].cards.length - 1;
  return { pile, depth: slotOf(state, pile).fan === "down" ? Math.min(depth, top) : top };
}

/**
 * @param {State} state
 * @param {Grip} grip
 */
function putDown(state, grip) {
  const option = state.held && optionTo(optionsOf(state, state.held), grip.pile);
  return option ? withMove(state, option.move) : null;
}

/**
 * @param {State} state
 * @param {Move[]} moves
 * @returns {State}
 */
function makeFirst(state, [move, ...others]) {
  return { ...withMove(state, move), alternatives: others.length ? [...others, move] : [] };
}

/**
 * Whether the card came here by the last move. In Spider it may have gone on, in a finished run.
 * @param {State} state
 * @param {Grip} grip
 */
function isLastMoved({ alternatives, held, game, shown }, { pile, depth }) {
  if (!alternatives.length || held) return false;
  const [before, now] = [shown - 1, shown].map((at) => game.trail[at].piles[pile].cards.length);
  const isRun = now - before > alternatives[0].length;
  return now > before && (isRun || depth === before);
}

/**
 * @param {State} state
 * @param {Grip} grip
 * @param {string} pile Where its cards were to go.
 */
function refuseAt(state, grip, pile) {
  return refuse(state, grip, objectionTo(state, grip, pile) ?? obstacleTo(state, grip));
}

/**
 * @param {State} state
 * @param {Grip | null} grip
 * @param {import("./obstacles.js").Obstacle} objection
 * @returns {State}
 */
function refuse(state, grip, objection) {
  return { ...hold(state, null), refused: { grip, objection } };
}
