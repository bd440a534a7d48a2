// The controls of a replay: back, run, forward and the slider.

import { byId, onClick } from "../dom.js";

const STEP_MS = 650;

export class Playback {
  step = 0;
  #slider = byId("step", HTMLInputElement);
  #timer = 0;
  #last;
  #show;

  /**
   * @param {number} last How many moves there are.
   * @param {(step: number) => void} show Shows the table after so many.
   */
  constructor(last, show) {
    this.#last = last;
    this.#show = show;
  }

  mount() {
    Object.assign(this.#slider, { max: this.#last, disabled: false });
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    onClick({
      previous: () => this.goTo(this.step - 1),
      following: () => this.goTo(this.step + 1),
      run: () => this.goTo(this.step % this.#last, !this.#timer),
    });
  }

  stop() {
    this.goTo(this.step);
  }

  /**
   * @param {number} wanted
   * @param {boolean} runsOn
   */
  goTo(wanted, runsOn = false) {
    this.step = Math.max(0, Math.min(this.#last, wanted));
    this.#slider.valueAsNumber = this.step;
    this.#show(this.step);
    clearTimeout(this.#timer);
    const isRunning = runsOn && this.step < this.#last;
    this.#timer = isRunning ? window.setTimeout(() => this.goTo(this.step + 1, true), STEP_MS) : 0;
    byId("run").setAttribute("aria-pressed", String(isRunning));
  }
}
