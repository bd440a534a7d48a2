import assert from "node:assert/strict";
import { test } from "node:test";
import { tellApart } from "../../web/static/js/namesakes.js";
import { _ } from "../../web/static/js/page.js";

test("only namesakes get a number, and nobody is their own namesake", () => {
  const players = [
    ["aaaa0000", "Anna Rossi"],
    ["bbbb0000", "anna rossi"],
    ["cccc0000", "Bruno"],
    ["cccc0000", "Bruno"],
  ];
  const nameOf = tellApart(players);
  assert.deepEqual(
    players.map(([id, name]) => nameOf(id, name)),
    ["Anna Rossi #aaaa", "anna rossi #bbbb", "Bruno", "Bruno"],
  );
});

test("a name that runs from right to left keeps to itself in a sentence", () => {
  assert.equal(_("{name}: 3", { name: "שרה" }), "\u2068שרה\u2069: 3");
  assert.equal(_("{name}: 3", { name: "Sara" }), "Sara: 3");
});
