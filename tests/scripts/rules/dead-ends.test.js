import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { isDeadEnd } from "../../../web/static/js/rules/dead-ends.js";
import { status } from "../../../web/static/js/rules/engine.js";
import { games } from "../games.js";
import { Table } from "./tables.js";

function shuffled(slug, seed) {
  const key = (index) => createHash("sha256").update(`${slug}:${seed}:${index}`).digest();
  const keyed = games[slug].deck.cards.map(({ code }, index) => ({ code, key: key(index) }));
  return keyed.sort((one, other) => one.key.compare(other.key)).map(({ code }) => code);
}

for (const [slug, seed, moves, last] of [
  ["klondike-three", 185, "", "t4-t3"],
  ["seven-alleys", 15, "t2-t5 draw draw w-t7 t2-t7 t4-t2 draw w-t6 draw draw draw", "w-t2"],
]) {
  test(`${slug} ${seed} only goes round after ${last}`, () => {
    const before = Table.dealt(slug, shuffled(slug, seed)).after(moves);
    const end = before.after(last);
    assert.deepEqual(
      [before.ask(isDeadEnd), end.ask(isDeadEnd), end.ask(status)],
      [false, true, "playing"],
    );
  });
}

test("a card that comes back from its foundation is progress only if it frees another", () => {
  const piles = { t1: "RD | 4D", fs: "AS 2S 3S" };
  assert.equal(Table.of("seven-alleys", piles).ask(isDeadEnd), true);
  assert.equal(Table.of("seven-alleys", { ...piles, t2: "5B | 2C" }).ask(isDeadEnd), false);
});

test("the last pass buries the waste", () => {
  const piles = { t1: "6S", s: "2D", w: "7C 3C" };
  const answers = [1, 2].map((redeals) =>
    Table.of("pyramid-thirteen", piles, { redeals }).ask(isDeadEnd),
  );
  assert.deepEqual(answers, [false, true]);
});
