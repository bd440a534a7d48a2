// All that the table's page shows, in one value. Plain functions turn one state into the next.

import { visiblePiles } from "../rules/engine.js";
import { finishingMoves } from "../rules/finish.js";
import { formatMove } from "../rules/moves.js";
import { isWon, leapt, played, positionOf, takenBack } from "./game.js";

/** @import {Move} from "../rules/moves.js" */
/** @import {Preferences} from "../device/preferences.js" */
/** @import {Game} from "./game.js" */
/** @import {Obstacle} from "./obstacles.js" */

/** @typedef {{pile: string, depth: number}} Grip A card, with all those that lie on it. */

/**
 * @typedef {object} State
 * @property {Api.Game} about
 * @property {Game} game
 * @property {number} shown How many of its moves the cards show. It lags while a game finishes.
 * @property {boolean} movesAtOnce A tap makes the obvious move, and does not pick the card up.
 * @property {boolean} finishes The last moves play themselves.
 * @property {Grip | null} held
 * @property {Move | null} hinted
 * @property {{grip: Grip | null, objection: Obstacle} | null} refused The last thing tried in vain.
 * @property {"stuck" | "futile" | null} deadEnd As last told, so that not every draw repeats it.
 * @property {Move[]} alternatives To the last move, for a second tap on its card.
 * @property {{pile: string, reach: number}} cursor The keyboard's, so many cards up its column.
 */

/** @typedef {(state: State) => State} Change */

const AT_REST = { held: null, hinted: null, refused: null, alternatives: [] };

/**
 * @param {Api.Game} about
 * @param {Game} game
 * @param {Pick<Preferences, "tapMoves" | "autoFinish">} preferences
 * @returns {State}
 */
export function firstState(about, game, { tapMoves, autoFinish }) {
  const cursor = { pile: about.slots[0].id, reach: 0 };
  const ways = { movesAtOnce: tapMoves, finishes: autoFinish };
  return { ...AT_REST, ...ways, about, game, shown: game.moves.length, deadEnd: null, cursor };
}

/**
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
export function withGame(state, game) {
  const cursor = { ...state.cursor, reach: 0 };
  return { ...state, ...AT_REST, game, shown: game.moves.length, cursor };
}

/**
 * @param {State} state
 * @param {Move} move
 */
export function withMove(state, move) {
  return finishing(withGame(state, played(state.game, move)));
}

/**
 * The rest of a game that is a formality is played at once, and shown move by move.
 * @type {Change}
 */
export function finishing(state) {
  const { game } = state;
  if (!state.finishes || game.undone.length) return state;
  const rest = finishingMoves(game.rules, positionOf(game));
  if (!rest.length) return state;
  return { ...state, game: leapt(game, [...game.moves, ...rest.map(formatMove)]) };
}

/**
 * Someone who takes a win back wants to play the ending themselves.
 * @type {Change}
 */
export function undo(state) {
  return {
    ...withGame(state, takenBack(state.game)),
    finishes: state.finishes && !isWon(state.game),
  };
}

/** @param {State} state */
export function isFinishing(state) {
  return state.shown < state.game.moves.length;
}

/** @param {State} state */
export function shownPosition(state) {
  return state.game.trail[state.shown];
}

/** @param {State} state */
export function shownPiles(state) {
  return visiblePiles(shownPosition(state));
}

/**
 * @param {State} state
 * @param {string} pile
 */
export function slotOf(state, pile) {
  return /** @type {Api.Slot} */ (state.about.slots.find((slot) => slot.id === pile));
}

/** Holds the state. Every change goes through `update`, and one function follows them all. */
export class Table {
  #follow;

  /**
   * @param {State} state
   * @param {(before: State, after: State) => void} follow
   */
  constructor(state, follow) {
    this.state = state;
    this.#follow = follow;
  }

  /** @param {Change} change */
  update(change) {
    const before = this.state;
    this.state = change(before);
    if (this.state !== before) this.#follow(before, this.state);
  }

  /** @param {(game: Game) => Game} change */
  updateGame(change) {
    this.update((state) => withGame(state, change(state.game)));
  }
}
