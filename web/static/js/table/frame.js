// The table's page around the cards: the board, the heading and the counters.

import { connection, read } from "../api.js";
import { byId, element } from "../dom.js";
import { clockTime, levelText, whichDeal } from "../format.js";
import { _, gameNames } from "../page.js";
import { Board } from "./board.js";
import { Game } from "./game.js";
import { parseMove, STOCK } from "./notation.js";
import { narrateMoves } from "./speech.js";
import { Words } from "./words.js";

/** @param {any} deal */
export async function layTable(deal) {
  const rules = await read(`games/${deal.game}`);
  const game = new Game(deal);
  const board = new Board(byId("room"), rules.deck.name, rules.slots);
  const words = new Words(board, rules.deck.cards);
  const doubt = deal.winnable ? levelText(deal.difficulty) : _("may not be winnable");
  byId("heading").textContent = gameNames[deal.game];
  byId("subheading").textContent = [whichDeal(deal), doubt].filter(Boolean).join(" · ");
  document.title = `${gameNames[deal.game]} · Pazienza`;
  showCounter("par", deal.par);

  narrateMoves(game, words);
  game.on("moved", () => {
    showCounter("moves", game.moves.length);
    board.room.ariaBusy = game.position ? null : "true";
  });
  game.on("shown", () => {
    const { piles, score, legal_moves } = /** @type {import("./game.js").Position} */ (
      game.position
    );
    const canTurn = legal_moves.some((move) => !parseMove(move).target);
    board.show(piles);
    board.room.ariaBusy = null;
    board.outlines.get(STOCK)?.classList.toggle("spent", !canTurn);
    showCounter("score", score);
  });
  if (board.outlines.has(STOCK)) countStock(board);
  return { game, board, words };
}

/**
 * The server keeps the real time. This only shows it.
 * @param {Game} game
 * @param {string} startedAt
 */
export function runClock(game, startedAt) {
  const tick = () => {
    const elapsed = (Date.now() + connection.serverAhead - Date.parse(startedAt)) / 1000;
    if (!game.isWon) showCounter("clock", clockTime(Math.floor(elapsed)));
  };
  setInterval(tick, 500);
  tick();
}

/**
 * @param {string} id
 * @param {string | number | null} value
 */
export function showCounter(id, value) {
  byId(id).textContent = value;
  byId(id).parentElement.hidden = value === null;
}

/** @param {Board} board */
function countStock(board) {
  const badge = element("span", { class: "stock-count", "aria-hidden": "true", hidden: "" });
  board.element.append(badge);
  board.element.addEventListener("arranged", () => {
    const { x, y } = board.geometry.corner(board.slotOf(STOCK));
    badge.textContent = String(board.cardsOn(STOCK).length);
    badge.hidden = !board.cardsOn(STOCK).length;
    badge.style.translate = `${x}px ${y + board.geometry.cardHeight}px`;
  });
}
