// The review on the screen. It covers the page and has a table of its own, so the game is untouched.

import { showDialog } from "../dialogs.js";
import { element, fillWith, icon } from "../dom.js";
import { dealTitle } from "../format.js";
import { _ } from "../page.js";
import { visiblePiles } from "../rules/engine.js";
import { parseMove } from "../rules/moves.js";
import { Board } from "../table/board.js";
import { isWon, withMoves } from "../table/game.js";
import { elementsOfMove } from "../table/view.js";
import { Words } from "../table/words.js";
import { figure } from "../widgets.js";
import { Chart } from "./chart.js";
import { momentsOf, percent, points, summaryOf, turningPoint } from "./story.js";

/** @import {Game} from "../table/game.js" */
/** @import {Moment} from "./story.js" */

/**
 * @typedef {object} Subject
 * @property {Api.Game} about
 * @property {Api.Deal} deal
 * @property {Game} game
 * @property {(kept: number, move: string) => void} [tryMove] Where the game can be played on.
 */

export class ReviewScreen {
  #at = 0;
  #isSteered = false; // once the player has chosen a move, an answer does not take them from it
  /** @type {number[]} */
  #chances = [];
  /** @type {Moment[]} */
  #moments = [];
  #room = element("div", { class: "room" });
  #summary = element("p", { class: "summary", role: "status" });
  #progress = element("progress", { "aria-label": _("Progress of the review") });
  #figures = element("dl", { class: "figures" });
  #caption = element("div", { class: "caption", "aria-live": "polite" });
  #list = element("div");

