import assert from "node:assert/strict";
import { test } from "node:test";
import { estimate } from "../../web/static/js/achievements/estimate.js";

const DATE = "2027-03-10";
const PLAIN = { game: "a", move_count: 41, par: 40, date: null, number: null, isFirst: true };
const DAILY = { date: DATE, on_time: true };
const STREAKS = { current: 5, calendar: [{ date: DATE, crown: true }] };

const CASES = [
  ["wins", [{}, { assisted: true }], [{ isFirst: false }]],
  ["crowns", [DAILY], [{}, { ...DAILY, isFirst: false }]],
  ["par", [{ move_count: 40, isFirst: false }], [{}, { move_count: 40, assisted: true }]],
  ["under_par", [{ beatSolver: true }], [{}, { beatSolver: true, assisted: true }]],
  ["hard", [{ isHard: true }], [{}, { isHard: true, assisted: true }]],
  ["numbered", [{ number: 3 }], [{}]],
  ["archive", [{ date: DATE, on_time: false }], [{}, DAILY]],
  ["a kind from a later release", [], [{}]],
];

function after(achievement, ...wins) {
  const whole = wins.map((win) => ({ ...PLAIN, ...win }));
  return estimate({ progress: 2, games: null, ...achievement }, whole, STREAKS);
}

for (const [kind, counting, others] of CASES) {
  test(`what adds to ${kind}`, () => {
    for (const win of counting) assert.equal(after({ kind }, win), 3);
    for (const win of others) assert.equal(after({ kind }, win), 2);
  });
}

test("a game that is missing adds once", () => {
  const wins = [{ game: "a" }, { game: "b" }, { game: "b" }];
  assert.equal(after({ kind: "games", games: ["b", "c"] }, ...wins), 3);
});

test("a streak is the current one", () => {
  assert.equal(after({ kind: "streak" }), 5);
});
