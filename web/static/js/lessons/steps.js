// The steps of each family's lesson. They are worded from a game's parameters, and point at what
// the rules allow: never at what is best, so they are no help.

import { _ } from "../page.js";
import { FOUNDATION, STOCK, WASTE } from "../rules/table.js";

/** @import {Rules} from "../rules/engine.js" */
/** @import {Move} from "../rules/moves.js" */
/** @import {Position} from "../rules/table.js" */

/**
 * @typedef {object} Step
 * @property {string} text
 * @property {string[]} piles Those that it speaks of.
 * @property {(move: Move, position: Position) => boolean} [asks] The moves that do what it says.
 * @property {boolean} [isAboutPiles] They are pointed at always, and in place of any card.
 */

/** @typedef {{about: Api.Game, rules: Rules, rank: (rank: number) => string}} Subject */

/** @type {Record<string, (subject: Subject) => Step[]>} */
const FAMILIES = { golf, pairs, freecell, klondike, spider };

/**
 * The last step says how to win, and asks for nothing.
 * @param {Subject} subject
 */
export function stepsOf(subject) {
  return FAMILIES[subject.about.family](subject);
}

/**
 * @param {Subject} subject
 * @returns {Step[]}
 */
function golf({ about, rules, rank }) {
  const top = rank(rules.topRank);
  const play = { piles: [WASTE], asks: isShift };
  const chain = about.parameters.wraps
    ? _("Chain on from each card that you play, up or down. The {top} and the Ace connect.", {
        top,
      })
    : _(
        "Chain on from each card that you play, up or down. The {top} and the Ace do not connect.",
        { top },
      );
  return [
    {
      ...play,
      text: _(
        "Tap an uncovered card that is one higher or lower than the card on the waste, in any suit.",
      ),
    },
    { ...play, text: chain },
    drawing(_("When no card fits, tap the stock for a new one. You go through it only once.")),
    {
      text: _("Clear the table to win, whatever is left in the stock. Undo costs nothing."),
      piles: rules.tableau,
    },
  ];
}

/**
 * @param {Subject} subject
 * @returns {Step[]}
 */
function pairs({ about, rules, rank }) {
  const total = Number(about.parameters.total);
  const passes = Number(about.parameters.passes);
  const [low, middle, top] = [-2, -1, 0].map((down) => rank(rules.topRank + down));
  const values = { low, middle, top, lowValue: total - 2, middleValue: total - 1, total };
  const alone = {
    text: _(
      "The {low} counts {lowValue} and the {middle} {middleValue}. The {top} is {total}, and leaves alone.",
      values,
    ),
    piles: [FOUNDATION],
    asks: isRemoval,
  };
  return [
    {
      text: _(
        "Tap two uncovered cards that add up to {total}. If a card has only one partner, one tap takes both.",
        { total },
      ),
      piles: [],
      asks: (move) => move.action === "pair",
    },
    ...(rules.topRank === total ? [alone] : []),
    {
      ...drawing(
        _(
          "The top cards of the stock and the waste pair too. Tap the stock to draw: you have {passes} passes.",
          { passes },
        ),
      ),
      piles: [STOCK, WASTE],
    },
    {
      text: _("Clear the pyramid to win, right up to its top. Undo costs nothing."),
      piles: rules.tableau.slice(0, 1),
    },
  ];
}

/**
 * @param {Subject} subject
 * @returns {Step[]}
 */
function freecell(subject) {
  const { cells, foundations, deckSize } = subject.rules;
  return [
    building(subject),
    {
      text: _(
        "The {count} cells hold a card each while you dig. The more are empty, the longer the run that you can move.",
        { count: cells.length },
      ),
      piles: cells,
      isAboutPiles: true,
      asks: (move) => cells.includes(move.target),
    },
    goingHome(subject),
    {
      text: _("Bring all {count} cards home to win. Any card can fill an empty column.", {
        count: deckSize,
      }),
      piles: foundations,
    },
  ];
}

/**
 * @param {Subject} subject
 * @returns {Step[]}
 */
function klondike(subject) {
  const { about, rules, rank } = subject;
  const { turn } = about.parameters;
  const goal = { count: rules.deckSize, top: rank(rules.topRank) };
  return [
    building(subject),
    drawing(
      turn === 1
        ? _("Tap the stock to turn a card that you can play. Go through it as often as you like.")
        : _(
            "Tap the stock to turn {turn} cards, of which you can play the top one. Go through it as often as you like.",
            { turn },
          ),
    ),
    goingHome(subject),
    {
      text: _(
        "Uncover the face-down cards and bring all {count} home to win. Only a {top} can fill an empty column.",
        goal,
      ),
      piles: rules.foundations,
    },
  ];
}

/**
 * @param {Subject} subject
 * @returns {Step[]}
 */
function spider({ about, rules, rank }) {
  const hasOneSuit = new Set(about.deck.cards.map(({ suit }) => suit)).size === 1;
  const goal = { count: rules.foundations.length, top: rank(rules.topRank) };
  return [
    {
      text: hasOneSuit
        ? _("Tap a card to put it on one that is one rank higher.")
        : _("Tap a card to put it on one that is one rank higher, in any suit."),
      piles: rules.tableau,
      asks: isShift,
    },
    {
      text: hasOneSuit
        ? _("Keep building down. Cards in order move together: tap the highest of them.")
        : _("Keep building down. Cards in order move together only if they are of one suit."),
      piles: rules.tableau,
      asks: isShift,
    },
    drawing(
      _(
        "When you run out of moves, tap the stock to deal a card on every column. None may be empty.",
      ),
    ),
    {
      text: _(
        "A run of one suit from {top} to Ace leaves by itself. Make {count} of them to win.",
        goal,
      ),
      piles: rules.foundations,
    },
  ];
}

/**
 * @param {Subject} subject
 * @returns {Step}
 */
function building({ about, rules }) {
  return {
    text:
      about.deck.name === "italian"
        ? _(
            "Tap a card to put it on one a rank higher. Cups and Coins alternate with Batons and Swords.",
          )
        : _("Tap a card to put it on one a rank higher: red on black, or black on red."),
    piles: rules.tableau,
    asks: ({ target }, { piles }) =>
      rules.tableau.includes(target) && piles[target].cards.length > 0,
  };
}

/**
 * @param {Subject} subject
 * @returns {Step}
 */
function goingHome({ rules, rank }) {
  const top = rank(rules.topRank);
  return {
    text: _(
      "Tap a free Ace to send it home. Its suit then builds up there, from the 2 to the {top}.",
      { top },
    ),
    piles: rules.foundations,
    asks: isRemoval,
  };
}

/**
 * @param {string} text
 * @returns {Step}
 */
function drawing(text) {
  return { text, piles: [STOCK], isAboutPiles: true, asks: (move) => !move.source };
}

/** @param {Move} move */
function isShift(move) {
  return move.action === "shift";
}

/** @param {Move} move */
function isRemoval(move) {
  return move.action === "pair" || move.target === FOUNDATION;
}
