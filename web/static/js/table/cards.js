// A card as an element. css/cards.css draws its face.

import { svgElement } from "../dom.js";
import { afterPaint } from "../time.js";

/**
 * @param {string} deck
 * @param {string} name A card's code, `back`, or `suit-` and a suit.
 */
export function picture(deck, name) {
  const viewBox = name.startsWith("suit-") ? "0 0 100 100" : "0 0 100 140";
  const frame = svgElement("svg", { class: "picture", viewBox, "aria-hidden": "true" });
  const face = document.createElement("span");
  face.className = "face";
  Object.assign(face.dataset, { deck, face: name });
  frame.appendChild(svgElement("foreignObject", { width: "100", height: "140" })).append(face);
  return frame;
}

export class Card {
  /** @type {string | null} */
  code = null;
  element = document.createElement("div");
  #wanted = "";
  #drawn = "";
  #laid = "";

  /** @param {string} deck */
  constructor(deck) {
    this.deck = deck;
    this.element.className = "card";
    this.element.dataset.code = "";
  }

  /**
   * A buried card is not drawn at all. Fifty pictures on one spot would slow a phone.
   * @param {string | null} code
   * @param {boolean} isBuried
   */
  showFace(code, isBuried) {
    const isNew = !this.#wanted;
    this.#wanted = isBuried ? "" : (code ?? "back");
    if (code !== this.code) this.element.dataset.code = code ?? "";
    this.code = code;
    if (this.#wanted === this.#drawn) return;
    if (isNew) this.#draw();
    else afterPaint(() => this.#draw());
  }

  #draw() {
    if (this.#wanted === this.#drawn) return;
    this.element.replaceChildren(this.#wanted && picture(this.deck, this.#wanted));
    this.element.firstElementChild?.classList.toggle("turning", this.#drawn !== "");
    this.#drawn = this.#wanted;
  }

  /**
   * @param {string} pile
   * @param {number} depth
   * @param {import("./geometry.js").Point} place
   */
  lay(pile, depth, { x, y }) {
    const translate = `${x.toFixed(1)}px ${y.toFixed(1)}px`;
    if (this.#laid === `${pile} ${depth} ${translate}`) return;
    this.#laid = `${pile} ${depth} ${translate}`;
    this.element.style.translate = translate;
    Object.assign(this.element.dataset, { pile, depth });
  }
}
