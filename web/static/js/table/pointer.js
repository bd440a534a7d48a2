// Taps and drags, by mouse, finger or pen.

import { FOUNDATION } from "../rules/table.js";
import { isWon } from "./game.js";
import { drop, hold, settled, tap } from "./hand.js";
import { shownPiles } from "./state.js";
import { elementsOf } from "./view.js";

/** @import {Grip} from "./state.js" */

const DRAG_FROM_PX = 8;
const DOUBLE_CLICK_MS = 350;
const DRAGGED_LAYER = 25_000;

export class Pointer {
  /** @type {{id: number, x: number, y: number, grip: Grip, cards: HTMLElement[] | null} | null} */
  #press = null;
  #lastTap = { pile: "", at: 0 };

  /**
   * @param {import("./state.js").Table} table
   * @param {import("./board.js").Board} board
   */
  constructor(table, board) {
    this.table = table;
    this.board = board;
  }

  mount() {
    this.board.element.addEventListener("pointerdown", (event) => this.#begin(event));
    // The mouse events that would follow a tap each hold up its card, or land on a dialog.
    this.board.element.addEventListener("touchend", (event) => {
      if (event.cancelable) event.preventDefault();
    });
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", (event) => this.#end(event));
    addEventListener("keydown", (event) => event.key === "Escape" && this.#cancel());
    for (const type of ["pointercancel", "blur", "contextmenu", "resize"]) {
      addEventListener(type, () => this.#cancel());
    }
  }

  /** Dragged cards glide on from where they are: home, or to where a move now sends them. */
  letGo() {
    const cards = this.#press?.cards;
    if (!cards) return;
    this.#press = null;
    this.board.mark("dragged", []);
    for (const card of cards) card.style.transform = "";
    this.board.arrange();
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    this.#cancel();
    const { pile, handle, depth = "0" } = /** @type {HTMLElement} */ (event.target).dataset;
    if (event.button !== 0 || handle) return; // a screen reader presses a pile's button this way
    if (!pile) {
      this.table.update((state) => hold(state, null));
      return;
    }
    const grip = settled(this.table.state, { pile, depth: Number(depth) });
    this.#press = { id: event.pointerId, x: event.clientX, y: event.clientY, grip, cards: null };
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.cards) {
      const { state } = this.table;
      if (Math.hypot(across, down) < DRAG_FROM_PX || isWon(state.game)) return;
      if (!shownPiles(state)[press.grip.pile][press.grip.depth]) return;
      press.cards = elementsOf(this.board, press.grip);
      this.table.update((current) => hold(current, press.grip));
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
    const under = press.cards && this.#pilesUnder(press.cards[0], press.grip.pile);
    this.letGo();
    this.#press = null;
    if (under) this.table.update((state) => drop(state, press.grip, under));
    else if (distance < DRAG_FROM_PX) this.#tap(press.grip, event);
  }

  /**
   * A double click makes the obvious move, whatever the setting. If its first click has sent the
   * card home, the second is not meant for the card beneath.
   * @param {Grip} grip
   * @param {PointerEvent} event
   */
  #tap(grip, { timeStamp, pointerType }) {
    const { pile, at } = this.#lastTap;
    const { held, game, movesAtOnce } = this.table.state;
    const isDouble = grip.pile === pile && timeStamp - at < DOUBLE_CLICK_MS;
    const wentHome = !held && game.moves.at(-1)?.endsWith(`-${FOUNDATION}`);
    this.#lastTap = { pile: isDouble ? "" : grip.pile, at: timeStamp };
    if (isDouble && wentHome && pointerType === "mouse") return;
    const isOnHeld = isDouble && held?.pile === grip.pile && held.depth === grip.depth;
    this.table.update((state) => tap(state, grip, movesAtOnce || isOnHeld));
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
      const places = this.board.geometry.places(this.board.slotOf(id), this.board.piles[id]);
      const bottom = start.bottom + (places.length ? places[places.length - 1].y - places[0].y : 0);
      const width = Math.min(box.right, last.right) - Math.max(box.left, start.left);
      const height = Math.min(box.bottom, bottom) - Math.max(box.top, start.top);
      return { id, area: Math.max(0, width) * Math.max(0, height) };
    });
    const piles = overlaps
      .filter(({ area }) => area > 0)
      .sort((one, other) => other.area - one.area);
    return piles[0]?.id === source ? [] : piles.map(({ id }) => id);
  }

  #cancel() {
    const wasDragging = this.#press?.cards;
    this.letGo();
    this.#press = null;
    if (wasDragging) this.table.update((state) => hold(state, null));
  }
}
