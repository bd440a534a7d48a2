// The table in words, for screen readers, hints and refusals. It never names a face-down card.

import { _, ngettext, pgettext } from "../page.js";
import { visiblePiles } from "../rules/engine.js";
import { landingOf } from "./options.js";

/** @import {Position} from "../rules/table.js" */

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
  /** @param {Api.Game} about */
  constructor({ slots, deck }) {
    this.slots = slots;
    this.cards = deck.cards;
  }

  /** @param {string | null | undefined} code */
  card(code) {
    const card = this.cards.find((one) => one.code === code);
    if (!card) return _("a face-down card");
    const [rank, suit] = card.name.split(" of ").map(translated);
    return _("{rank} of {suit}", { rank, suit });
  }

  /** @param {number} rank */
  rank(rank) {
    return translated(this.cards.find((one) => one.rank === rank)?.name.split(" of ")[0] ?? "");
  }

  /** @param {string} pile */
  place(pile) {
    const slot = this.#slotOf(pile);
    const alike = this.slots.filter(({ kind }) => kind === slot.kind);
    const number = alike.indexOf(slot) + 1;
    if (slot.kind === "tableau" && slot.fan !== "down") {
      const row = [...new Set(alike.map(({ y }) => y))].indexOf(slot.y) + 1;
      const place = alike.filter(({ y }) => y === slot.y).indexOf(slot) + 1;
      return _("row {row}, place {place}", { row, place });
    }
    return {
      tableau: _("column {number}", { number }),
      foundation: _("foundation {number}", { number }),
      cell: _("cell {number}", { number }),
      stock: _("stock"),
      waste: _("waste"),
    }[slot.kind];
  }

  /**
   * @param {(string | null)[]} cards
   * @param {import("./state.js").Grip} grip
   */
  pile(cards, { pile, depth }) {
    const hidden = cards.filter((card) => card === null).length;
    const isColumn = this.#slotOf(pile).fan === "down";
    const shown = cards.slice(hidden);
    const named = () => shown.map((card) => this.card(card)).join(", ");
    const parts = [
      cards[depth] && this.card(cards[depth]),
      this.place(pile),
      !cards.length && _("empty"),
      hidden && ngettext("{count} card face down", "{count} cards face down", hidden),
      isColumn && shown.length > 1 && _("face up: {cards}", { cards: named() }),
      !isColumn && shown.length > 1 && ngettext("{count} card", "{count} cards", cards.length),
    ];
    return parts.filter(Boolean).join("; ");
  }

  /**
   * @param {import("../rules/moves.js").Move} move
   * @param {Position} position The one before it.
   */
  move(move, position) {
    if (move.action === "draw") return _("Draw");
    if (move.action === "redeal") return _("Turn the waste over");
    const piles = visiblePiles(position);
    const card = this.card(piles[move.source].at(-move.length));
    const landing = landingOf(move, position);
    return move.action === "pair"
      ? _("Pair {card} with {other}", { card, other: this.card(piles[landing].at(-1)) })
      : _("Move {card} to {place}", { card, place: this.place(landing) });
  }

  /**
   * The cards that have come to the top of their piles.
   * @param {Position} earlier
   * @param {Position} later
   */
  changes(earlier, later) {
    const [before, now] = [earlier, later].map(visiblePiles);
    const changed = this.slots.filter(({ id }) => {
      const top = now[id].at(-1);
      return top && (top !== before[id].at(-1) || now[id].length !== before[id].length);
    });
    return changed.map(({ id }) => `${this.place(id)}: ${this.card(now[id].at(-1))}`);
  }

  /** @param {string} pile */
  #slotOf(pile) {
    return /** @type {Api.Slot} */ (this.slots.find((slot) => slot.id === pile));
  }
}

/** @param {string} name */
function translated(name) {
  return NAMES[name] ?? name;
}
