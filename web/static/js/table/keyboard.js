// Each pile has a button that stands in for it, for the keyboard and for screen readers.

import { element } from "../dom.js";
import { GLIDE_MS } from "./board.js";
import { hold, pick, tap } from "./hand.js";

/** @import {Board} from "./board.js" */
/** @import {Table} from "./state.js" */
/** @import {Words} from "./words.js" */

export class Keyboard {
  /** @type {Map<string, HTMLButtonElement>} */
  #handles = new Map();
  #later = 0;

  /**
   * @param {Table} table
   * @param {Board} board
   * @param {Words} words
   */
  constructor(table, board, words) {
    this.table = table;
    this.board = board;
    this.words = words;
    this.slots = board.slots;
  }

  mount() {
    for (const { id } of this.slots) {
      const handle = element("button", {
        class: "handle",
        hidden: "",
        "data-handle": id,
        click: () => this.table.update((state) => tap(state, this.#grip(id), true)),
        focus: () => id === this.#pile() || this.#moveCursor(id, 0),
      });
      handle.addEventListener("keydown", (event) => this.#onKey(event));
      handle.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
      this.#handles.set(id, this.board.element.appendChild(handle));
    }
  }

  focus() {
    this.#fit();
    this.#handles.get(this.#pile())?.focus();
  }

  /** For someone who taps, the buttons can wait until the cards have landed. */
  show() {
    const isInUse = document.activeElement?.matches(".handle");
    clearTimeout(this.#later);
    if (isInUse) this.focus();
    else this.#later = window.setTimeout(() => this.#fit(), this.#later ? GLIDE_MS : 0);
  }

  /** Put the buttons over their piles, and name what is on each. */
  #fit() {
    const { geometry, piles } = this.board;
    this.#reorder(geometry.readingOrder());
    const [present, chosen] = [this.#present(), this.#pile()];
    for (const [id, handle] of this.#handles) {
      const [slot, grip] = [this.board.slotOf(id), this.#grip(id)];
      const places = geometry.places(slot, piles[id]);
      const first = places[grip.depth] ?? geometry.corner(slot);
      handle.hidden = !present.includes(slot);
      handle.tabIndex = id === chosen ? 0 : -1;
      handle.setAttribute("aria-label", this.words.pile(piles[id], grip));
      handle.style.translate = `${first.x}px ${first.y}px`;
      handle.style.height = `${(places.at(-1) ?? first).y - first.y + geometry.cardHeight}px`;
    }
  }

  /**
   * The arrows and a screen reader go through the piles as they are seen.
   * @param {import("./geometry.js").Slot[]} slots
   */
  #reorder(slots) {
    if (slots.every((slot, place) => slot === this.slots[place])) return;
    this.slots = slots;
    const handles = slots.flatMap(({ id }) => this.#handles.get(id) ?? []);
    const focused = handles.find((handle) => handle === document.activeElement);
    this.board.element.append(...handles);
    focused?.focus(); // moving a button takes its focus away
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const action = {
      ArrowLeft: () => this.#stepAcross(-1),
      ArrowRight: () => this.#stepAcross(1),
      ArrowUp: () => this.#stepDown(-1),
      ArrowDown: () => this.#stepDown(1),
      Escape: () => this.table.update((state) => hold(state, null)),
      " ": () => this.table.update((state) => pick(state, this.#grip(this.#pile()))),
    }[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  /** @param {number} by */
  #stepAcross(by) {
    const slots = this.#present();
    const place = slots.findIndex(({ id }) => id === this.#pile());
    this.#moveCursor(slots[(place + by + slots.length) % slots.length].id, 0);
  }

  /**
   * Along the face-up cards of a column, and past its end to the nearest pile of the next row.
   * @param {number} by
   */
  #stepDown(by) {
    const here = this.board.slotOf(this.#pile());
    const cards = this.board.piles[here.id];
    const wanted = this.#grip(here.id).depth + by;
    if (here.fan === "down" && !this.table.state.held && cards[wanted]) {
      this.#moveCursor(here.id, cards.length - 1 - wanted);
      return;
    }
    const from = this.board.geometry.corner(here);
    const [nearest] = this.#present()
      .map((slot) => ({ id: slot.id, ...this.board.geometry.corner(slot) }))
      .filter(({ y }) => Math.sign(y - from.y) === by)
      .sort(
        (one, other) =>
          by * (one.y - other.y) || Math.abs(one.x - from.x) - Math.abs(other.x - from.x),
      );
    if (nearest) this.#moveCursor(nearest.id, 0);
  }

  /**
   * @param {string} pile
   * @param {number} reach
   */
  #moveCursor(pile, reach) {
    this.table.update((state) => ({ ...state, cursor: { pile, reach } }));
  }

  /** The cursor's pile, or a neighbour if that was a place in a pyramid and has gone. */
  #pile() {
    const present = this.#present();
    const here = this.board.slotOf(this.table.state.cursor.pile);
    if (present.includes(here)) return here.id;
    return (present.findLast((slot) => slot.y <= here.y) ?? present[0]).id;
  }

  /** @param {string} pile */
  #grip(pile) {
    const { cursor } = this.table.state;
    const reach = pile === cursor.pile ? cursor.reach : 0;
    return { pile, depth: this.board.piles[pile].length - 1 - reach };
  }

  #present() {
    return this.slots.filter(
      ({ id, kind, fan }) => kind !== "tableau" || fan === "down" || this.board.piles[id].length,
    );
  }
}
