// Steps through a deal's solution on its admin page.

import { byId } from "../js/dom.js";
import { Board } from "../js/table/board.js";

const slider = byId("step", HTMLInputElement);
let solution = readSolution();
const board = new Board(byId("felt"), solution.deck, solution.slots);

board.mount();
showStep(0);
slider.addEventListener("input", () => showStep(slider.valueAsNumber));
for (const button of document.querySelectorAll("button[data-by]")) {
  const by = Number(button.getAttribute("data-by"));
  button.addEventListener("click", () => showStep(slider.valueAsNumber + by));
}
document.addEventListener("refreshed", () => {
  const before = solution;
  solution = readSolution();
  if (`${solution.moves}` !== `${before.moves}`) showStep(0);
});

/** @returns {{deck: string, slots: Api.Slot[], frames: Api.Deal["piles"][], moves: string[]}} */
function readSolution() {
  return JSON.parse(byId("solution").textContent ?? "");
}

/** @param {number} wanted */
function showStep(wanted) {
  const { frames, moves } = solution;
  const step = Math.max(0, Math.min(moves.length, wanted));
  const caption = step ? `Move ${step} of ${moves.length}: ${moves[step - 1]}` : "The deal";
  board.show(Object.assign({}, ...frames.slice(0, step + 1)));
  slider.max = String(moves.length);
  slider.valueAsNumber = step;
  byId("caption").textContent = caption;
  byId("stepper").hidden = moves.length === 0;
}
