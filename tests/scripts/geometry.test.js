import assert from "node:assert/strict";
import { test } from "node:test";

import { Geometry } from "../../web/static/js/table/geometry.js";
import { shownPiles } from "../../web/static/js/table/state.js";
import { games } from "./games.js";
import { stateOf } from "./tables.js";

const UPRIGHT = [382, 588];
const SIDEWAYS = [712, 378];
const LAPTOP = [1282, 585];
const SLACK = 1e-6;
const USUAL = { leftHanded: false, largeIndexes: false };
const LEFT = { ...USUAL, leftHanded: true };
const LARGE = { ...USUAL, largeIndexes: true };
const MANNERS = [USUAL, LEFT, LARGE, { leftHanded: true, largeIndexes: true }];
// The rooms of phones of 320 by 568, 360 by 640 and 390 by 720, and of two on their sides.
const PHONES = [[312, 445], [352, 515], UPRIGHT, [610, 348], SIDEWAYS];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const slot = (id, kind, x, y, fan = "none") => ({ id, kind, x, y, fan });
const columns = (count, y) => times(count, (x) => slot(`t${x + 1}`, "tableau", x, y, "down"));
const homes = (count, first) => times(count, (n) => slot(`f${n}`, "foundation", first + n, 0));
const hand = (x, y, fan) => [slot("s", "stock", x, y), slot("w", "waste", x + 1, y, fan)];
const peaks = (rows) =>
  rows.flatMap((row, depth) => row.map((x) => slot(`t${depth}-${x}`, "tableau", x, depth / 2)));
const pyramid = (rows) => times(rows, (row) => times(row + 1, (n) => (rows - row - 1) / 2 + n));
const hills = [[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], times(9, (n) => n + 0.5), times(10, (n) => n)];
const cells = times(2, (x) => slot(`c${x}`, "cell", x, 0));

// Each kind of table, with its number of cards and its longest column.
const TABLES = {
  golf: { slots: [...columns(7, 0), ...hand(2.5, 2.45)], cards: 52, longest: 5 },
  pyramid: {
    slots: [...peaks(pyramid(6)), ...hand(2, 3.75), slot("f", "foundation", 5, 0)],
    cards: 40,
  },
  hills: { slots: [...peaks(hills), ...hand(4, 2.75)], cards: 52 },
  cells: { slots: [...columns(8, 1.25), ...homes(4, 4), ...cells], cards: 40, longest: 14 },
  klondike: {
    slots: [...columns(7, 1.25), ...homes(4, 3), ...hand(0, 0, "right")],
    cards: 52,
    longest: 19,
  },
  spider: {
    slots: [...columns(10, 1.25), ...homes(8, 2), slot("s", "stock", 0, 0)],
    cards: 104,
    longest: 70,
  },
};

const column = (down, up) => [...times(down, () => null), ...times(up, (n) => `7${"SH"[n % 2]}`)];

/** The cards that are not in the piles given lie in the table's last pile. */
function position({ slots, cards }, given = {}) {
  const piles = { ...Object.fromEntries(slots.map(({ id }) => [id, []])), ...given };
  const dealt = Object.values(piles).flat().length;
  piles[slots.at(-1).id].push(...column(0, Math.max(0, cards - dealt)));
  return piles;
}

const fitted = (table, room, given) =>
  new Geometry(table.slots, ...room).fitting(position(table, given));

function seeded(seed) {
  let state = seed;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}

function* randomTables(table, count) {
  const between = seeded(12);
  for (let round = 0; round < count; round++) {
    const room = [between(300, 2000), between(280, 1300)];
    const fanned = table.slots.filter(({ fan }) => fan === "down");
    const given = Object.fromEntries(fanned.map(({ id }) => [id, column(0, between(0, 3))]));
    if (fanned.length) {
      const length = between(1, table.longest);
      const down = between(0, Math.min(6, length - 1));
      given[fanned[between(0, fanned.length - 1)].id] = column(down, length - down);
    }
    const piles = position(table, given);
    const manner = MANNERS[round % MANNERS.length];
    yield { room, piles, geometry: new Geometry(table.slots, ...room, manner).fitting(piles) };
  }
}

