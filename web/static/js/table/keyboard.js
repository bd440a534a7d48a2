// Each pile has a button that stands in for it, for the keyboard and for screen readers.

import { element } from "../dom.js";

export class Keyboard {
  /** @type {Map<string, HTMLButtonElement>} */
  #handles = new Map();
  /** How many cards up from the end of its column the cursor is. */
  #reach = 0;

  /**
   * @param {import("./hand.js").Hand} hand
   * @param {import("./words.js").Words} words
   */
  constructor(hand, words) {
    this.hand = hand;
    this.board = hand.board;
    this.words = words;
    this.slots = this.board.slots.toSorted((one, other) => one.y - other.y || one.x - other.x);
    this.pile = this.board.slots[0].id;
    for (const { id } of this.slots) {
      const handle = element("button", {
        class: "handle",
        hidden: "", // until there are cards
        "data-handle": id,
        click: () => hand.tap(this.#grip(id), true),
        focus: () => this.#choose(id),
        keydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
        keyup: (/** @type {KeyboardEvent} */ event) => event.key === " " && event.preventDefault(),
      });
      this.#handles.set(id, this.board.element.appendChild(handle));
    }
    this.board.element.addEventListener("arranged", () => this.#refresh());
    hand.game.on("moved", () => {
      this.#reach = 0;
    });
  }

  focus() {
    this.#handles.get(this.pile)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const action = {
      ArrowLeft: () => this.#stepAcross(-1),
      ArrowRight: () => this.#stepAcross(1),
      ArrowUp: () => this.#stepDown(-1),
      ArrowDown: () => this.#stepDown(1),
      Escape: () => this.hand.hold(null),
      " ": () => this.hand.pick(this.#grip(this.pile)),
    }[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  /** @param {number} by */
  #stepAcross(by) {
    const slots = this.#present();
    const place = slots.findIndex(({ id }) => id === this.pile);
    this.#handles.get(slots[(place + by + slots.length) % slots.length].id)?.focus();
  }

  /**
   * Along the face-up cards of a column, and past its end to the nearest pile of the next row.
   * @param {number} by
   */
  #stepDown(by) {
    const here = this.board.slotOf(this.pile);
    const wanted = this.#grip(this.pile).depth + by;
    if (here.fan === "down" && !this.hand.held && this.board.piles[here.id][wanted]) {
      this.#reach -= by;
      this.#refresh();
      this.board.element.dispatchEvent(new CustomEvent("reached", { detail: this.#grip(here.id) }));
      return;
    }
    const distance = (/** @type {typeof here} */ slot) =>
      100 * Math.abs(slot.y - here.y) + Math.abs(slot.x - here.x);
    const beyond = this.#present().filter((slot) => Math.sign(slot.y - here.y) === by);
    const [nearest] = beyond.sort((one, other) => distance(one) - distance(other));
    this.#handles.get(nearest?.id)?.focus();
  }

  /** @param {string} pile */
  #choose(pile) {
    if (pile === this.pile) return;
    const changed = [this.pile, pile].map((id) => this.board.slotOf(id));
    this.pile = pile;
    this.#reach = 0;
    for (const slot of changed) this.#fit(slot, this.#present().includes(slot));
  }

  /** @param {string} pile */
  #grip(pile) {
    const reach = pile === this.pile ? this.#reach : 0;
    return { pile, depth: this.board.piles[pile].length - 1 - reach };
  }

  /** A place in a pyramid is gone with its card. */
  #present() {
    return this.slots.filter(
      ({ id, kind, fan }) => kind !== "tableau" || fan === "down" || this.board.piles[id].length,
    );
  }

  #refresh() {
    if (!(this.pile in this.board.piles)) return;
    const present = this.#present();
    const here = this.board.slotOf(this.pile);
    const hadFocus = document.activeElement === this.#handles.get(this.pile);
    if (!present.includes(here)) {
      this.pile = (present.findLast((slot) => slot.y <= here.y) ?? present[0]).id;
    }
    for (const slot of this.slots) this.#fit(slot, present.includes(slot));
    if (hadFocus) this.focus();
  }

  /**
   * @param {import("./geometry.js").Slot} slot
   * @param {boolean} isPresent
   */
  #fit(slot, isPresent) {
    const handle = /** @type {HTMLButtonElement} */ (this.#handles.get(slot.id));
    const { geometry, piles } = this.board;
    const grip = this.#grip(slot.id);
    const places = geometry.places(slot, piles[slot.id]);
    const first = places[grip.depth] ?? geometry.corner(slot);
    handle.hidden = !isPresent;
    handle.tabIndex = slot.id === this.pile ? 0 : -1;
    handle.ariaLabel = this.words.pile(grip);
    handle.style.translate = `${first.x}px ${first.y}px`;
    handle.style.height = `${(places.at(-1) ?? first).y - first.y + geometry.cardHeight}px`;
  }
}
