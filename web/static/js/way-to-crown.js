// A step for each daily, and the crown at the end. The words beside it say the same.

import { element, fillWith, icon } from "./dom.js";

/**
 * @param {HTMLElement} way
 * @param {import("./device/day.js").Day} day
 */
export function showWay(way, { dailies, won }) {
  const steps = dailies.map((_daily, place) => element("i", { class: place < won && "is-done" }));
  fillWith(way, ...steps, icon("crown"));
}
