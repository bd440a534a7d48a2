// A row of tools runs the other way for the left hand. Its buttons change places in the page, and
// not only on the screen, so that Tab still goes from left to right.

import { onPreferences, tableManner } from "../device/preferences.js";

/** @param {HTMLElement} tools */
export function keepSided(tools) {
  const turn = () => {
    const isWanted = tableManner().leftHanded && getComputedStyle(tools).flexDirection === "row";
    if (isWanted === tools.classList.contains("turned")) return;
    tools.classList.toggle("turned");
    tools.append(...[...tools.children].reverse());
  };
  turn();
  addEventListener("resize", turn);
  onPreferences(turn);
}
