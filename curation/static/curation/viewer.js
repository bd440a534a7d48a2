// Steps through a deal's solution on its admin page.

import { byId } from "../js/dom.js";
import { Board } from "../js/table/board.js";

/** @type {{deck: string, slots: Api.Slot[], frames: Api.Deal["piles"][], moves: string[]}} */
const { deck, slots, frames, moves } = JSON.parse(byId("solution").textContent ?? "");
const board = new Board(byId("felt"), deck, slots);

board.mount();
board.show(frames[0]);
if (moves.length) offerSteps(byId("step", HTMLInputElement));

/** @param {HTMLInputElement} slider */
function offerSteps(slider) {
  /** @param {number} wanted */
  function showStep(wanted) {
    const step = Math.max(0, Math.min(moves.length, wanted));
    const caption = step ? `Move ${step} of ${moves.length}: ${moves[step - 1]}` : "The deal";
    board.show(Object.assign({}, ...frames.slice(0, step + 1)));
    slider.valueAsNumber = step;
    byId("caption").textContent = caption;
  }

  slider.addEventListener("input", () => showStep(slider.valueAsNumber));
  for (const button of document.querySelectorAll("button[data-by]")) {
    const by = Number(button.getAttribute("data-by"));
    button.addEventListener("click", () => showStep(slider.valueAsNumber + by));
  }
  showStep(0);
}
