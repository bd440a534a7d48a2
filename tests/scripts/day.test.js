import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { dayOf, isPlayedElsewhere, nextDaily } from "../../web/static/js/device/day.js";
import { keepDeal } from "../../web/static/js/device/deals.js";
import { amendGame } from "../../web/static/js/device/games.js";
import { amendStanding, keptStanding } from "../../web/static/js/device/standing.js";
import { namesOf, remember } from "../../web/static/js/device/storage.js";
import { dailyGames } from "../../web/static/js/page.js";
import { dayText } from "../../web/static/js/sharing-day.js";

const [OPEN, CLOSED] = ["2999-03-10", "2001-03-10"];
// A day of four games, from the hardest to the gentlest.
const DEALS = {
  a: { difficulty: "hard", quick_wins: 0.9, chance: 1 },
  b: { difficulty: "easy", quick_wins: 0.3, chance: 0.8 },
  c: { difficulty: "easy", quick_wins: 0.3, chance: 0.9 },
  d: { difficulty: "easy", quick_wins: 0.4, chance: 0.1 },
};
dailyGames.push(...Object.keys(DEALS));

function deal(date) {
  for (const [game, facts] of Object.entries(DEALS)) {
    keepDeal({ id: game, game, date, par: 2, ...facts });
  }
}

function credit(games, current = 1) {
  const calendar = [{ date: OPEN, state: "won", games }];
  amendStanding({ streaks: { ...keptStanding().streaks, current, calendar } });
}

const winHere = (id, line = "x x", more = {}) => amendGame(id, { win: { line }, ...more });
const next = () => nextDaily(dayOf(OPEN))?.deal.id;
const shared = (date = OPEN) => dayText(dayOf(date), "site").split("\n");

beforeEach(() => {
  for (const id of namesOf("game")) remember(`game:${id}`, null);
  remember("standing", null);
  deal(OPEN);
});

test("the gentlest comes first: by difficulty, a beginner's wins, and then chance", () => {
  const order = [];
  for (let id = next(); id; id = next()) {
    order.push(id);
    winHere(id);
  }
  assert.deepEqual(order, ["d", "c", "b", "a"]);
});

test("a begun game goes before it, unless it was restarted", () => {
  amendStanding({ unfinished: [{ deal: "b", version: 2 }] });
  assert.equal(next(), "b");
  amendGame("a", { moves: ["x"], playedAt: 5 });
  assert.equal(next(), "a");
  amendGame("a", { moves: [] });
  amendGame("b", { moves: [], version: 2 });
  assert.equal(next(), "d");
});

test("wins that wait count, and the first of them adds to the streak that is shared", () => {
  credit([], 4);
  winHere("a");
  winHere("b", "x x x");
  winHere("c", "x", { isAssisted: true });
  amendGame("d", { win: { line: "x", refusal: "No." } });
  assert.deepEqual(shared(), [
    "Pazienza · March 10 · 3/4",
    "🟩🟨🟦⬜",
    "🔥 5 days in a row",
    "site",
  ]);
  credit(["a"], 5);
  assert.equal(shared()[2], "🔥 5 days in a row");
});

test("wins that wait are crowned only until the deadline", () => {
  for (const id of dailyGames) winHere(id);
  assert.equal(shared()[0], "Pazienza · March 10 · 4/4 👑");
  deal(CLOSED);
  assert.deepEqual(shared(CLOSED), ["Pazienza · March 10 · 4/4", "🟩🟩🟩🟩", "site"]);
});

test("of a win here and one elsewhere, the better is shared", () => {
  credit(["a", "b"]);
  assert.equal(isPlayedElsewhere(keptStanding().streaks, OPEN), true);
  const line = { won: true, on_time: true, par: 2, move_count: 3, assisted: false };
  const games = ["a", "b"].map((game) => ({ game, ...line }));
  amendStanding({ day: { date: OPEN, games } });
  winHere("a");
  winHere("b", "x", { isAssisted: true });
  assert.equal(shared()[1], "🟩🟨⬜⬜");
});
