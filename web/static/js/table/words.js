// The table in words, for screen readers and hints. The server sends no face-down card to name.

import { _, ngettext, pgettext } from "../page.js";
import { landingOf, parseMove, STOCK } from "./notation.js";

/** @type {Record<string, string>} */
const NAMES = {
  Ace: _("Ace"),
  Jack: _("Jack"),
  Queen: _("Queen"),
  King: _("King"),
  Batons: _("Batons"),
  Cups: _("Cups"),
  Coins: _("Coins"),
  Swords: _("Swords"),
  Clubs: pgettext("suit", "Clubs"),
  Diamonds: _("Diamonds"),
  Hearts: _("Hearts"),
  Spades: _("Spades"),
};

export class Words {
  /**
   * @param {import("./board.js").Board} board
   * @param {{code: string, name: string}[]} cards
   */
  constructor(board, cards) {
    this.board = board;
    this.names = new Map(cards.map(({ code, name }) => [code, name.split(" of ")]));
  }

  /** @param {string | null | undefined} code */
  card(code) {
    const [rank, suit] = this.names.get(code ?? "") ?? [];
    if (!rank) return _("a face-down card");
    return _("{rank} of {suit}", { rank: NAMES[rank] ?? rank, suit: NAMES[suit] ?? suit });
  }

  /** @param {string} pile */
  place(pile) {
    const slot = this.board.slotOf(pile);
    const alike = this.board.slots.filter(({ kind }) => kind === slot.kind);
    const number = alike.indexOf(slot) + 1;
    if (slot.kind === "tableau" && slot.fan !== "down") {
      const row = [...new Set(alike.map(({ y }) => y))].indexOf(slot.y) + 1;
      const place = alike.filter(({ y }) => y === slot.y).indexOf(slot) + 1;
      return _("row {row}, place {place}", { row, place });
    }
    return (
      {
        tableau: _("column {number}", { number }),
        foundation: _("foundation {number}", { number }),
        cell: _("cell {number}", { number }),
        stock: _("stock"),
      }[slot.kind] ?? _("waste")
    );
  }

  /** @param {import("./notation.js").Grip} grip */
  pile({ pile, depth }) {
    const cards = this.board.piles[pile];
    const hidden = cards.filter((card) => card === null).length;
    const isColumn = this.board.slotOf(pile).fan === "down";
    const chosen = cards[depth] && this.card(cards[depth]);
    const shown = cards.slice(hidden).map((card) => this.card(card));
    const parts = [
      chosen,
      this.place(pile),
      !cards.length && _("empty"),
      hidden && ngettext("{count} card face down", "{count} cards face down", hidden),
      isColumn && shown.length > 1 && _("face up: {cards}", { cards: shown.join(", ") }),
      !isColumn && shown.length > 1 && ngettext("{count} card", "{count} cards", cards.length),
    ];
    return parts.filter(Boolean).join("; ");
  }

  /**
   * A move that has yet to be made.
   * @param {string} text
   */
  move(text) {
    const move = parseMove(text);
    if (!move.target) return this.board.piles[STOCK].length ? _("Draw") : _("Turn the waste over");
    const card = this.card(this.board.piles[move.source].at(-move.length));
    const landing = landingOf(move, this.board);
    return move.isPair
      ? _("Pair {card} with {other}", { card, other: this.card(this.board.piles[landing].at(-1)) })
      : _("Move {card} to {place}", { card, place: this.place(landing) });
  }

  /**
   * The cards that have come to the top of their piles.
   * @param {import("./geometry.js").Piles} before
   */
  changesSince(before) {
    const changed = this.board.slots.filter(({ id }) => {
      const top = this.board.piles[id].at(-1);
      return (
        top && (top !== before[id].at(-1) || this.board.piles[id].length !== before[id].length)
      );
    });
    return changed.map(({ id }) => `${this.place(id)}: ${this.card(this.board.piles[id].at(-1))}`);
  }
}
