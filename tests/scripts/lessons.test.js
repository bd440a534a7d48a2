import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isOver,
  marksOf,
  mustDrawFirst,
  noticing,
  playedOn,
  pressedOn,
} from "../../web/static/js/lessons/course.js";
import { stepsOf } from "../../web/static/js/lessons/steps.js";
import { tap } from "../../web/static/js/table/hand.js";
import { shownPiles, undo } from "../../web/static/js/table/state.js";
import { Words } from "../../web/static/js/table/words.js";
import { games } from "./games.js";
import { gripOf, stateOf, statesOf, stateWith } from "./tables.js";

function courseOf(slug, changes = {}) {
  const { about, game } = stateOf(slug);
  const words = new Words(about);
  const steps = stepsOf({ about, rules: game.rules, rank: (rank) => words.rank(rank) });
  const figures = about.deck.name === "italian" ? "due" : "done";
  return { steps, at: 0, figures, movesPast: 0, ...changes };
}

const textOf = (slug) =>
  courseOf(slug)
    .steps.map(({ text }) => text)
    .join(" ");

for (const slug of Object.keys(games)) {
  test(`a win of ${slug} goes through three or four steps, and leaves the last to be dismissed`, () => {
    let course = courseOf(slug);
    assert.ok([3, 4].includes(course.steps.length));
    assert.doesNotMatch(textOf(slug), /undefined|NaN|null|[{}]| {2}/);
    const states = [...statesOf(slug, 1)];
    for (const [moves, state] of states.slice(1).entries()) {
      // Each state of the line has its own trail, and a move is known by the position before it.
      const before = { ...state, shown: moves };
      course = playedOn(course, before, state);
      assert.ok(!isOver(course));
    }
    assert.equal(course.at, course.steps.length - 1);
    assert.equal(course.figures, "done");
    assert.ok(isOver(pressedOn(course, states.at(-1))));
  });

  test(`in ${slug}, every card that a step marks is face up and can be played`, () => {
    const course = courseOf(slug);
    for (const state of [...statesOf(slug, 1)].slice(0, 40)) {
      for (const at of course.steps.keys()) {
        const { cards, piles } = marksOf({ ...course, at }, state);
        assert.ok(piles.every((pile) => pile in shownPiles(state)));
        for (const grip of cards) {
          assert.ok(shownPiles(state)[grip.pile][grip.depth]);
          assert.equal(tap(state, grip).refused, null);
        }
      }
    }
  });
}

test("the words follow the game's parameters", () => {
  const expected = {
    "hillside-steps": /The Re and the Ace do not connect/,
    "three-hills": /The King and the Ace connect/,
    "volcano-eleven": /add up to 11\. (?!.*alone).*3 passes/,
    "pyramid-thirteen": /Jack counts 11 and the Queen 12\. The King is 13, and leaves alone/,
    "two-balconies": /Cups and Coins.*The 2 cells.*to the Re.*all 40/,
    klondike: /red on black.*turn a card.*all 52.*Only a King/,
    "klondike-three": /turn 3 cards/,
    "spider-one": /rank higher\. .*tap the highest.*Make 8/,
    "spider-two": /in any suit.*only if they are of one suit/,
  };
  for (const [slug, words] of Object.entries(expected)) assert.match(textOf(slug), words);
});

test("every card that fits is marked, and the stock when none does", () => {
  const course = courseOf("marina-golf");
  const fitting = stateWith("marina-golf", { t1: "4C", t2: "9D", t3: "6S", w: "5H", s: "2C |" });
  assert.deepEqual(marksOf(course, fitting), {
    cards: [gripOf(fitting, "t1"), gripOf(fitting, "t3")],
    piles: ["w"],
  });
  const blocked = stateWith("marina-golf", { t2: "9D", w: "5H", s: "2C |" });
  assert.deepEqual(marksOf(course, blocked), { cards: [], piles: ["s"] });
  assert.ok(mustDrawFirst(course.steps[0], blocked) && !mustDrawFirst(course.steps[0], fitting));
});

test("a step is passed by what it asks for, and not by another move or an undo", () => {
  const course = courseOf("marina-golf");
  const state = stateWith("marina-golf", { t1: "4C", t2: "9D", w: "5H", s: "2C |" });
  const [played, drawn] = ["t1", "s"].map((pile) => tap(state, gripOf(state, pile)));
  assert.equal(playedOn(course, state, played).at, 1);
  assert.equal(playedOn(course, state, drawn).at, 0);
  assert.equal(playedOn(course, played, undo(played)).at, 0);
});

test("the figures wait until one is in play or is tapped in vain, and a hidden one is neither", () => {
  const [first, second] = [0, 1].map((at) => courseOf("seven-alleys", { at }));
  const idle = stateWith("seven-alleys", { t1: "CB | 2C", t2: "FD", t3: "3S" });
  const inPlay = stateWith("seven-alleys", { t1: "7S", t2: "FD" });
  assert.equal(noticing(second, idle).figures, "due");
  assert.equal(noticing(second, tap(idle, gripOf(idle, "t1", 2))).figures, "due");
  assert.equal(noticing(first, tap(idle, gripOf(idle, "t2"))).figures, "showing");
  assert.equal(noticing(first, inPlay).figures, "due");
  const showing = noticing(second, inPlay);
  assert.deepEqual(marksOf(showing, inPlay).cards, [gripOf(inPlay, "t2")]);
  assert.equal(noticing(pressedOn(showing, inPlay), inPlay).figures, "done");
});
