import assert from "node:assert/strict";
import { test } from "node:test";
import {
  momentsOf,
  percent,
  points,
  summaryOf,
  turningPoint,
} from "../../web/static/js/review/story.js";

const WINNABLE = { winnable: true };

/** A lost game with these chances. */
function reviewOf(chances, steps = [], more = {}) {
  const costs = steps.reduce((sum, one) => sum + one.best_chance - one.chance, 0);
  const skill = steps.reduce((kept, one) => (kept * one.chance) / one.best_chance, 1);
  const luck = chances.at(-1) - chances[0] + costs;
  const move_count = chances.length - 1;
  return { chances, steps, skill, luck, move_count, won: false, winnable: "no", ...more };
}

function step(index, chance, best_chance = chance, mistake = false) {
  const best = best_chance > chance ? "t1-w" : "draw";
  return { index, move: "draw", chance, best, best_line: [best], best_chance, mistake };
}

const kinds = (review) => momentsOf(review).map(({ kind, at }) => [kind, at]);

test("only what is certain reads as none or all", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "1%", "50%", "99%", "100%"]);
  assert.deepEqual([-0.25, -0.001, 0.25].map(points), ["−25", "0", "+25"]);
});

test("a good choice that the cards punish is said to be one", () => {
  const review = reviewOf([0.6, 0], [step(0, 0.6)]);
  assert.deepEqual(kinds(review), [["unlucky", 1]]);
  assert.match(momentsOf(review)[0].text, /^A good choice, but the cards fell badly/);
  assert.equal(summaryOf(review, WINNABLE), "The choices were good, but the cards fell badly.");
});

test("a slip is not marked, and not praised", () => {
  const review = reviewOf([0.6, 0], [step(0, 0.55, 0.6)]);
  assert.deepEqual(kinds(review), [["unlucky", 1]]);
  assert.doesNotMatch(momentsOf(review)[0].text, /good choice/);
});

test("a mistake is shown before its move, is not bad luck too, and is where a review begins", () => {
  const review = reviewOf([0.8, 0.5, 0], [step(0, 0.8), step(1, 0, 0.5, true)]);
  assert.deepEqual(kinds(review), [
    ["unlucky", 1],
    ["mistake", 1],
  ]);
  assert.equal(turningPoint(review), 1);
  assert.match(summaryOf(review, WINNABLE), /^There was one mistake. With other moves/);
});

test("two estimates that disagree are no stroke of luck", () => {
  assert.deepEqual(kinds(reviewOf([0.5, 0.52], [step(0, 0.35)])), []);
  assert.deepEqual(kinds(reviewOf([0.5, 0.7], [step(0, 0.35)])), [["lucky", 1]]);
});

test("hindsight gives way to a mistake at the same move", () => {
  const lost_at = { index: 0, move: "draw", better: "t1-w", proven: true };
  assert.deepEqual(kinds(reviewOf([0.5, 0.5], [], { lost_at })), [["hindsight", 0]]);
  const both = reviewOf([0.5, 0], [step(0, 0, 0.5, true)], { lost_at });
  assert.deepEqual(kinds(both), [["mistake", 0]]);
});

test("a win reads as a win, whatever the solver could not prove", () => {
  const behind_at = { index: 0, move: "draw", better: "t1-w", proven: false };
  const more = { won: true, winnable: "yes", behind_at };
  for (const steps of [[], [step(1, 0.3, 0.6, true)]]) {
    const review = reviewOf([0.6, 0.6, 1], steps, more);
    assert.match(summaryOf(review, WINNABLE), /^A win/);
    assert.doesNotMatch(JSON.stringify(momentsOf(review)), /no way|solver/);
  }
});

test("a loss is not blamed on the cards if slips cost more, or on anyone if the deal had no win", () => {
  const slips = [step(0, 0.4, 0.45), step(1, 0.35, 0.4), step(2, 0.3, 0.35)];
  const review = reviewOf([0.45, 0.4, 0.35, 0.3], slips);
  assert.match(summaryOf(review, WINNABLE), /Small slips added up/);
  assert.match(summaryOf(review, { winnable: false }), /^This deal could not be won/);
});
