// The strip over the cards in which a lesson is read. All that it may come to say is laid in one
// place from the start, so it keeps the height of the longest and no card ever shifts.

import { element, fillWith } from "../dom.js";
import { _ } from "../page.js";
import { picture } from "../table/cards.js";
import { LOWEST_FIGURE } from "./course.js";

/** @typedef {{text: string, content?: Node}} Note The content shows in place of the text. */

const SETTLING_MS = 400;

export class Strip {
  /** @type {Map<string, HTMLElement>} By their texts. */
  #notes;
  #said = element("span");
  #marked = element("span");
  #dots = element("span", { class: "lesson-dots", "aria-hidden": "true" });
  #next;
  #skip;

  /**
   * @param {Note[]} notes
   * @param {{next: () => void, skip: () => void}} actions
   */
  constructor(notes, { next, skip }) {
    this.#notes = new Map(
      notes.map(({ text, content }) => [text, element("div", {}, content ?? text)]),
    );
    this.#next = element("button", {
      class: "primary",
      "aria-describedby": "lesson-words",
      click: next,
    });
    this.#skip = element("button", { class: "link", click: skip }, _("Skip"));
    const keys = _("With keys: the arrows choose a card, and Enter plays it.");
    this.element = element(
      "section",
      { id: "lesson", class: "lesson", "aria-label": _("Lesson") },
      element("div", { class: "lesson-notes", "aria-hidden": "true" }, ...this.#notes.values()),
      element(
        "p",
        { id: "lesson-words", class: "unseen", "aria-live": "polite" },
        this.#said,
        " ",
        this.#marked,
      ),
      element("p", { class: "lesson-keys" }, keys),
      this.#dots,
      element("div", { class: "lesson-buttons" }, this.#next, this.#skip),
    );
  }

  /**
   * @param {object} page
   * @param {string} page.text One of the notes.
   * @param {string} page.marked What is pointed at, for those who cannot see it.
   * @param {number} page.at
   * @param {number} page.count Of the steps.
   * @param {boolean} page.isStep
   * @param {boolean} page.isLast
   */
  show({ text, marked, at, count, isStep, isLast }) {
    for (const [own, note] of this.#notes) note.classList.toggle("showing", own === text);
    const place = _("Step {number} of {count}.", { number: at + 1, count });
    reword(this.#said, isStep ? `${place} ${text}` : text);
    reword(this.#marked, marked);
    reword(this.#next, isLast ? _("Got it") : _("Next"));
    if (isLast && document.activeElement === this.#skip) this.focus();
    this.#skip.classList.toggle("spare", isLast);
    const dots = Array.from({ length: count }, (_dot, step) =>
      element("i", { class: step <= at && "reached" }),
    );
    fillWith(this.#dots, ...dots);
  }

  focus() {
    this.#next.focus();
  }

  /** The cards take its room, but not until the tapping has stopped. */
  leave() {
    const listening = new AbortController();
    const { signal } = listening;
    let timer = 0;
    const wait = () => {
      timer = window.setTimeout(() => {
        listening.abort();
        this.element.remove();
      }, SETTLING_MS);
    };
    addEventListener("pointerdown", () => clearTimeout(timer), { signal });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(
        type,
        () => {
          clearTimeout(timer);
          wait();
        },
        { signal },
      );
    }
    this.element.classList.add("leaving");
    wait();
  }
}

/**
 * Fante, Cavallo and Re side by side.
 * @returns {Note}
 */
export function figuresNote() {
  const figures = [
    ["FD", "Fante", _("on foot")],
    ["CD", "Cavallo", _("on a horse")],
    ["RD", "Re", _("crowned")],
  ].map(([code, name, sign], place) =>
    element(
      "li",
      {},
      picture("italian", code),
      element("b", {}, name),
      element("span", {}, LOWEST_FIGURE + place),
      element("small", {}, sign),
    ),
  );
  return {
    text: _(
      "After the 7 come three figures. The Fante, on foot, counts 8. The Cavallo, on a horse, counts 9. The Re, with a crown, counts 10.",
    ),
    content: element("ul", { class: "lesson-figures" }, ...figures),
  };
}

/**
 * A screen reader would say the same words again.
 * @param {HTMLElement} place
 * @param {string} text
 */
function reword(place, text) {
  if (place.textContent !== text) place.textContent = text;
}