function boxOf(geometry, slot, pile = []) {
  const places = geometry.places(slot, pile);
  const first = places[0] ?? geometry.corner(slot);
  const last = places.at(-1) ?? first;
  return { ...first, right: last.x + geometry.cardWidth, bottom: last.y + geometry.cardHeight };
}

const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.x, other.x) > SLACK &&
  Math.min(one.bottom, other.bottom) - Math.max(one.y, other.y) > SLACK;

function steps(geometry, table, pile) {
  const places = geometry.places(table.slots[0], pile);
  return places.slice(1).map(({ y }, depth) => (y - places[depth].y) / geometry.cardHeight);
}

for (const [name, table] of Object.entries(TABLES)) {
  test(`${name}: every card is in the room, and no pile lies on one of another sort`, () => {
    const isHeap = ({ kind, fan }) =>
      kind === "tableau" ? fan === "none" : kind === "foundation" && name === "spider";
    for (const { room, piles, geometry } of randomTables(table, 400)) {
      const boxes = table.slots.map((slot) => boxOf(geometry, slot, piles[slot.id]));
      for (const [index, box] of boxes.entries()) {
        const one = table.slots[index];
        assert.ok(box.x > -SLACK && box.y > -SLACK, `${one.id} in ${room}`);
        assert.ok(box.right < room[0] + SLACK && box.bottom < room[1] + SLACK, `${room}`);
        for (const [earlier, other] of table.slots.slice(0, index).entries()) {
          if (isHeap(one) && isHeap(other)) continue;
          assert.ok(!overlap(box, boxes[earlier]), `${one.id} on ${other.id} in ${room}`);
        }
      }
    }
  });
}

test("columns keep their reading order, and show the index of every face-up card", () => {
  for (const table of Object.values(TABLES).filter(({ longest }) => longest)) {
    const fanned = table.slots.filter(({ fan }) => fan === "down");
    for (const { piles, geometry } of randomTables(table, 200)) {
      const corners = fanned.map((slot) => geometry.corner(slot));
      assert.deepEqual(
        corners,
        corners.toSorted((one, other) => one.y - other.y || one.x - other.x),
      );
      for (const slot of fanned) {
        const shown = geometry.places(slot, piles[slot.id]).filter((_, n) => piles[slot.id][n]);
        const index = (geometry.manner.largeIndexes ? 40 / 140 : 28 / 140) * geometry.cardHeight;
        assert.ok(shown.slice(1).every(({ y }, n) => y - shown[n].y > index));
      }
    }
  }
});

test("in a peak, a card touches just those of the next row that cover it", () => {
  for (const table of [TABLES.pyramid, TABLES.hills]) {
    const tableau = table.slots.filter(({ kind }) => kind === "tableau");
    for (const { geometry } of randomTables(table, 200)) {
      for (const back of tableau) {
        const next = tableau.filter(({ y }) => y === back.y + 0.5);
        assert.deepEqual(
          next.filter((front) => overlap(boxOf(geometry, back), boxOf(geometry, front))),
          next.filter(({ x }) => Math.abs(x - back.x) < 1),
        );
      }
    }
  }
});

test("a column closes its face-down cards, then its runs, and only then do cards shrink", () => {
  const table = TABLES.spider;
  const run = [..."KQJT98765432"].map((rank) => `${rank}S`);
  const full = fitted(table, LAPTOP);
  const near = (values, wanted) => values.every((value) => Math.abs(value - wanted) < SLACK);

  const loose = steps(full, table, [...column(5, 2), ...run]);
  assert.ok(near(loose.slice(0, 5), 0.04) && loose[5] > 0.21 && near(loose.slice(5), loose[5]));

  const t1 = [...column(5, 6), ...run];
  const tight = steps(full, table, t1);
  assert.equal(full.fitting(position(table, { t1 })), full);
  assert.ok(near(tight.slice(5, 12), 0.21), "the run's first card still shows");
  assert.ok(tight.slice(12).every((step) => step >= 0.15 && step < 0.2));

  assert.ok(full.fitting(position(table, { t1: column(5, 18) })).cardWidth < full.cardWidth);
});

