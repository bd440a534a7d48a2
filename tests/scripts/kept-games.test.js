import assert from "node:assert/strict";
import { test } from "node:test";
import { keptGame, reconciled } from "../../web/static/js/device/games.js";
import { remember } from "../../web/static/js/device/storage.js";

function outcome(ours, theirs, version) {
  const here = { ...keptGame("new"), version: 3, ...ours, moves: [...ours.moves] };
  const there = { moves: [...theirs], version, assisted: false, started_at: null };
  const { moves, isSaved, rival, version: seen } = reconciled(here, there);
  if (rival) return "asks";
  assert.equal(seen, version);
  return `${moves.join("")} ${isSaved ? "saved" : "to send"}`;
}

// Each letter stands for a move.
const CASES = [
  ["both have the same", { moves: "ab", isSaved: false }, "ab", 4, "ab saved"],
  ["only this device has moved", { moves: "a", isSaved: false }, "ab", 3, "a to send"],
  ["only the other has moved", { moves: "ab", isSaved: true }, "x", 4, "x saved"],
  ["both have moved", { moves: "abc", isSaved: false }, "abx", 4, "asks"],
  ["this one undid what the other went on from", { moves: "a", isSaved: false }, "abc", 4, "asks"],
  [
    "this one has gone further the same way",
    { moves: "abc", isSaved: false },
    "ab",
    4,
    "abc to send",
  ],
  [
    "the news is a save whose answer was lost",
    { moves: "a", isSaved: false, sent: "a b" },
    "ab",
    4,
    "a to send",
  ],
  [
    "the other went on from a save whose answer was lost",
    { moves: "ab", isSaved: false, sent: "a b" },
    "abc",
    5,
    "abc saved",
  ],
  ["the server has gone back to a backup", { moves: "abc", isSaved: true }, "a", 1, "abc to send"],
];

for (const [name, ours, theirs, version, wanted] of CASES) {
  test(name, () => assert.equal(outcome(ours, theirs, version), wanted));
}

test("a game that the first release stored is an unsaved one", () => {
  remember("game:old", { moves: ["draw"], version: 2, sent: "" });
  const { moves, version, isSaved, leaps } = keptGame("old");
  assert.deepEqual([moves, version, isSaved, leaps], [["draw"], 2, false, []]);
  assert.ok(keptGame("never begun").isSaved);
});
