import assert from "node:assert/strict";
import { test } from "node:test";
import { DRAW, parseMove } from "../../web/static/js/rules/moves.js";
import { knownDeadEnd } from "../../web/static/js/table/dead-ends.js";
import * as play from "../../web/static/js/table/game.js";
import { isFinishing, undo, withMove } from "../../web/static/js/table/state.js";
import { deals } from "./games.js";
import { stateOf } from "./tables.js";

const GOLF = "hillside-steps";
const { line } = deals[GOLF][0];

test("undo and redo walk along one line, and a new move ends it", () => {
  const { game } = stateOf(GOLF, 5);
  const back = play.takenBack(play.takenBack(game));
  assert.deepEqual([back.moves, back.undone], [line.slice(0, 3), line.slice(3, 5)]);
  assert.deepEqual(play.redone(play.redone(back)), game);
  assert.deepEqual(play.played(back, DRAW).undone, []);
});

test("one undo takes back a restart, with its time, and only from where it left off", () => {
  const game = { ...stateOf(GOLF, 9).game, seconds: 70 };
  const fresh = play.restarted(game);
  assert.deepEqual([fresh.moves, fresh.seconds, play.canUndo(fresh)], [[], 0, true]);
  assert.equal(play.restarted(fresh), fresh);
  assert.deepEqual(play.takenBack(fresh), game);
  const again = play.takenBack(play.played(fresh, DRAW));
  assert.deepEqual([again.moves, play.takenBack(again).moves], [[], game.moves]);
});

test("a won game comes back after a look at a better move", () => {
  const won = stateOf(GOLF, line.length).game;
  const looking = play.played(play.leapt(won, line.slice(0, 4)), DRAW);
  assert.ok(play.isWon(play.takenBack(play.takenBack(looking))));
});

test("a won game comes back from behind a later restart too", () => {
  const won = stateOf(GOLF, line.length).game;
  let game = play.played(play.restarted(play.leapt(won, line.slice(0, 4))), DRAW);
  for (let undos = 0; undos < 3; undos++) game = play.takenBack(game);
  assert.ok(play.isWon(game));
});

test("a way back that has been rewound past is forgotten", () => {
  const looking = play.leapt(stateOf(GOLF, 9).game, line.slice(0, 4));
  assert.deepEqual(play.rewound(looking, 2).leaps, []);
});

test("stored moves are followed for as long as they are legal", () => {
  assert.deepEqual(stateOf(GOLF, ["draw", "redeal", "draw"]).game.moves, ["draw"]);
});

test("a game finishes by itself with cards in the stock, and not again after an undo", () => {
  const finishes = deals.klondike.flatMap((dealt) => {
    let state = stateOf("klondike", 0, { autoFinish: true }, dealt);
    for (const move of dealt.line)
      if (!isFinishing(state)) state = withMove(state, parseMove(move));
    return state.game.trail[state.shown].piles.s.cards.length ? state : [];
  });
  assert.ok(finishes.length > 0);
  for (const state of finishes) {
    assert.ok(play.isWon(state.game));
    const back = undo(state);
    assert.equal(back.game.moves.length, state.shown);
    assert.ok(!isFinishing(withMove(back, DRAW)));
  }
});

test("nobody is told of a dead end while the stock has a card that they have not seen", () => {
  const told = deals[GOLF].flatMap((dealt) =>
    Array.from({ length: 15 }, (_, draws) => {
      const { game } = stateOf(GOLF, Array(draws).fill("draw"), {}, dealt);
      return knownDeadEnd(game) ? draws : [];
    }).flat(),
  );
  assert.deepEqual([...new Set(told)], [14]);
});
