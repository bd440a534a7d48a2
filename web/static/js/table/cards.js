// A card as an element. The pictures are symbols in one SVG file for each deck.

import { symbol } from "../dom.js";

/**
 * @param {string} deck
 * @param {string} name A card's code, `back`, or `suit-` and a suit.
 */
export function picture(deck, name) {
  const viewBox = name.startsWith("suit-") ? "0 0 100 100" : "0 0 100 140";
  return symbol(`cards/${deck}.svg#${name}`, { viewBox });
}

export class Card {
  /** @type {string | null | undefined} */
  code = undefined;
  element = document.createElement("div");

  /** @param {string} deck */
  constructor(deck) {
    this.deck = deck;
    this.element.className = "card";
  }

  /** @param {string | null} code */
  showFace(code) {
    if (code === this.code) return;
    const isTurning = this.code !== undefined && (this.code === null || code === null);
    const face = picture(this.deck, code ?? "back");
    face.classList.toggle("turning", isTurning);
    this.code = code;
    this.element.dataset.code = code ?? "";
    this.element.replaceChildren(face);
  }

  /** @param {import("./geometry.js").Point} place */
  moveTo(place) {
    this.element.style.translate = `${place.x.toFixed(1)}px ${place.y.toFixed(1)}px`;
  }
}
