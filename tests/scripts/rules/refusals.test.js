import assert from "node:assert/strict";
import { test } from "node:test";
import { refusalText } from "../../../web/static/js/table/refusals.js";
import { WORDS } from "./referee.js";
import { Table } from "./tables.js";

const names = {
  card: (code) => ({ "7C": "7 of Cups", AS: "Ace of Swords" })[code],
  rank: (rank) => ({ 1: "Ace", 10: "Re" })[rank],
  place: (pile) => ({ t10: "column 10" })[pile],
};
const said = (table, move) => refusalText(table.refusal(move), names);

test("every objection is a whole sentence, with no notation", () => {
  const details = {
    card: "7C",
    other: "AS",
    rank: 10,
    length: 3,
    room: 2,
    passes: 3,
    sum: 8,
    total: 11,
  };
  for (const why of Object.keys(WORDS)) {
    for (const pile of why === "column_to_fill" ? ["t10"] : ["t10", "s", "w"]) {
      const text = refusalText({ why, pile, ...details }, names);
      assert.match(text, /^[A-Z][^.]+\.$/);
      assert.doesNotMatch(text, /undefined|[{}_]|\b(t10|7C|AS|s|w)\b/);
    }
  }
});

test("Spider says which column stops the draw", () => {
  const columns = Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => [`t${number}`, "9S"]),
  );
  assert.equal(
    said(Table.of("spider-one", { ...columns, s: "2S |" }), "draw"),
    "Every column needs a card before you draw, and column 10 is empty.",
  );
});

test("cards and ranks have the deck's own names, and a hidden card has none", () => {
  const alleys = Table.of("seven-alleys", { w: "7C", s: "AS |" });
  assert.equal(said(alleys, "w-t1"), "Only a Re can fill an empty column.");
  assert.equal(said(alleys, "w-f"), "The 7 of Cups must wait: its foundation needs the Ace next.");
  assert.equal(said(alleys, "s-f"), "Draw to turn the next card of the stock.");
  assert.equal(
    said(Table.of("volcano-eleven", { t1: "7C", w: "AS" }), "t1+w"),
    "The 7 of Cups and the Ace of Swords add up to 8, not 11.",
  );
});
