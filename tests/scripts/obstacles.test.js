import assert from "node:assert/strict";
import { test } from "node:test";
import { draw, tap } from "../../web/static/js/table/hand.js";
import { refusalText } from "../../web/static/js/table/refusals.js";
import { Words } from "../../web/static/js/table/words.js";
import { gripOf, stateOf, stateWith } from "./tables.js";

const said = (state) => refusalText(state.refused.objection, new Words(state.about));
const full = (count, cards) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`t${index + 1}`, cards]));

// The game, its piles, the pile that is tapped and how many cards from its end, and the answer.
const CASES = [
  [
    "hillside-steps",
    { t1: "5C", w: "2D" },
    "t1",
    1,
    "The 5 of Cups is not one above or below the 2 of Coins.",
  ],
  ["hillside-steps", { t1: "3C 5C", w: "2D" }, "t1", 2, "The 3 of Cups is still covered."],
  [
    "hillside-steps",
    { t1: "RC", w: "AD" },
    "t1",
    1,
    "The Re of Cups does not go on the Ace of Coins: in this game the ranks do not wrap round.",
  ],
  [
    "hillside-steps",
    { t1: "5C", w: "2D" },
    "w",
    1,
    "The 2 of Coins stays on the waste: play a card one above or below it.",
  ],
  ["hillside-steps", { t1: "5C", w: "2D" }, "t2", 1, "There is no card in column 2."],
  [
    "hillside-steps",
    { t1: "5C", w: "2D" },
    "s",
    1,
    "This game has only one pass through the stock.",
  ],
  ["three-hills", { t1: "5C |", t4: "9H", w: "4D" }, "t1", 1, "That card is still face down."],
  ["volcano-eleven", { t1: "3C", t2: "FD" }, "t1", 1, "The 3 of Cups is still covered."],
  [
    "volcano-eleven",
    { t1: "3C", w: "4D" },
    "t1",
    1,
    "The 3 of Cups makes 11 with any Fante, but none is free.",
  ],
  ["pyramid-thirteen", { t1: "3C", f: "KD" }, "f", 1, "A removed card is out of the game."],
  ["klondike", { t1: "2C | 9H" }, "t1", 2, "That card is still face down."],
  [
    "klondike",
    { t1: "9H", t2: "TD" },
    "t1",
    1,
    "The 9 of Hearts has nowhere to go: no 10 of the other colour ends a column.",
  ],
  [
    "klondike",
    { ...full(7, "5S"), w: "KH" },
    "w",
    1,
    "The King of Hearts goes on no other card, and no column is empty.",
  ],
  ["klondike", { t1: "9H" }, "s", 1, "The stock and the waste are both empty."],
  [
    "two-balconies",
    { t1: "7C 2D" },
    "t1",
    2,
    "The 7 of Cups and the 2 of Coins are not a run, so they cannot move together.",
  ],
  [
    "two-balconies",
    { ...full(8, "7C"), c1: "RD", c2: "RS" },
    "t1",
    1,
    "The 7 of Cups has nowhere to go: the cells are full, and no Fante can take it.",
  ],
  [
    "two-balconies",
    { ...full(8, "7C"), t1: "6S 5D", c1: "RD", c2: "RS" },
    "t1",
    2,
    "Too few cells and columns are empty to move 2 cards at once: there is room for 1.",
  ],
  ["two-balconies", { t1: "7C", fd: "AD" }, "fd", 1, "Cards never come back from a foundation."],
  [
    "spider-two",
    { t1: "9S 8H" },
    "t1",
    2,
    "The 9 of Spades and the 8 of Hearts are not a run of one suit, so they cannot move together.",
  ],
  [
    "spider-one",
    full(10, "9S"),
    "t1",
    1,
    "The 9 of Spades has nowhere to go: no 10 ends another column.",
  ],
  [
    "spider-one",
    { ...full(9, "9S"), s: "2S |" },
    "s",
    1,
    "Every column needs a card before you draw, and column 10 is empty.",
  ],
];

for (const [slug, piles, pile, length, answer] of CASES) {
  test(`a tap in ${slug}: ${answer}`, () => {
    const state = stateWith(slug, piles);
    assert.equal(said(tap(state, gripOf(state, pile, length))), answer);
  });
}

test("a wrong second card of a pair is added up", () => {
  const state = stateWith("volcano-eleven", { t16: "4C", t17: "7D", t18: "7S", t19: "2B" });
  assert.equal(
    said(tap(tap(state, gripOf(state, "t16")), gripOf(state, "t19"))),
    "The 4 of Cups and the 2 of Batons add up to 6, not 11.",
  );
});

test("the key that draws is answered in a game with no stock", () => {
  assert.equal(said(draw(stateOf("two-balconies"))), "This game has no stock.");
});
