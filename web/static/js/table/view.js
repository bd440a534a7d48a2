// Brings the cards, the marks on them and the counters into line with a state.

import { keptGame } from "../device/games.js";
import { byId, element, within } from "../dom.js";
import { levelText, whichDeal } from "../format.js";
import { _, gameNames, siteName } from "../page.js";
import { STOCK } from "../rules/table.js";
import { landingOf, optionsOf, turnOfStock } from "./options.js";
import { shownPiles, shownPosition } from "./state.js";

/** @import {Board} from "./board.js" */
/** @import {Grip, State} from "./state.js" */

/** @param {Api.Deal} deal */
export function showHeading(deal) {
  const isHopeless = deal.winnable === false && keptGame(deal.id).isToldHopeless;
  const warning = isHopeless ? _("cannot be won") : _("may not be winnable");
  const doubt = deal.winnable ? levelText(deal.difficulty) : warning;
  byId("heading").textContent = gameNames[deal.game];
  byId("subheading").textContent = [whichDeal(deal), doubt].filter(Boolean).join(" · ");
  document.title = `${gameNames[deal.game]} · ${siteName}`;
  showCounter("par", deal.par);
}

/**
 * @param {Board} board
 * @param {State | null} before
 * @param {State} state
 */
export function showState(board, before, state) {
  if (!before || shownPosition(before) !== shownPosition(state)) showPosition(board, state);
  if (before?.held !== state.held) showHeld(board, state);
  if (before?.hinted !== state.hinted) showHint(board, state);
  if (before?.refused !== state.refused) {
    const grip = state.refused?.grip;
    board.mark("refused", grip ? [...elementsOf(board, grip), board.topOf(grip.pile)] : []);
  }
}

/**
 * @param {string} id
 * @param {string | number | null} value
 */
export function showCounter(id, value) {
  byId(id).textContent = String(value ?? "");
  byId(id).parentElement?.toggleAttribute("hidden", value === null);
}

/**
 * @param {Board} board
 * @param {Grip} grip
 */
export function elementsOf(board, { pile, depth }) {
  return board
    .cardsOn(pile)
    .slice(depth)
    .map((card) => card.element);
}

/**
 * The cards that a move takes, and where they land.
 * @param {Board} board
 * @param {import("../rules/table.js").Position} position The one that the board shows.
 * @param {import("../rules/moves.js").Move} move
 */
export function elementsOfMove(board, position, move) {
  if (!move.source) return [board.topOf(STOCK)];
  const depth = position.piles[move.source].cards.length - move.length;
  const moving = elementsOf(board, { pile: move.source, depth });
  return [...moving, board.topOf(landingOf(move, position))];
}

/**
 * @param {Board} board
 * @param {State} state
 */
function showPosition(board, state) {
  board.show(shownPiles(state));
  board.outlines.get(STOCK)?.classList.toggle("spent", Boolean(turnOfStock(state).objection));
  showCounter("moves", state.shown);
  showCounter("score", shownPosition(state).score);
}

/**
 * @param {Board} board
 * @param {State} state
 */
function showHeld(board, state) {
  const options = state.held ? optionsOf(state, state.held) : [];
  const targets = options.map(({ landing }) => board.topOf(landing));
  board.mark("held", state.held ? elementsOf(board, state.held) : []);
  board.mark("target", targets);
}

/**
 * @param {Board} board
 * @param {State} state
 */
function showHint(board, state) {
  const { hinted } = state;
  board.mark("hinted", hinted ? elementsOfMove(board, shownPosition(state), hinted) : []);
}

/**
 * A card where the table would be, without the tools that would have nothing to play.
 * @param {string} title
 * @param {string} text
 * @param {import("../dom.js").Child[]} ways
 */
export function showCard(title, text, ...ways) {
  const heading = element("h2", { tabindex: -1 }, title);
  const actions = element("p", { class: "actions" }, ...ways);
  within(document, ".tools").hidden = true;
  byId("room").append(
    element("section", { class: "unplayed" }, heading, element("p", {}, text), actions),
  );
  heading.focus();
}
