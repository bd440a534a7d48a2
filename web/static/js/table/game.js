// A game in play: a list of moves, and the positions that the server says they lead to.
//
// The server sends each position with the outcome of every legal move, so a move shows at once.
// Events: "moved" when the list changes, "shown" when its position is known, and "foreseen" when
// what lies ahead of it is known too.

import { call, connection, insist } from "../api.js";

/**
 * @typedef {object} Position
 * @property {import("./geometry.js").Piles} piles
 * @property {string} status
 * @property {string[]} legal_moves
 * @property {number | null} score
 * @property {Step[]} [ahead]
 * @property {Step[]} [finish]
 */
/** @typedef {Position & {move: string}} Step */

export class Game extends EventTarget {
  /** @type {string[]} */
  moves = [];
  /** @type {string[]} */
  undone = [];
  isFinishing = false;
  /** @type {Map<string, Position>} */
  #known = new Map();
  /** @type {Set<string>} */
  #asked = new Set();
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {any} deal */
  constructor(deal) {
    super();
    this.deal = deal;
  }

  /** Undefined while the server has yet to say. */
  get position() {
    return this.#known.get(keyOf(this.moves));
  }

  get isWon() {
    return this.position?.status === "won";
  }

  /**
   * @param {string} type
   * @param {() => unknown} listener
   */
  on(type, listener) {
    this.addEventListener(type, listener);
  }

  /**
   * Do what the player asked as soon as the position is known, so that quick taps all count.
   * With no connection, they would land on a table that the player has not seen.
   * @param {() => void} action
   */
  whenReady(action) {
    if (this.isFinishing) return;
    if (this.position) action();
    else if (!connection.isLost) this.#waiting.push(action);
  }

  /** @param {string} move */
  play(move, after = this.moves) {
    this.undone = [];
    this.#goTo([...after, move]);
  }

  redo() {
    const [move, ...rest] = this.undone;
    if (!move || this.isFinishing) return;
    this.undone = rest;
    this.#goTo([...this.moves, move]);
  }

  undo() {
    if (this.moves.length) this.rewind(this.moves.length - 1);
  }

  /** @param {number} kept */
  rewind(kept) {
    if (!this.isFinishing)
      this.load(this.moves.slice(0, kept), [...this.moves.slice(kept), ...this.undone]);
  }

  /**
   * @param {string[]} moves
   * @param {string[]} undone
   */
  load(moves, undone = []) {
    this.undone = undone;
    this.#waiting = [];
    this.#goTo(moves);
  }

  /** @param {string[]} moves */
  #goTo(moves) {
    this.moves = moves;
    this.dispatchEvent(new Event("moved"));
    if (this.position) this.dispatchEvent(new Event("shown"));
    if (this.position?.ahead) this.dispatchEvent(new Event("foreseen"));
    if (this.isFinishing) return;
    this.#fetch(moves);
    this.#fetch(moves.slice(0, -1)); // for undo
  }

  /** @param {string[]} moves */
  async #fetch(moves) {
    const key = keyOf(moves);
    if (this.#asked.has(key)) return;
    this.#asked.add(key);
    const route = `deals/${this.deal.id}/position`;
    const position = await insist(() => call("POST", route, { moves: key, ahead: true }));
    const wasKnown = Boolean(this.position);
    this.#learn(moves, position);
    if (!wasKnown && this.position) this.dispatchEvent(new Event("shown"));
    if (key === keyOf(this.moves)) this.dispatchEvent(new Event("foreseen"));
    while (this.position && this.#waiting.length) this.whenReady(this.#waiting.splice(0, 1)[0]);
  }

  /**
   * @param {string[]} moves
   * @param {Position} position
   */
  #learn(moves, position) {
    this.#known.set(keyOf(moves), position);
    for (const step of position.ahead ?? []) this.#learnSteps(moves, position, [step]);
    this.#learnSteps(moves, position, position.finish ?? []);
  }

  /**
   * @param {string[]} moves
   * @param {Position} from
   * @param {Step[]} steps
   */
  #learnSteps(moves, from, [step, ...rest]) {
    if (!step) return;
    const further = [...moves, step.move];
    const reached = { ...step, piles: { ...from.piles, ...step.piles } };
    if (!this.#known.has(keyOf(further))) this.#known.set(keyOf(further), reached);
    this.#learnSteps(further, reached, rest);
  }
}

/** @param {string[]} moves */
function keyOf(moves) {
  return moves.join(" ");
}
