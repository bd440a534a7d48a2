// A game in play: its moves, the positions that they lead to, and the ways back. All of it is pure.

import { deal, objection, play, rulesOf, status } from "../rules/engine.js";
import { formatMove, parseMove } from "../rules/moves.js";

/** @import {Rules} from "../rules/engine.js" */
/** @import {Move} from "../rules/moves.js" */
/** @import {Position} from "../rules/table.js" */

const MOST_LEAPS = 10;

/**
 * A change of many moves at once, such as a restart. One undo takes all of it back.
 * @typedef {object} Leap
 * @property {number} to How many moves it left.
 * @property {string[]} from The moves before it.
 * @property {number} seconds What it took off the clock.
 */

/**
 * @typedef {object} Game
 * @property {Rules} rules
 * @property {string[]} moves
 * @property {Position[]} trail The position after `n` moves is at `n`.
 * @property {string[]} undone The next to redo comes first.
 * @property {Leap[]} leaps
 * @property {number} seconds At the table.
 */

/**
 * @param {Api.Game} about
 * @param {Pick<Api.Deal, "deck">} dealt
 * @returns {Game}
 */
export function openingGame(about, { deck }) {
  const rules = rulesOf(about);
  return { rules, moves: [], trail: [deal(rules, deck)], undone: [], leaps: [], seconds: 0 };
}

/**
 * The game with other moves. It stops before one that the rules refuse.
 * @param {Game} game
 * @param {string[]} wanted
 * @returns {Game}
 */
export function withMoves(game, wanted) {
  const shared = wanted.findIndex((move, index) => move !== game.moves[index]);
  const trail = game.trail.slice(0, (shared < 0 ? wanted.length : shared) + 1);
  for (const move of wanted.slice(trail.length - 1).map(parseMove)) {
    const position = trail[trail.length - 1];
    if (objection(game.rules, position, move)) break;
    trail.push(play(game.rules, position, move));
  }
  return { ...game, trail, moves: wanted.slice(0, trail.length - 1) };
}

/** @param {Game} game */
export function positionOf(game) {
  return game.trail[game.moves.length];
}

/** @param {Game} game */
export function isWon(game) {
  return status(game.rules, positionOf(game)) === "won";
}

/**
 * @param {Game} game
 * @param {number | null} par
 */
export function isWithinPar(game, par) {
  return par !== null && game.moves.length <= par;
}

/**
 * @param {Game} game
 * @param {Move} move
 */
export function played(game, move) {
  return { ...withMoves(game, [...game.moves, formatMove(move)]), undone: [] };
}

/** @param {Game} game */
export function canUndo(game) {
  return game.moves.length > 0 || game.leaps.length > 0;
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function takenBack(game) {
  const leap = game.leaps.at(-1);
  if (leap?.to !== game.moves.length) return rewound(game, Math.max(0, game.moves.length - 1));
  const leaps = game.leaps.slice(0, -1);
  const seconds = game.seconds + leap.seconds;
  return {
    ...withMoves(game, leap.from),
    undone: game.moves.slice(leap.from.length),
    leaps,
    seconds,
  };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function redone(game) {
  const [move, ...rest] = game.undone;
  return move ? { ...withMoves(game, [...game.moves, move]), undone: rest } : game;
}

/**
 * Like so many undos.
 * @param {Game} game
 * @param {number} kept
 * @returns {Game}
 */
export function rewound(game, kept) {
  if (kept >= game.moves.length) return game;
  return {
    ...withMoves(game, game.moves.slice(0, kept)),
    undone: [...game.moves.slice(kept), ...game.undone],
    leaps: game.leaps.slice(0, game.leaps.findLastIndex((leap) => leap.to <= kept) + 1),
  };
}

/**
 * @param {Game} game
 * @param {string[]} moves
 * @param {number} seconds What the clock shows afterwards.
 * @returns {Game}
 */
export function leapt(game, moves, seconds = game.seconds) {
  const leap = { to: moves.length, from: game.moves, seconds: game.seconds - seconds };
  return {
    ...withMoves(game, moves),
    undone: game.moves.slice(moves.length),
    leaps: [...game.leaps, leap].slice(-MOST_LEAPS),
    seconds,
  };
}

/** @param {Game} game */
export function restarted(game) {
  return game.moves.length ? leapt(game, [], 0) : game;
}

/**
 * Cards to clear and cards to turn up, from which the server works out a racer's percent.
 * @param {Game} game
 */
export function workLeft(game) {
  const { piles } = positionOf(game);
  const faceDown = game.rules.tableau.map((name) => piles[name].hidden);
  const toClear = game.rules.pilesToClear.map((name) => piles[name].cards.length);
  return [...faceDown, ...toClear].reduce((sum, count) => sum + count);
}
