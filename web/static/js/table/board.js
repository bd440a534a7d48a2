// Draws a table. Each card keeps its element from one position to the next, so that it glides.

import { Card, picture } from "./cards.js";
import { Geometry } from "./geometry.js";

/** @import {Piles, Slot} from "./geometry.js" */

const LAYERS_A_PILE = 200;
const IN_THE_AIR = 10_000;
const GLIDE_MS = 260;

export class Board {
  /** @type {Piles} */
  piles = {};
  /** @type {Map<string, Card[]>} */
  cards = new Map();
  /** @type {Map<string, HTMLElement>} */
  outlines = new Map();
  /** @type {Set<Card>} */
  #flying = new Set();
  #landing = 0;

  /**
   * @param {HTMLElement} room The element whose size the table fits.
   * @param {string} deck
   * @param {Slot[]} slots
   */
  constructor(room, deck, slots) {
    this.room = room;
    this.deck = deck;
    this.slots = slots;
    this.element = document.createElement("div");
    this.element.className = "board";
    for (const slot of slots) {
      this.cards.set(slot.id, []);
      this.outlines.set(slot.id, this.element.appendChild(this.#outline(slot)));
    }
    room.replaceChildren(this.element);
    this.geometry = this.#measure();
    new ResizeObserver(() => this.#fit()).observe(room);
  }

  /** @param {Piles} piles */
  show(piles) {
    const lifted = this.slots.flatMap((slot) => this.#lift(slot.id, piles[slot.id]));
    const isDealt = lifted.length > 0;
    for (const slot of this.slots) {
      const cards = this.cardsOn(slot.id);
      for (const code of piles[slot.id].slice(cards.length)) {
        const card = takeLikeliest(lifted, code) ?? this.#newCard();
        cards.push(card);
        if (isDealt) this.#flying.add(card);
      }
    }
    this.piles = piles;
    this.arrange();
    clearTimeout(this.#landing);
    this.#landing = window.setTimeout(() => this.#land(), GLIDE_MS);
  }

  /** @param {string} pile */
  cardsOn(pile) {
    return this.cards.get(pile) ?? [];
  }

  /** @param {string} pile */
  slotOf(pile) {
    return /** @type {Slot} */ (this.slots.find((slot) => slot.id === pile));
  }

  /**
   * A pile's last card, or its outline if it has none.
   * @param {string} pile
   */
  topOf(pile) {
    return /** @type {HTMLElement} */ (
      this.cardsOn(pile).at(-1)?.element ?? this.outlines.get(pile)
    );
  }

  /**
   * Give a class to these elements and take it from all others.
   * @param {string} name
   * @param {Element[]} elements
   */
  mark(name, elements) {
    for (const marked of this.element.querySelectorAll(`.${name}`)) marked.classList.remove(name);
    if (elements.length) this.element.getBoundingClientRect(); // lets an animation start again
    for (const element of elements) element.classList.add(name);
  }

  /** Put every card where it belongs. */
  arrange() {
    let bottom = 0;
    for (const [order, slot] of this.slots.entries()) {
      const pile = this.piles[slot.id] ?? [];
      const places = this.geometry.places(slot, pile);
      for (const [depth, card] of this.cardsOn(slot.id).entries()) {
        const isBuried = slot.fan !== "down" && places[depth + 2]?.x === places[depth].x;
        card.lay(slot.id, depth, places[depth]);
        card.showFace(pile[depth], isBuried && !this.#flying.has(card));
        this.#layer(card, 1 + order * LAYERS_A_PILE + depth);
      }
      bottom = Math.max(bottom, (places.at(-1) ?? this.geometry.corner(slot)).y);
    }
    this.element.style.height = `${Math.floor(bottom + this.geometry.cardHeight)}px`;
    this.element.dispatchEvent(new Event("arranged"));
  }

  /**
   * Take off a pile the cards that are no longer there.
   * @param {string} name
   * @param {import("./geometry.js").Pile} pile
   */
  #lift(name, pile) {
    const cards = this.cardsOn(name);
    const gone = cards.findIndex(
      ({ code }, depth) => depth >= pile.length || (code && pile[depth] && code !== pile[depth]),
    );
    return gone < 0 ? [] : cards.splice(gone);
  }

  #land() {
    for (const { element } of this.#flying) {
      element.style.zIndex = String(Number(element.style.zIndex) % IN_THE_AIR);
    }
    this.#flying.clear();
  }

  /**
   * @param {Card} card
   * @param {number} layer
   */
  #layer(card, layer) {
    card.element.style.zIndex = String(layer + (this.#flying.has(card) ? IN_THE_AIR : 0));
  }

  #newCard() {
    const card = new Card(this.deck);
    this.element.append(card.element);
    return card;
  }

  /** @param {Slot} slot */
  #outline(slot) {
    const outline = document.createElement("div");
    const suit = slot.kind === "foundation" && slot.id.match(/^f([a-z])$/)?.[1];
    outline.className = `slot slot-${slot.kind} fan-${slot.fan}`;
    outline.dataset.pile = slot.id;
    if (suit) outline.append(picture(this.deck, `suit-${suit.toUpperCase()}`));
    return outline;
  }

  #measure() {
    const geometry = new Geometry(this.slots, this.room.clientWidth, this.room.clientHeight);
    this.element.style.setProperty("--card-width", `${geometry.cardWidth}px`);
    for (const slot of this.slots) {
      const { x, y } = geometry.corner(slot);
      this.outlines.get(slot.id)?.style.setProperty("translate", `${x}px ${y}px`);
    }
    return geometry;
  }

  /** A change of size is no move, so nothing glides. */
  #fit() {
    this.element.classList.add("still");
    this.geometry = this.#measure();
    this.arrange();
    this.element.getBoundingClientRect();
    this.element.classList.remove("still");
  }
}

/**
 * The lifted card with this face, or else the topmost that may have been turned over.
 * @param {Card[]} lifted
 * @param {string | null} code
 */
function takeLikeliest(lifted, code) {
  const same = code ? lifted.findLastIndex((card) => card.code === code) : -1;
  const turned = lifted.findLastIndex((card) => card.code === null);
  return lifted.splice(same >= 0 ? same : turned, 1).at(0);
}