test("cards change size seldom, never to and fro, and are whole again on a short table", () => {
  const table = TABLES.spider;
  const withColumn = (up) => position(table, { t1: column(5, up) });
  for (const room of [SIDEWAYS, LAPTOP]) {
    const full = fitted(table, room);
    const widths = new Set();
    let geometry = full;
    for (let up = 2; up <= 25; up++) {
      geometry = geometry.fitting(withColumn(up));
      assert.equal(geometry.fitting(withColumn(up - 1)), geometry);
      widths.add(geometry.cardWidth);
    }
    assert.ok(widths.size > 1 && widths.size <= 5);
    assert.equal(geometry.fitting(withColumn(1)).cardWidth, full.cardWidth);
  }
});

test("on a wide screen, columns have the whole height", () => {
  for (const table of [TABLES.cells, TABLES.klondike, TABLES.spider]) {
    for (const room of [SIDEWAYS, LAPTOP]) {
      assert.ok(fitted(table, room).corner(table.slots[0]).y < 1);
    }
  }
});

test("on an upright phone, wide tables are reshaped and the stock is near the bottom", () => {
  assert.ok(fitted(TABLES.hills, UPRIGHT).cardWidth > (1.3 * UPRIGHT[0]) / 10);
  assert.ok(fitted(TABLES.cells, UPRIGHT).cardWidth > (1.3 * UPRIGHT[0]) / 8);
  for (const table of Object.values(TABLES)) {
    for (const stock of table.slots.filter(({ kind }) => kind === "stock")) {
      assert.ok(fitted(table, UPRIGHT).corner(stock).y > (2 * UPRIGHT[1]) / 3);
    }
  }
});

test("a room with no size, as on a hidden page, still gives every card a place", () => {
  const t1 = column(5, 30);
  const places = fitted(TABLES.spider, [0, 0], { t1 }).places(TABLES.spider.slots[0], t1);
  assert.equal(places.filter(({ x, y }) => Number.isFinite(x + y)).length, t1.length);
});

/** Each real game on each phone, as it is dealt and some way on. */
function* phoneTables() {
  for (const [slug, { slots }] of Object.entries(games)) {
    for (const piles of [0, 12, 24].map((moves) => shownPiles(stateOf(slug, moves)))) {
      for (const room of PHONES) {
        const laid = (manner) => new Geometry(slots, ...room, manner).fitting(piles);
        yield { name: `${slug} in ${room}`, slots, piles, room, laid };
      }
    }
  }
}

test("every game fits every phone in every manner, and large indexes are larger", () => {
  for (const { name, slots, piles, room, laid } of phoneTables()) {
    for (const geometry of MANNERS.map(laid)) {
      for (const box of slots.map((slot) => boxOf(geometry, slot, piles[slot.id]))) {
        const margins = [box.x, box.y, room[0] - box.right, room[1] - box.bottom];
        assert.ok(Math.min(...margins) > -SLACK, name);
      }
    }
    // They are printed half as large again, on cards that may have had to shrink.
    const gain = (1.5 * laid(LARGE).cardWidth) / laid(USUAL).cardWidth;
    assert.ok(gain > 1.2, `${name}: ${gain}`);
  }
});

test("for the left hand, the tableau keeps its order and all else is mirrored", () => {
  for (const { name, slots, piles, room, laid } of phoneTables()) {
    const [usual, left] = [laid(USUAL), laid(LEFT)];
    const isTableau = ({ kind }) => kind === "tableau";
    assert.deepEqual(left.readingOrder().filter(isTableau), slots.filter(isTableau), name);
    for (const slot of slots.filter((one) => !isTableau(one))) {
      const [one, other] = [usual, left].map((geometry) => boxOf(geometry, slot, piles[slot.id]));
      assert.ok(Math.abs(one.x + other.right - room[0]) < SLACK && one.y === other.y, name);
      assert.ok(other.right - other.x > left.cardWidth - SLACK, "a fan still opens to the right");
    }
  }
});
