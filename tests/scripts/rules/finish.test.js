import assert from "node:assert/strict";
import { test } from "node:test";
import { status } from "../../../web/static/js/rules/engine.js";
import { finishingMoves } from "../../../web/static/js/rules/finish.js";
import { formatMove } from "../../../web/static/js/rules/moves.js";
import { deals, games } from "../games.js";
import { Table } from "./tables.js";

const finish = (table) => table.ask(finishingMoves).map(formatMove).join(" ");
const isAllFaceUp = ({ position }) =>
  Object.entries(position.piles).every(([name, { hidden }]) => name === "s" || !hidden);

/** A Klondike table on which the cards that are not written are at home. */
function ending(slug, piles, more) {
  const written = Object.values(piles).join(" ").split(" ");
  const home = {};
  for (const { code, suit } of games[slug].deck.cards.filter(
    ({ code }) => !written.includes(code),
  )) {
    const name = `f${suit.toLowerCase()}`;
    home[name] = `${home[name] ?? ""} ${code}`;
  }
  return Table.of(slug, { ...home, ...piles }, more);
}

/** Each table on the way through a numbered deal's line, short of the win. */
function* tablesOf(slug, { deck, line }) {
  let table = Table.dealt(slug, deck);
  for (const move of line) {
    yield table;
    table = table.after(move);
  }
}

test("Klondike finishes through the stock once every column is face up", () => {
  assert.equal(
    finish(ending("klondike", { t1: "KS QH", s: "KH JH |" })),
    "draw w-f t1-f t1-f draw w-f",
  );
  assert.equal(finish(ending("klondike", { t1: "KS | QH", s: "KH JH |" })), "");
});

test("a waste card goes to a column when nothing else would reach the one under it", () => {
  assert.equal(finish(ending("klondike-three", { s: "KH JH QH |" })), "draw w-t1 w-f w-f t1-f");
});

test("or when that saves a pass, but not when the waste unwinds by itself", () => {
  assert.equal(finish(ending("klondike", { w: "QH KH" })), "w-t1 w-f t1-f");
  assert.equal(finish(ending("klondike", { s: "QH KH |" }, { redeals: 1 })), "draw draw w-f w-f");
});

test("a turn-three stock that only goes round has no finish", () => {
  assert.equal(finish(ending("klondike-three", { t1: "KH", s: "QH TH JH |" })), "");
});

test("no move depends on a card that has not been seen", () => {
  const starts = ["QH JH KH |", "JH QH KH |"].map((s) =>
    finish(ending("klondike", { s })).split(" ").slice(0, 3),
  );
  assert.deepEqual(starts, [
    ["draw", "w-t1", "draw"],
    ["draw", "w-t1", "draw"],
  ]);
});

test("the other families finish when only foundation moves are left", () => {
  assert.equal(finish(ending("two-balconies", { t1: "RB CC", c1: "RC" })), "t1-f t1-f c1-f");
  assert.equal(finish(ending("two-balconies", { t1: "CC RC" })), "");
  assert.equal(finish(Table.of("pyramid-thirteen", { t1: "KS", t2: "KH" })), "t2-f t1-f");
  assert.equal(finish(Table.of("marina-golf", { t1: "4C", w: "5S" })), "");
});

for (const slug of ["seven-alleys", "klondike", "klondike-three"]) {
  test(`${slug}: a finish wins, with few more moves than the solver's line`, () => {
    const wasted = [];
    for (const deal of deals[slug]) {
      for (const table of tablesOf(slug, deal)) {
        const moves = finish(table);
        if (slug !== "klondike-three") assert.equal(Boolean(moves), isAllFaceUp(table));
        if (!moves) continue;
        const end = table.after(moves);
        assert.equal(end.ask(status), "won");
        wasted.push(end.position.moveCount - deal.line.length);
      }
    }
    assert.ok(wasted.length > 300);
    assert.ok(wasted.reduce((sum, count) => sum + count) < 2 * wasted.length);
  });
}