  /** @param {Subject} subject */
  constructor(subject) {
    const { about, game } = subject;
    this.subject = subject;
    this.board = new Board(this.#room, about.deck.name, about.slots);
    this.words = new Words(about);
    this.chart = new Chart(game.moves.length);
    this.nextMoment = element(
      "button",
      { click: () => this.#goToNextMoment() },
      _("Next key moment"),
    );
    this.dialog = this.#layOut();
    /** @type {Promise<unknown>} */
    this.closed = new Promise((resolve) => this.dialog.addEventListener("close", resolve));
  }

  open() {
    document.body.append(this.dialog);
    showDialog(this.dialog);
    this.board.mount();
    this.chart.mount((at) => this.#steer(at));
    this.dialog.addEventListener("keydown", (event) => this.#onKey(event));
    this.nextMoment.hidden = true;
    this.say(_("Going through the game…"));
    this.#showMove(isWon(this.subject.game) ? 0 : this.chart.length);
  }

  /** @param {string} text */
  say(text) {
    if (this.#summary.textContent !== text) this.#summary.textContent = text;
  }

  /** @param {Api.Review} review As much as there is so far. */
  show(review) {
    const { chances, resume, skill, luck, move_count } = review;
    this.#chances = chances;
    // Hindsight waits until its move is known not to be a mistake.
    this.#moments = momentsOf(review).filter(({ at }) => at < chances.length);
    this.chart.draw(review, this.#moments);
    this.nextMoment.hidden = !this.#moments.length;
    this.#listMoments();
    Object.assign(this.#progress, { max: move_count + 1, value: chances.length, hidden: !resume });
    this.say(resume ? _("Going through the game…") : summaryOf(review, this.subject.deal));
    if (!resume) {
      fillWith(this.#figures, figure(_("Skill"), percent(skill)), figure(_("Luck"), points(luck)));
    }
    this.#showMove(resume || this.#isSteered ? this.#at : turningPoint(review));
  }

  /** @returns {HTMLDialogElement} */
  #layOut() {
    /** @type {(name: string, label: string, click: () => void) => HTMLElement} */
    const button = (name, label, click) =>
      element("button", { class: "round", "aria-label": label, click }, icon(name));
    const naming = element(
      "div",
      { class: "title" },
      element("h2", { tabindex: -1, autofocus: "" }, _("Review")),
      element("p", {}, dealTitle(this.subject.deal)),
    );
    const steps = element(
      "p",
      { class: "actions" },
      button("back", _("Back"), () => this.#steer(this.#at - 1)),
      button("forward", _("Forward"), () => this.#steer(this.#at + 1)),
      this.nextMoment,
    );
    const terms = [
      _("The chart estimates how often a careful player would win, seeing only what shows."),
      _("Skill is how much of that chance the moves kept."),
      _("Luck is how many points the new cards added to it, or took from it."),
    ];
    const sheet = element(
      "div",
      { class: "sheet" },
      element("div", { class: "sum" }, this.#summary, this.#progress, this.#figures),
      this.chart.element,
      steps,
      this.#caption,
      this.#list,
      element("p", { class: "muted terms" }, terms.join(" ")),
    );
    const leave = button("close", _("Close the review"), () => this.dialog.close());
    return element(
      "dialog",
      { class: "review", "aria-label": _("Review"), close: () => this.dialog.remove() },
      element("div", { class: "bar" }, naming, leave),
      this.#room,
      sheet,
    );
  }

  /** The chart in words. */
  #listMoments() {
    const items = this.#moments.map((moment) => {
      const click = () => {
        this.#steer(moment.at);
        this.chart.element.scrollIntoView({ block: "nearest" });
      };
      const change = element("span", { class: "muted change" }, moment.change);
      return element("li", {}, element("button", { click }, markOf(moment), moment.title, change));
    });
    const heading = element("h3", {}, _("Key moments"));
    fillWith(this.#list, ...(items.length ? [heading, element("ol", {}, ...items)] : []));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#steer(this.#at + by);
  }

  #goToNextMoment() {
    this.#steer((this.#moments.find(({ at }) => at > this.#at) ?? this.#moments[0]).at);
  }

  /** @param {number} wanted */
  #steer(wanted) {
    const at = Math.max(0, Math.min(this.chart.length, wanted));
    this.#isSteered = true;
    if (at !== this.#at) this.#showMove(at);
  }

  /** @param {number} at */
  #showMove(at) {
    const { moves, trail } = this.subject.game;
    const here = this.#moments.filter((moment) => moment.at === at);
    const choice = here.find(({ better }) => better);
    /** @param {string | undefined} move */
    const cardsOf = (move) => (move ? elementsOfMove(this.board, trail[at], parseMove(move)) : []);
    this.#at = at;
    this.board.show(visiblePiles(trail[at]));
    this.board.mark("played", cardsOf(choice && moves[at]));
    this.board.mark("hinted", cardsOf(choice?.better?.[0]));
    this.chart.point(at, this.#standing().join(" "));
    const luck = here.filter((moment) => moment !== choice).map(remarkOn);
    if (choice?.better) {
      // What the table marks comes first, since a phone has room for little else.
      const comparison = this.#comparison(choice.kind, choice.better);
      fillWith(this.#caption, remarkOn(choice), ...comparison, ...luck);
    } else {
      const next = at < moves.length && this.#moveLine("next", [moves[at]]);
      fillWith(this.#caption, luck[0] ?? remark(...this.#standing()), next);
    }
  }

  /** @returns {[string, string]} */
  #standing() {
    const chance = this.#chances.at(this.#at);
    return [
      this.#at ? _("After move {count}", { count: this.#at }) : _("The opening table"),
      chance === undefined
        ? ""
        : _("The chance of winning is {chance}.", { chance: percent(chance) }),
    ];
  }

  /**
   * The move that was played, and another.
   * @param {Moment["kind"]} kind
   * @param {string[]} line
   */
  #comparison(kind, line) {
    const { game, tryMove } = this.subject;
    const lines = element(
      "div",
      {},
      this.#moveLine("played", [game.moves[this.#at]]),
      this.#moveLine(kind === "mistake" ? "better" : "instead", line),
    );
    const offer =
      tryMove && element("button", { click: () => tryMove(this.#at, line[0]) }, _("Try it"));
    return [
      element("div", { class: "choice" }, lines, offer),
      tryMove && element("p", { class: "muted aside" }, _("Undo will bring your own game back.")),
    ];
  }

  /**
   * @param {"next" | "played" | "better" | "instead"} role
   * @param {string[]} line Of a longer one, the first move is named and the last.
   */
  #moveLine(role, line) {
    const { game } = this.subject;
    const { trail } = withMoves(game, [...game.moves.slice(0, this.#at), ...line]);
    const [first, last] = [0, line.length - 1].map((index) =>
      this.words.move(parseMove(line[index]), trail[this.#at + index]),
    );
    const move = line.length > 1 ? _("{first}, and later: {last}", { first, last }) : first;
    const text = {
      next: _("Next: {move}", { move }),
      played: _("Played: {move}", { move }),
      better: _("Better: {move}", { move }),
      instead: _("Instead: {move}", { move }),
    }[role];
    return element("p", { class: `move is-${role}` }, text);
  }
}

/** @param {Moment} moment */
function markOf({ kind }) {
  return element("span", { class: `mark ${kind}` });
}

/** @param {Moment} moment */
function remarkOn(moment) {
  return remark(moment.title, moment.text, markOf(moment));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Element} [mark]
 */
function remark(title, text, mark) {
  return element("p", {}, element("strong", {}, mark, title), text);
}
