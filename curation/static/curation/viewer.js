// Steps through a deal's solution on its admin page.

import { byId } from "../js/dom.js";
import { Board } from "../js/table/board.js";

const { deck, slots, frames, moves } = JSON.parse(byId("solution").textContent ?? "");
const board = new Board(byId("felt"), deck, slots);

/** @param {number} wanted */
function showStep(wanted) {
  const step = Math.max(0, Math.min(moves.length, wanted));
  board.show(Object.assign({}, ...frames.slice(0, step + 1)));
  if (!moves.length) return;
  byId("step").valueAsNumber = step;
  byId("caption").value = step ? `Move ${step} of ${moves.length}: ${moves[step - 1]}` : "The deal";
}

byId("step")?.addEventListener("input", () => showStep(byId("step").valueAsNumber));
for (const button of document.querySelectorAll("button[data-by]")) {
  const by = Number(button.getAttribute("data-by"));
  button.addEventListener("click", () => showStep(byId("step").valueAsNumber + by));
}
showStep(0);
