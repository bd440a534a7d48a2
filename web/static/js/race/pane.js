// One of the tables of a side-by-side replay, under the name of the racer whose game it shows.

import { element } from "../dom.js";
import { _, ngettext } from "../page.js";
import { visiblePiles } from "../rules/engine.js";
import { parseMove } from "../rules/moves.js";
import { Board } from "../table/board.js";
import { Words } from "../table/words.js";
import { ordinal } from "./places.js";

/** @typedef {Api.RaceReplay & {game: import("../table/game.js").Game}} Replay */

export class Pane {
  #step = 0;
  #count = element("span");
  #felt = element("div", { class: "pane-felt", "aria-hidden": "true" });
  #board;
  #words;

  /**
   * @param {Api.Game} about
   * @param {Replay} replay
   * @param {Replay[]} choices What it can show instead, if there are more games than tables.
   */
  constructor(about, replay, choices) {
    this.replay = replay;
    this.#board = new Board(this.#felt, about.deck.name, about.slots);
    this.#words = new Words(about);
    const name = choices.length ? this.#chooser(choices) : element("h2", {}, titleOf(replay));
    const bar = element("div", { class: "pane-bar" }, name, this.#count);
    this.element = element("div", { class: "pane" }, bar, this.#felt);
  }

  /** Once its element is in the page. */
  mount() {
    this.#board.mount();
  }

  /** @param {number} step A shorter game stays at its end. */
  show(step) {
    this.#step = step;
    const { moves, trail } = this.replay.game;
    this.#board.show(visiblePiles(trail[Math.min(step, moves.length)]));
    this.#count.textContent = this.#end() ?? `${step} / ${moves.length}`;
    this.#count.classList.toggle("is-done", step >= moves.length && this.replay.place !== null);
  }

  /** What has just happened on it, for a screen reader. */
  narration() {
    const { moves, trail } = this.replay.game;
    const index = this.#step - 1;
    const move = moves[index] && this.#words.move(parseMove(moves[index]), trail[index]);
    const what = [move, this.#end()].filter(Boolean).join(". ");
    return what && `${nameOf(this.replay)}: ${what}.`;
  }

  #end() {
    const { length } = this.replay.game.moves;
    if (this.#step < length) return null;
    return this.replay.place === null
      ? ngettext("{count} move so far", "{count} moves so far", length)
      : ngettext("Won in {count} move", "Won in {count} moves", length);
  }

  /** @param {Replay[]} choices */
  #chooser(choices) {
    const change = () => {
      this.replay = choices[select.selectedIndex];
      this.show(this.#step);
    };
    /** @type {HTMLSelectElement} */
    const select = element(
      "select",
      { "aria-label": _("Whose game"), change },
      ...choices.map((one) => element("option", { selected: one === this.replay }, titleOf(one))),
    );
    return select;
  }
}

/** @param {Replay} replay */
function nameOf({ you, player }) {
  return you ? _("You") : player;
}

/** @param {Replay} replay */
function titleOf(replay) {
  return replay.place ? `${ordinal(replay.place)} · ${nameOf(replay)}` : nameOf(replay);
}
