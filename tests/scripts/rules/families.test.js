// Faults that other solitaire games have had.

import assert from "node:assert/strict";
import { test } from "node:test";
import { status, visiblePiles } from "../../../web/static/js/rules/engine.js";
import { games } from "../games.js";
import { Table, words } from "./tables.js";

const slugsOf = (family) => Object.keys(games).filter((slug) => games[slug].family === family);
const columnsOf = (slug) =>
  games[slug].slots.filter(({ kind }) => kind === "tableau").map(({ id }) => id);
const filled = (slug, cards) => Object.fromEntries(columnsOf(slug).map((name) => [name, cards]));
const run = (suit, ranks = "KQJT98765432A") => [...ranks].map((rank) => rank + suit).join(" ");

test("one empty cell and one empty column move four onto a card and two into the space", () => {
  const table = Table.of("two-balconies", {
    t1: "7B 6C 5B 4C 3B",
    t2: "7S",
    t3: "FD",
    t4: "RB",
    t5: "RC",
    t6: "RD",
    t7: "RS",
    c1: "CB",
  });
  assert.deepEqual([table.refusal("t1-t2:4"), table.refusal("t1-t8:2")], [null, null]);
  assert.deepEqual(table.refusal("t1-t3:5"), { why: "no_room", room: 4, length: 5 });
  assert.deepEqual(table.refusal("t1-t8:3"), { why: "no_room", room: 2, length: 3 });
});

test("only the highest rank fills an empty Klondike column, whichever it is", () => {
  for (const slug of slugsOf("klondike")) {
    const [queen, king] = games[slug].deck.cards.slice(-2);
    for (const column of columnsOf(slug)) {
      assert.equal(Table.of(slug, { w: king.code }).refusal(`w-${column}`), null);
      assert.deepEqual(Table.of(slug, { w: queen.code }).refusal(`w-${column}`), {
        why: "empty_column_needs",
        card: queen.code,
        rank: king.rank,
      });
    }
  }
});

test("any card fills any empty FreeCell column", () => {
  for (const column of columnsOf("two-balconies")) {
    assert.ok(Table.of("two-balconies", { c1: "4B" }).offered.includes(`c1-${column}`));
  }
});

test("an empty Spider column takes any card, and stops the draw", () => {
  for (const slug of slugsOf("spider")) {
    for (const pile of columnsOf(slug)) {
      const table = Table.of(slug, {
        ...filled(slug, "9S"),
        [pile]: "",
        s: `${"2S ".repeat(10)}|`,
      });
      const others = columnsOf(slug).filter((name) => name !== pile);
      assert.deepEqual(
        table.offered,
        others.map((name) => `${name}-${pile}`),
      );
      assert.deepEqual(table.refusal("draw"), { why: "column_to_fill", pile });
    }
  }
});

test("a Spider run whose King is face down neither moves nor leaves", () => {
  const start = Table.of("spider-four", { t1: `KS | ${run("S", "QJT98765432")}`, t2: "AS" });
  const table = start.after("t2-t1");
  assert.deepEqual([table.cardsOn("t1"), table.cardsOn("f1")], [run("S"), ""]);
  assert.deepEqual(table.refusal("t1-t2:13"), { why: "too_few_cards", pile: "t1", length: 13 });
  assert.equal(table.after("t1-t2:12 t2-t1:12").cardsOn("f1"), run("S"));
});

test("a draw that finishes two runs removes both", () => {
  const table = Table.of("spider-four", {
    ...filled("spider-four", "9C"),
    t1: run("S", "KQJT98765432"),
    t10: run("H", "KQJT98765432"),
    s: `AH ${"2D ".repeat(8)} AS |`,
  }).after("draw");
  assert.deepEqual(
    words("f1 f2 t1 t10").map((name) => table.cardsOn(name)),
    [run("S"), run("H"), "", ""],
  );
  assert.equal(table.position.score, 699);
});

test("a half-covered King stays", () => {
  const table = Table.of("pyramid-thirteen", { t1: "KS", t3: "KH" });
  assert.deepEqual(table.refusal("t1-f"), { why: "covered", card: "KS" });
  assert.equal(table.after("t3-f t1-f").ask(status), "won");
});

test("no card pairs with itself or with its cover", () => {
  const table = Table.of("pyramid-thirteen", { t1: "6S", t2: "7H", w: "7C 6C" });
  assert.deepEqual(
    words("t2+t2 w+w t1+t2").map((move) => table.refusal(move).why),
    ["same_pile", "same_pile", "covered"],
  );
});

test("the last waste card is playable in the last pass", () => {
  const table = Table.of("pyramid-thirteen", { t1: "6S", w: "7C" }, { redeals: 2 });
  assert.deepEqual(table.offered, ["t1+w"]);
  assert.equal(table.after("w+t1").ask(status), "won");
});

test("which ranks are neighbours", () => {
  const fits = (slug, t1, w) => Table.of(slug, { t1, w }).offered.includes("t1-w");
  assert.ok(fits("hillside-steps", "CB", "RS"));
  assert.ok(fits("hillside-steps", "7B", "FS") && fits("hillside-steps", "FB", "7S"));
  assert.ok(!fits("hillside-steps", "AB", "RS") && !fits("hillside-steps", "RB", "AS"));
  assert.ok(fits("three-hills", "AH", "KS") && fits("three-hills", "KH", "AS"));
});

test("an empty stock with a play left is not stuck", () => {
  const table = Table.of("hillside-steps", { t1: "RB 4C", w: "5S" });
  assert.deepEqual([table.ask(status), table.after("t1-w").ask(status)], ["playing", "stuck"]);
});

test("ten rounds of a cycle score no more than one", () => {
  const cycles = ["fs-t1 t1-f", "t3-t2 t2-t3", "draw redeal", "fs-t1 fd-t1 t1-f t1-f draw redeal"];
  for (const slug of slugsOf("klondike")) {
    const red = games[slug].deck.cards.find((card) => card.red && card.suit !== "D").suit;
    const piles = { t1: "3D", t2: "6D", t3: `6${red} 5S`, fs: "AS 2S", fd: "AD", s: "7S |" };
    for (const cycle of cycles) {
      for (const score of [0, 10, 200]) {
        const table = Table.of(slug, piles, { score });
        const [once, ten] = [1, 10].map(
          (rounds) => table.after(`${cycle} `.repeat(rounds)).position,
        );
        assert.deepEqual(visiblePiles(ten), visiblePiles(table.position));
        assert.ok(ten.score <= once.score, `${slug} ${cycle}`);
      }
    }
  }
  assert.equal(
    Table.of("spider-one", { t1: "5S" }).after("t1-t2 t2-t1 ".repeat(10)).position.score,
    480,
  );
});
