// The chance of a win, move by move. It is a slider too: a native one serves keys and screen readers.

import { element, fillWith, svgElement } from "../dom.js";
import { _ } from "../page.js";
import { percent } from "./story.js";

/** @import {Moment} from "./story.js" */

const REACH_PX = 14; // a press this near a mark means the mark

export class Chart {
  /** @type {Moment[]} */
  #moments = [];
  #area = svgElement("path", { class: "area" });
  #line = svgElement("path", { class: "line" });
  #falls = svgElement("path", { class: "falls" });
  #marks = element("div");
  #cursor = element("span", { class: "cursor" });

  /** @param {number} length How many moves the game has. */
  constructor(length) {
    this.length = length;
    this.width = Math.max(1, length);
    this.slider = element("input", {
      type: "range",
      class: "unseen",
      max: length,
      "aria-label": _("Chance of winning, move by move"),
    });
    const frame = { viewBox: `0 0 ${this.width} 1`, preserveAspectRatio: "none" };
    const rules = svgElement("path", {
      class: "rules",
      d: `M0 0H${this.width}M0 .5H${this.width}`,
    });
    const drawing = fillWith(svgElement("svg", frame), rules, this.#area, this.#line, this.#falls);
    this.plot = element("div", { class: "plot" }, drawing, this.#cursor, this.#marks);
    const scale = [1, 0.5, 0].map((share) => element("span", {}, percent(share)));
    this.picture = element(
      "div",
      { class: "chances", "aria-hidden": "true" },
      element("div", { class: "scale" }, ...scale),
      this.plot,
    );
    this.element = element("div", { class: "chart" }, this.slider, this.picture);
  }

  /** @param {(at: number) => void} goTo */
  mount(goTo) {
    const { slider, picture } = this;
    slider.addEventListener("input", () => goTo(slider.valueAsNumber));
    picture.addEventListener("pointerdown", (event) => {
      picture.setPointerCapture(event.pointerId);
      goTo(this.#moveAt(event, REACH_PX));
    });
    picture.addEventListener("pointermove", (event) => {
      const isDragged = picture.hasPointerCapture(event.pointerId);
      if (isDragged) goTo(this.#moveAt(event, REACH_PX / 3));
    });
  }

  /**
   * @param {Api.Review} review
   * @param {Moment[]} moments Those that the chances reach.
   */
  draw({ chances, steps }, moments) {
    if (!chances.length) return;
    const line = `M${chances.map((chance, at) => `${at} ${1 - chance}`).join("L")}`;
    const falls = steps
      .filter((step) => step.mistake)
      .map(({ index, chance }) => `M${index} ${1 - chances[index]}L${index + 1} ${1 - chance}`);
    this.#line.setAttribute("d", line);
    this.#area.setAttribute("d", `${line}V1H0Z`);
    this.#falls.setAttribute("d", falls.join(""));
    this.#moments = moments;
    const marks = moments.map(({ kind, at }) => {
      const mark = element("span", { class: `mark ${kind}` });
      Object.assign(mark.style, { left: this.#across(at), bottom: `${100 * chances[at]}%` });
      return mark;
    });
    fillWith(this.#marks, ...marks);
  }

  /**
   * @param {number} at
   * @param {string} text What a screen reader says of it.
   */
  point(at, text) {
    this.slider.valueAsNumber = at;
    this.slider.setAttribute("aria-valuetext", text);
    this.#cursor.style.left = this.#across(at);
  }

  /** @param {number} at */
  #across(at) {
    return `${(100 * at) / this.width}%`;
  }

  /**
   * @param {PointerEvent} event
   * @param {number} reach
   */
  #moveAt({ clientX }, reach) {
    const { left, width } = this.plot.getBoundingClientRect();
    const exact = ((clientX - left) / width) * this.width;
    /** @param {number} at */
    const away = (at) => (Math.abs(at - exact) * width) / this.width;
    const [nearest] = this.#moments.map(({ at }) => at).sort((one, two) => away(one) - away(two));
    return away(nearest) <= reach ? nearest : Math.round(exact);
  }
}
