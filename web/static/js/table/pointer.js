// Taps and drags, by mouse, finger or pen.

import { goesTo } from "./notation.js";

/** @import {Grip} from "./notation.js" */

const DRAG_FROM_PX = 8;
const DOUBLE_CLICK_MS = 350;
const DRAGGED_LAYER = 25_000;

export class Pointer {
  /** @type {{id: number, x: number, y: number, grip: Grip, cards: HTMLElement[] | null} | null} */
  #press = null;
  #sentHome = { pile: "", at: 0 };

  /** @param {import("./hand.js").Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.board = hand.board;
    this.board.element.addEventListener("pointerdown", (event) => this.#begin(event));
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", (event) => this.#end(event));
    addEventListener("keydown", (event) => event.key === "Escape" && this.#cancel());
    for (const type of ["pointercancel", "blur", "contextmenu", "resize"]) {
      addEventListener(type, () => this.#cancel());
    }
    hand.game.on("shown", () => this.#press?.cards && this.#cancel());
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    this.#cancel();
    const { pile, depth = "0" } = /** @type {HTMLElement} */ (event.target).dataset;
    if (event.button !== 0) return;
    if (!pile) {
      this.hand.hold(null);
      return;
    }
    const top = this.board.cardsOn(pile).length - 1;
    const grip = { pile, depth: this.board.slotOf(pile).fan === "down" ? Number(depth) : top };
    this.#press = { id: event.pointerId, x: event.clientX, y: event.clientY, grip, cards: null };
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.cards) {
      const isFaceUp = this.board.piles[press.grip.pile]?.[press.grip.depth];
      const isReady = this.hand.game.position && !this.hand.game.isFinishing;
      if (!isFaceUp || !isReady || Math.hypot(across, down) < DRAG_FROM_PX) return;
      press.cards = this.hand.elementsOf(press.grip);
      this.hand.hold(press.grip);
      this.board.mark("dragged", press.cards);
    }
    for (const [order, card] of press.cards.entries()) {
      card.style.transform = `translate(${across}px, ${down}px)`;
      card.style.zIndex = String(DRAGGED_LAYER + order);
    }
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    const under = press.cards ? this.#pilesUnder(press.cards[0], press.grip.pile) : [];
    this.#cancel();
    if (distance < DRAG_FROM_PX && !press.cards) this.#tap(press.grip, event);
    else if (under.length) this.#drop(press.grip, under);
  }

  /**
   * People double-click to send a card home. The second click is not meant for the card beneath.
   * @param {Grip} grip
   * @param {PointerEvent} event
   */
  #tap(grip, event) {
    const { pile, at } = this.#sentHome;
    const before = this.hand.game.moves;
    this.#sentHome = { pile: "", at: 0 };
    if (grip.pile === pile && event.timeStamp - at < DOUBLE_CLICK_MS) return;
    this.hand.tap(grip);
    const { moves } = this.hand.game;
    if (event.pointerType === "mouse" && moves !== before && moves.at(-1)?.endsWith("-f")) {
      this.#sentHome = { pile: grip.pile, at: event.timeStamp };
    }
  }

  /**
   * @param {Grip} grip
   * @param {string[]} piles
   */
  #drop(grip, piles) {
    if (this.hand.game.isFinishing) return;
    const options = this.hand.movesOf(grip);
    const [move] = piles.flatMap((pile) => options.filter((option) => goesTo(option, pile)));
    const length = this.board.piles[grip.pile].length - grip.depth;
    if (move) this.hand.game.play(move.text);
    else if (this.board.slotOf(piles[0]).fan === "down")
      this.hand.explain(`${grip.pile}-${piles[0]}:${length}`);
  }

  /**
   * The piles that a dragged card overlaps, the most covered first. None if it is back on its own.
   * @param {HTMLElement} card
   * @param {string} source
   */
  #pilesUnder(card, source) {
    const box = card.getBoundingClientRect();
    const overlaps = this.board.slots.map(({ id }) => {
      const start = /** @type {Element} */ (this.board.outlines.get(id)).getBoundingClientRect();
      const last = id === source ? start : this.board.topOf(id).getBoundingClientRect();
      const bottom =
        id === source && this.board.slotOf(id).fan === "down" ? box.bottom : last.bottom;
      const width = Math.min(box.right, last.right) - Math.max(box.left, start.left);
      const height = Math.min(box.bottom, bottom) - Math.max(box.top, start.top);
      return { id, area: Math.max(0, width) * Math.max(0, height) };
    });
    const piles = overlaps
      .filter(({ area }) => area > 0)
      .sort((one, other) => other.area - one.area);
    return piles[0]?.id === source ? [] : piles.map(({ id }) => id);
  }

  /** Dragged cards glide on from where they are: home, or to where a move now sends them. */
  #cancel() {
    const cards = this.#press?.cards;
    this.#press = null;
    if (!cards) return;
    this.hand.hold(null);
    this.board.mark("dragged", []);
    for (const card of cards) card.style.transform = "";
    this.board.arrange();
  }
}
