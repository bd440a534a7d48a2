// Positions written out by hand.

import { deal, legalMoves, objection, play, rulesOf } from "../../../web/static/js/rules/engine.js";
import { formatMove, parseMove } from "../../../web/static/js/rules/moves.js";
import { games } from "../games.js";

export const words = (text) => text.split(" ").filter(Boolean);

export class Table {
  /** Only the piles named have cards, bottom first. Those before a | are face down. */
  static of(slug, written, more = {}) {
    const rules = rulesOf(games[slug]);
    const piles = {};
    for (const { id } of games[slug].slots) {
      const [shown, hidden = []] = (written[id] ?? "").split("|").map(words).reverse();
      const cards = [...hidden, ...shown].map((code) => rules.cards.get(code));
      piles[id] = { cards, hidden: hidden.length };
    }
    return new Table(rules, {
      piles,
      redeals: 0,
      moveCount: 0,
      score: rules.openingScore,
      ...more,
    });
  }

  static dealt(slug, deck) {
    const rules = rulesOf(games[slug]);
    return new Table(rules, deal(rules, deck));
  }

  constructor(rules, position) {
    this.rules = rules;
    this.position = position;
  }

  /** What a function of the rules and a position says here. */
  ask(question) {
    return question(this.rules, this.position);
  }

  get offered() {
    return this.ask(legalMoves).map(formatMove);
  }

  after(moves) {
    const next = (position, move) => play(this.rules, position, parseMove(move));
    return new Table(this.rules, words(moves).reduce(next, this.position));
  }

  refusal(move) {
    return objection(this.rules, this.position, parseMove(move));
  }

  cardsOn(name) {
    return this.position.piles[name].cards.map(({ code }) => code).join(" ");
  }
}
