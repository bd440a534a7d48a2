// What a tap, a key or a drop means. Pointer and keyboard both come through here.

import { call } from "../api.js";
import { toast } from "../notices.js";
import { preferences } from "../preferences.js";
import { goesTo, landingOf, movesOf, parseMove, STOCK } from "./notation.js";

/** @import {Grip, Move} from "./notation.js" */

export class Hand extends EventTarget {
  /** @type {Grip | null} */
  held = null;
  /** @type {{card: unknown, after: string[], others: Move[]} | null} */
  #lastTap = null;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./board.js").Board} board
   */
  constructor(game, board) {
    super();
    this.game = game;
    this.board = board;
    game.on("moved", () => {
      this.#lastTap = null;
      this.hold(null);
    });
  }

  /**
   * Make the obvious move. A second tap on the same card tries the next place instead.
   * @param {Grip} touched
   */
  tap(touched, movesAtOnce = preferences.tapMoves) {
    this.game.whenReady(() => {
      const grip = this.#settled(touched);
      if (this.#putDown(grip.pile)) return;
      const leavesAlone = this.movesOf(grip).some((move) => !move.isPair);
      if (grip.pile === STOCK && !leavesAlone) this.#draw();
      else if (movesAtOnce) this.#makeObviousMove(grip);
      else this.#pickUp(grip);
    });
  }

  /**
   * Pick a card up, or put down the one that is held.
   * @param {Grip} touched
   */
  pick(touched) {
    this.game.whenReady(() => {
      const grip = this.#settled(touched);
      if (this.#putDown(grip.pile)) return;
      if (grip.pile === STOCK && !this.movesOf(grip).length) this.#draw();
      else this.#pickUp(grip);
    });
  }

  draw() {
    this.game.whenReady(() => STOCK in this.board.piles && this.#draw());
  }

  /** @param {Grip} grip */
  movesOf(grip) {
    return movesOf(this.game.position?.legal_moves ?? [], grip, this.board);
  }

  /** @param {Grip} grip */
  elementsOf(grip) {
    return this.board
      .cardsOn(grip.pile)
      .slice(grip.depth)
      .map((card) => card.element);
  }

  /** @param {Grip | null} grip */
  hold(grip) {
    const targets = grip ? this.movesOf(grip).map((move) => landingOf(move, this.board)) : [];
    this.held = grip;
    this.board.mark("hinted", []);
    this.board.mark("held", grip ? this.elementsOf(grip) : []);
    this.board.mark(
      "target",
      targets.map((pile) => this.board.topOf(pile)),
    );
    this.dispatchEvent(new Event("held"));
  }

  /** @param {string} text */
  pointOut(text) {
    const move = parseMove(text);
    const grip = { pile: move.source, depth: this.board.piles[move.source].length - move.length };
    const ends = [move.source, move.target && landingOf(move, this.board)].filter(Boolean);
    this.hold(null);
    this.board.mark("hinted", [
      ...this.elementsOf(grip),
      ...ends.map((pile) => this.board.topOf(pile)),
    ]);
  }

  /**
   * The server knows why a move is not among the legal ones.
   * @param {string} text
   */
  async explain(text) {
    const moves = [...this.game.moves, text];
    await call("POST", `deals/${this.game.deal.id}/position`, { moves }).catch((refusal) => {
      if (refusal.code === "illegal_move") toast(refusal.message.replace(/^./, upperCase));
    });
  }

  /**
   * Only in a column can a card under the last one be meant.
   * @param {Grip} grip
   */
  #settled({ pile, depth }) {
    const top = this.board.piles[pile].length - 1;
    return { pile, depth: this.board.slotOf(pile).fan === "down" ? Math.min(depth, top) : top };
  }

  /** @param {Grip} grip */
  #makeObviousMove(grip) {
    const card = this.board.cardsOn(grip.pile)[grip.depth];
    const again = this.#lastTap?.card === card ? this.#lastTap : null;
    const [move, ...others] = again?.others ?? this.movesOf(grip);
    if (!move || (move.isPair && others.length)) {
      this.#pickUp(grip);
      return;
    }
    const after = again?.after ?? this.game.moves;
    this.game.play(move.text, after);
    if (others.length) this.#lastTap = { card, after, others: [...others, move] };
  }

  /** @param {Grip} grip */
  #pickUp(grip) {
    const isHeld = this.held?.pile === grip.pile && this.held.depth === grip.depth;
    const canMove = this.movesOf(grip).length > 0;
    if (!canMove) this.#refuse(this.elementsOf(grip));
    this.hold(canMove && !isHeld ? grip : null);
  }

  /** @param {string} pile */
  #putDown(pile) {
    const move = this.held && this.movesOf(this.held).find((option) => goesTo(option, pile));
    if (move) this.game.play(move.text);
    return Boolean(move);
  }

  #draw() {
    const move = this.game.position?.legal_moves.find((text) => !parseMove(text).target);
    if (move) {
      this.game.play(move);
    } else if (!this.game.isWon) {
      this.#refuse([this.board.topOf(STOCK)]);
      if (this.board.piles[STOCK].length) this.explain("draw");
    }
  }

  /** @param {Element[]} elements */
  #refuse(elements) {
    this.board.mark("refused", elements);
    this.dispatchEvent(new Event("refused"));
  }
}

/** @param {string} letter */
function upperCase(letter) {
  return letter.toUpperCase();
}
