import assert from "node:assert/strict";
import { test } from "node:test";
import { chainEnd, chainLength } from "../../web/static/js/effects/chain.js";
import { cueOf } from "../../web/static/js/effects/cues.js";
import { poseAt, seatsFor } from "../../web/static/js/effects/pinwheel.js";
import { tuneOf } from "../../web/static/js/effects/tunes.js";
import { parseMove } from "../../web/static/js/rules/moves.js";
import { redone, restarted } from "../../web/static/js/table/game.js";
import { draw, hold } from "../../web/static/js/table/hand.js";
import { undo, withGame, withMove } from "../../web/static/js/table/state.js";
import { deals } from "./games.js";
import { stateOf, statesOf } from "./tables.js";

const GOLF = "hillside-steps";
const golfLine = deals[GOLF][0].line;

const cardsHome = ({ piles }) =>
  Object.keys(piles).reduce((sum, id) => sum + (id[0] === "f" ? piles[id].cards.length : 0), 0);
const cardsHidden = ({ piles }) =>
  Object.keys(piles).reduce((sum, id) => sum + (id[0] === "t" ? piles[id].hidden : 0), 0);

for (const slug of [GOLF, "three-hills", "pyramid-thirteen"]) {
  test(`in ${slug} a chain is the plays since the last draw`, () => {
    for (const state of statesOf(slug, 2)) {
      const { moves } = state.game;
      const drawn = moves.findLastIndex((move) => move === "draw" || move === "redeal");
      assert.equal(chainLength(state), moves.length - 1 - drawn);
      if (chainLength(state)) assert.equal(chainEnd(state), slug.startsWith("pyr") ? "f" : "w");
    }
  });
}

for (const slug of ["klondike", "two-balconies", "spider-four"]) {
  test(`in ${slug} a chain grows by sending a card home or turning one up, and else ends`, () => {
    const seen = new Set();
    for (const state of statesOf(slug, 1)) {
      if (!state.shown) continue;
      const [before, after] = state.game.trail.slice(-2);
      const gains =
        cardsHome(after) > cardsHome(before) || cardsHidden(after) < cardsHidden(before);
      const isLink = gains && state.game.moves.at(-1) !== "draw";
      assert.equal(chainLength(state), isLink ? chainLength(undo(state)) + 1 : 0);
      seen.add(isLink);
    }
    assert.equal(seen.size, 2);
  });
}

test("undoing the draw that ended a chain brings it back, and redoing ends it again", () => {
  const state = [...statesOf(GOLF, 1)].find((one) => chainLength(one) === 3);
  const back = undo(draw(state));
  const again = withGame(back, redone(back.game));
  assert.deepEqual([draw(state), back, undo(back), again].map(chainLength), [0, 3, 2, 0]);
});

test("a game that finishes by itself builds its chain as the cards are shown", () => {
  const won = stateOf("two-balconies", Number.POSITIVE_INFINITY);
  const [earlier, later] = [2, 1].map((left) => ({ ...won, shown: won.shown - left }));
  assert.deepEqual(cueOf(earlier, later, null), { name: "chain", links: chainLength(won) - 1 });
});

test("each kind of change has its cue", () => {
  const [first, second] = [1, 2].map((links) =>
    [...statesOf(GOLF, 1)].find((one) => chainLength(one) === links),
  );
  const nameOf = (before, change) => cueOf(before, change(before), null)?.name;
  const redo = (state) => withGame(state, redone(state.game));
  const refuse = (state) => ({ ...state, refused: { grip: {}, objection: null } });
  const restart = (state) => withGame(state, restarted(state.game));
  assert.equal(nameOf(undo(first), redo), "play");
  assert.equal(nameOf(undo(second), redo), "chain");
  assert.equal(nameOf(first, draw), "draw");
  assert.equal(nameOf(second, undo), "undo");
  assert.equal(nameOf(second, restart), "undo");
  assert.equal(nameOf(restart(second), undo), "undo");
  assert.equal(nameOf(refuse(first), refuse), "refusal");
  assert.equal(cueOf(first, hold(first, { pile: "t1", depth: 0 }), null), null);
});

test("a win is grander for par or better", () => {
  const before = stateOf(GOLF, golfLine.length - 1);
  const won = withMove(before, parseMove(golfLine.at(-1)));
  const pars = [null, golfLine.length - 1, golfLine.length, golfLine.length + 1];
  const names = pars.map((par) => cueOf(before, won, par).name);
  assert.deepEqual(names, ["win", "win", "par", "par"]);
});

test("a chain's pitch rises for fifteen links, and is never shrill", () => {
  const pitches = Array.from(
    { length: 60 },
    (_, more) =>
      tuneOf({ name: "chain", links: 2 + more }).find(({ voice }) => voice === "bell").hertz,
  );
  assert.ok(pitches.slice(1, 15).every((hertz, place) => hertz > pitches[place]));
  assert.equal(Math.max(...pitches), pitches[14]);
});

for (const isGrand of [false, true]) {
  test(`cards leave their piles, keep to the screen and end beyond it (par: ${isGrand})`, () => {
    const [start, reach] = [{ x: -1, y: 2, turn: 0, scale: 1.5 }, 4];
    const seats = seatsFor(40, isGrand);
    assert.equal(seats.length, 40);
    assert.equal(new Set(seats.map(({ wheel }) => wheel)).size, isGrand ? 2 : 1);
    for (const seat of seats) {
      const distance = (time) => {
        const { x, y } = poseAt(start, seat, reach, time);
        return Math.hypot(x, y);
      };
      assert.deepEqual(poseAt(start, seat, reach, 0), start);
      assert.ok([0.45, 0.5, 0.6, 0.7, 0.8].every((time) => distance(time) < 1.15));
      assert.ok(distance(1) > reach);
    }
  });
}
