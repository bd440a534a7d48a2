// Tells a screen reader what has just happened on the table.

import { byId } from "../dom.js";
import { _ } from "../page.js";

/** @param {string} text */
export function say(text) {
  // A reader says nothing if the text is the same as before.
  byId("speech").textContent = byId("speech").textContent === text ? `${text}\u00a0` : text;
}

/**
 * Call this before the board is told to follow the game, since a move is put into words first.
 * @param {import("./game.js").Game} game
 * @param {import("./words.js").Words} words
 */
export function narrateMoves(game, words) {
  /** @type {string[] | null} */
  let told = null;
  game.on("shown", () => {
    const [before, { piles }, { moves }] = [told, words.board, game];
    told = moves;
    if (!before) return;
    const isOneMore =
      moves.length === before.length + 1 && before.every((move, n) => move === moves[n]);
    const what = isOneMore
      ? words.move(moves[before.length])
      : _("After move {count}", { count: moves.length });
    queueMicrotask(() => say(`${[what, ...words.changesSince(piles)].join(". ")}.`));
  });
}

/**
 * @param {import("./hand.js").Hand} hand
 * @param {import("./words.js").Words} words
 */
export function narrateHand(hand, words) {
  const cardAt = (/** @type {import("./notation.js").Grip} */ { pile, depth }) =>
    words.card(hand.board.piles[pile][depth]);
  hand.addEventListener("refused", () => say(_("That card has no move.")));
  hand.addEventListener("held", () => {
    if (!hand.held) return;
    const options = hand.movesOf(hand.held).map((move) => words.move(move.text));
    say(
      _("Holding {card}. You can: {moves}.", {
        card: cardAt(hand.held),
        moves: options.join("; "),
      }),
    );
  });
  hand.board.element.addEventListener("reached", (/** @type {any} */ event) =>
    say(cardAt(event.detail)),
  );
}
