import assert from "node:assert/strict";
import { test } from "node:test";
import { firstShown, sharedOpening } from "../../web/static/js/race/comparing.js";
import { afterWin, newRace, rivalPercent, runFor } from "../../web/static/js/solo/race.js";

const RIVAL = { player: null, assisted: false, seconds: 100, own_time: false };
const RACE = newRace({ ...RIVAL, percents: [0, 10, 30, 30, 70, 100] }, null, 0);

test("a replay goes evenly from each figure to the next, and wins when its time is up", () => {
  const after = [0, 10, 30, 50, 99.9, 500].map((seconds) => runFor(RACE, seconds));
  assert.deepEqual(after.map(rivalPercent), [0, 5, 20, 30, 99, 100]);
  assert.deepEqual(
    after.map(({ outcome }) => outcome),
    [null, null, null, null, null, "lost"],
  );
});

test("whoever finishes first has won for good", () => {
  const win = { isHere: true, hadHelp: false };
  assert.equal(runFor(afterWin(RACE, win), 500).outcome, "won");
  assert.equal(afterWin(runFor(RACE, 500), win).outcome, "lost");
  assert.equal(afterWin(RACE, { ...win, isHere: false }).outcome, "void");
});

test("side by side there is always room for one's own game", () => {
  const games = [1, 2, 3, 4].map((place) => ({ place, you: place === 4 }));
  assert.deepEqual(firstShown(games, 2), [games[0], games[3]]);
  assert.deepEqual(firstShown(games, 4), games);
});

test("games share their moves up to the first that differs in any of them", () => {
  const lines = ["a b c", "a b d", "a b"].map((line) => line.split(" "));
  assert.equal(sharedOpening(lines), 2);
  assert.equal(sharedOpening([lines[0], lines[0]]), 3);
});
