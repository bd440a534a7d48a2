// Draws a table. Each card keeps its element from one position to the next, so that it glides.

import { onPreferences, tableManner } from "../device/preferences.js";
import { Card, picture } from "./cards.js";
import { Geometry } from "./geometry.js";

/** @import {Pile, Piles, Slot} from "./geometry.js" */

const LAYERS_A_PILE = 200;
const IN_THE_AIR = 10_000;
export const GLIDE_MS = 260;

export class Board {
  /** @type {Piles} */
  piles = {};
  /** @type {Map<string, Card[]>} */
  cards = new Map();
  /** @type {Map<string, HTMLElement>} */
  outlines = new Map();
  /** @type {Set<Card>} */
  #flying = new Set();
  /** @type {Set<Card>} Those that lie too deep in a pile to be drawn. */
  #buried = new Set();
  /** @type {Map<string, {elements: Element[], isOn: boolean}>} The last to have each class. */
  #marks = new Map();
  #landing = 0;
  #stockCount = document.createElement("span");
  #onArranged = () => {};

  /**
   * @param {HTMLElement} room The element whose size the table fits.
   * @param {string} deck
   * @param {Slot[]} slots
   */
  constructor(room, deck, slots) {
    this.room = room;
    this.deck = deck;
    this.slots = slots;
    this.geometry = new Geometry(slots, 0, 0);
    this.element = document.createElement("div");
    this.element.className = "board";
    for (const slot of slots) {
      this.cards.set(slot.id, []);
      this.outlines.set(slot.id, this.element.appendChild(outlineOf(slot)));
    }
    this.#stockCount.className = "stock-count";
    this.#stockCount.setAttribute("aria-hidden", "true");
    this.element.append(this.#stockCount);
  }

  /**
   * Put the board in its room, and keep it fitted there.
   * @param {() => void} onArranged Called whenever cards have been given their places.
   */
  mount(onArranged = () => {}) {
    this.#onArranged = onArranged;
    for (const { id, kind } of this.slots) {
      const suit = kind === "foundation" && id.match(/^f([a-z])$/)?.[1];
      if (suit) this.outlines.get(id)?.append(picture(this.deck, `suit-${suit.toUpperCase()}`));
    }
    this.room.replaceChildren(this.element);
    this.#fitRoom();
    new ResizeObserver(() => this.#fitRoom()).observe(this.room);
    onPreferences(() => this.#fitRoom());
  }

  /**
   * This runs at every tap, so it leaves unchanged piles alone and reads nothing from the page.
   * @param {Piles} piles
   */
  show(piles) {
    const changed = this.slots.filter(({ id }) => !this.#isShowing(id, piles[id]));
    const lifted = changed.flatMap(({ id }) => this.#lift(id, piles[id]));
    const isDealt = lifted.length > 0;
    for (const { id } of changed) {
      const cards = this.cardsOn(id);
      for (const code of piles[id].slice(cards.length)) {
        const card = takeLikeliest(lifted, code) ?? this.#newCard();
        cards.push(card);
        if (isDealt) this.#flying.add(card);
      }
    }
    this.piles = piles;
    const geometry = this.geometry.fitting(piles);
    if (geometry === this.geometry) this.#arrange(changed);
    else this.#adopt(geometry);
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
    const last = this.#marks.get(name);
    if (last?.isOn) {
      for (const element of last.elements) element.classList.remove(name);
      last.isOn = false;
    }
    if (!elements.length) return;
    const isAgain = elements.some((element) => last?.elements.includes(element));
    if (isAgain) this.element.getBoundingClientRect(); // lets an animation start again
    for (const element of elements) element.classList.add(name);
    this.#marks.set(name, { elements: [...elements], isOn: true });
  }

  /** Put every card where it belongs. */
  arrange() {
    this.#arrange(this.slots);
  }

  /** @param {Slot[]} slots */
  #arrange(slots) {
    if (!Object.keys(this.piles).length) return;
    for (const slot of slots) {
      this.#layPile(slot, () => true);
      if (slot.kind === "stock") this.#countStock(slot);
    }
    this.#onArranged();
  }

  /**
   * @param {Slot} slot
   * @param {(card: Card) => boolean} isWanted
   */
  #layPile(slot, isWanted) {
    const pile = this.piles[slot.id];
    const places = this.geometry.places(slot, pile);
    const lowestLayer = 1 + this.slots.indexOf(slot) * LAYERS_A_PILE;
    for (const [depth, card] of this.cardsOn(slot.id).entries()) {
      if (!isWanted(card)) continue;
      const [place, over] = [places[depth], places[depth + 2]];
      const isFlying = this.#flying.has(card);
      const isDeep = over?.x === place.x && over.y === place.y;
      const isBuried = isDeep && (!isFlying || this.#buried.has(card));
      if (isBuried) this.#buried.add(card);
      else this.#buried.delete(card);
      card.lay(slot.id, depth, place);
      card.showFace(pile[depth], isBuried);
      const layer = String(lowestLayer + depth + (isFlying ? IN_THE_AIR : 0));
      if (card.element.style.zIndex !== layer) card.element.style.zIndex = layer;
    }
  }

  /** @param {Slot} stock */
  #countStock(stock) {
    const { x, y } = this.geometry.corner(stock);
    this.#stockCount.textContent = String(this.piles[stock.id].length || "");
    this.#stockCount.style.translate = `${x}px ${y + this.geometry.cardHeight}px`;
  }

  /**
   * @param {string} name
   * @param {Pile} pile
   */
  #isShowing(name, pile) {
    const cards = this.cardsOn(name);
    return cards.length === pile.length && cards.every(({ code }, depth) => code === pile[depth]);
  }

  /**
   * Take off a pile the cards that are no longer there.
   * @param {string} name
   * @param {Pile} pile
   */
  #lift(name, pile) {
    const cards = this.cardsOn(name);
    const gone = cards.findIndex(
      ({ code }, depth) => depth >= pile.length || (code && pile[depth] && code !== pile[depth]),
    );
    return gone < 0 ? [] : cards.splice(gone);
  }

  #land() {
    const landed = this.#flying;
    this.#flying = new Set();
    for (const slot of this.slots) this.#layPile(slot, (card) => landed.has(card));
  }

  #newCard() {
    const card = new Card(this.deck);
    this.element.append(card.element);
    return card;
  }

  /** @param {Geometry} geometry */
  #adopt(geometry) {
    this.geometry = geometry;
    this.element.style.setProperty("--card-width", `${geometry.cardWidth}px`);
    for (const slot of this.slots) {
      const { x, y } = geometry.corner(slot);
      this.outlines.get(slot.id)?.style.setProperty("translate", `${x}px ${y}px`);
    }
    this.arrange();
  }

  /** A change of size is no move, so nothing glides. */
  #fitRoom() {
    const { clientWidth: width, clientHeight: height } = this.room;
    if (this.geometry.isFor(width, height, tableManner())) return;
    this.element.classList.add("still");
    this.#adopt(new Geometry(this.slots, width, height, tableManner()).fitting(this.piles));
    this.element.getBoundingClientRect();
    this.element.classList.remove("still");
  }
}

/** @param {Slot} slot */
function outlineOf(slot) {
  const outline = document.createElement("div");
  outline.className = `slot slot-${slot.kind} fan-${slot.fan}`;
  outline.dataset.pile = slot.id;
  return outline;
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
