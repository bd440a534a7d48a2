import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, IllegalMove, play, rulesOf, status } from "../../../web/static/js/rules/engine.js";
import {
  DRAW,
  formatMove,
  pair,
  parseMove,
  shift,
  UnreadableMove,
} from "../../../web/static/js/rules/moves.js";
import { deals, games } from "../games.js";

function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function codesIn({ piles }) {
  return Object.values(piles).flatMap(({ cards }) => cards.map(({ code }) => code));
}

for (const [slug, game] of Object.entries(games)) {
  test(`${slug}: a line wins, keeps every card and changes no earlier position`, () => {
    const [rules, { deck, line }] = [rulesOf(game), deals[slug][0]];
    let position = deal(rules, deck);
    for (const move of line) {
      assert.equal(status(rules, position), "playing");
      position = play(rules, frozen(position), parseMove(move));
      assert.deepEqual(codesIn(position).sort(), deck.toSorted());
    }
    assert.deepEqual([status(rules, position), position.moveCount], ["won", line.length]);
    assert.throws(() => play(rules, position, DRAW), IllegalMove);
    assert.throws(() => play(rules, position, DRAW), { objection: { why: "already_won" } });
  });
}

test("an unknown family and another game's deck are refused", () => {
  const [rules, { deck }] = [rulesOf(games.klondike), deals.klondike[0]];
  assert.throws(() => rulesOf({ ...games.klondike, family: "yukon" }), RangeError);
  assert.throws(() => deal(rules, deck.slice(1)), RangeError);
  assert.throws(() => deal(rules, ["RB", ...deck.slice(1)]), RangeError);
});

test("a move is read in any case, and written one way", () => {
  const written = [" DRAW ", "Redeal", "T1-t4:3", "t1-t4:1", "w+s", "t10+t9", "s+t28", "fh-t2"];
  assert.deepEqual(
    written.map((text) => formatMove(parseMove(text))),
    ["draw", "redeal", "t1-t4:3", "t1-t4", "s+w", "t9+t10", "t28+s", "fh-t2"],
  );
  assert.deepEqual(parseMove("t1-t4:3"), shift("t1", "t4", 3));
  assert.deepEqual(pair("w", "t3"), pair("t3", "w"));
});

test("other text is no move", () => {
  for (const text of ["", "jump", "t1", "t1-t2:0", "t1+t2:2", "f-t1", "t1-fh", "draw draw"]) {
    assert.throws(() => parseMove(text), UnreadableMove, text);
  }
});
