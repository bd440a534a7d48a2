// A card as an element. The pictures are symbols in one SVG file for each deck.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} deck
 * @param {string} symbol A card's code, `back`, or `suit-` and a suit.
 */
export function picture(deck, symbol) {
  const svg = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  svg.setAttribute("viewBox", symbol.startsWith("suit-") ? "0 0 100 100" : "0 0 100 140");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", new URL(`../../cards/${deck}.svg#${symbol}`, import.meta.url).href);
  svg.append(use);
  return svg;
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
