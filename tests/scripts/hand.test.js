import assert from "node:assert/strict";
import { test } from "node:test";
import { legalMoves } from "../../web/static/js/rules/engine.js";
import { formatMove } from "../../web/static/js/rules/moves.js";
import { isWon, positionOf } from "../../web/static/js/table/game.js";
import { draw, drop, hold, tap } from "../../web/static/js/table/hand.js";
import { landingOf, optionsOf } from "../../web/static/js/table/options.js";
import { refusalText } from "../../web/static/js/table/refusals.js";
import { Words } from "../../web/static/js/table/words.js";
import { games } from "./games.js";
import { gripOf, stateOf, statesOf } from "./tables.js";

const PYRAMID = "pyramid-thirteen";

/** Tap the card; then its place if it is held, or the card again while it lands elsewhere. */
function byTaps(state, move) {
  const [count, text] = [state.game.moves.length, formatMove(move)];
  const source = move.source || "s";
  let now = tap(state, gripOf(state, source, move.length));
  if (now.held) {
    return tap(now, gripOf(now, move.source ? landingOf(move, positionOf(state.game)) : "s"));
  }
  for (let tries = 0; tries < 12 && now.game.moves[count] !== text; tries++) {
    const grown = ([name, { cards }]) =>
      cards.length > state.game.trail[count].piles[name].cards.length;
    const [landed] = Object.entries(positionOf(now.game).piles).find(grown);
    now = tap(now, gripOf(now, landed, move.length));
  }
  return now;
}

for (const slug of Object.keys(games)) {
  for (const tapMoves of [true, false]) {
    test(`every legal move of ${slug} can be made by taps, with tapMoves ${tapMoves}`, () => {
      for (const state of statesOf(slug, 2, { tapMoves })) {
        for (const move of legalMoves(state.game.rules, positionOf(state.game))) {
          const { game } = byTaps(state, move);
          if (!isWon(game)) assert.deepEqual(game.moves, [...state.game.moves, formatMove(move)]);
        }
      }
    });
  }

  test(`every tap in ${slug} does something or says why not, and names no hidden card`, () => {
    const words = new Words(games[slug]);
    for (const state of [...statesOf(slug, 1)].filter((_state, moves) => moves % 4 === 0)) {
      const { piles } = positionOf(state.game);
      const seen = Object.values(piles).flatMap(({ cards, hidden }) => cards.slice(hidden));
      const grips = Object.entries(piles).flatMap(([pile, { cards }]) =>
        (cards.length ? [...cards.keys()] : [-1]).map((depth) => ({ pile, depth })),
      );
      const holding = hold(state, grips.find((grip) => optionsOf(state, grip).length) ?? null);
      for (const from of [state, holding]) {
        for (const grip of grips) {
          const { game, held, refused } = tap(from, grip);
          if (!refused) {
            assert.ok(game !== from.game || held !== from.held, JSON.stringify(grip));
            continue;
          }
          assert.match(refusalText(refused.objection, words), /^[A-Z][^.{}]+\.$/);
          assert.doesNotMatch(refusalText(refused.objection, words), /undefined| {2}|face-down/);
          for (const code of [refused.objection.card, refused.objection.other]) {
            assert.ok(!code || seen.some((card) => card.code === code));
          }
        }
      }
    }
  });

  test(`every refused drop in ${slug} is explained without notation or a hidden card`, () => {
    const state = stateOf(slug, 12);
    const words = new Words(state.about);
    const { piles } = positionOf(state.game);
    const seen = Object.values(piles).flatMap(({ cards, hidden }) => cards.slice(hidden));
    const unseen = state.about.deck.cards.filter(
      (card) => !seen.some(({ code }) => code === card.code),
    );
    const sources = Object.keys(piles).filter(
      (name) => piles[name].cards.length > piles[name].hidden,
    );
    const texts = sources.flatMap((source) =>
      Object.keys(piles).flatMap((target) => {
        const { refused, game } = drop(state, gripOf(state, source), [target]);
        if (game !== state.game) return [];
        return refusalText(refused.objection, words);
      }),
    );
    assert.ok(texts.length > 20);
    for (const text of texts) {
      assert.doesNotMatch(text, /\b[tc]\d|undefined|[{}]/);
      assert.ok(!unseen.some((card) => text.includes(card.name)), text);
    }
  });
}

function pyramidWhere(move) {
  return [...statesOf(PYRAMID, 10)].find(({ game }) =>
    legalMoves(game.rules, positionOf(game)).map(formatMove).includes(move),
  );
}

test("a stock card that pairs with the waste is not drawn by one tap", () => {
  const state = pyramidWhere("s+w");
  const holding = tap(state, gripOf(state, "s"));
  assert.equal(holding.game, state.game);
  assert.equal(tap(holding, gripOf(state, "w")).game.moves.at(-1), "s+w");
  assert.equal(tap(holding, gripOf(state, "s")).game.moves.at(-1), "draw");
});

test("a King on the stock can be drawn past by a tap, a drag or a key", () => {
  const state = pyramidWhere("s-f");
  const holding = tap(state, gripOf(state, "s"));
  const ways = [
    tap(holding, gripOf(state, "w")),
    drop(state, gripOf(state, "s"), ["w"]),
    draw(state),
  ];
  assert.deepEqual(
    ways.map(({ game }) => game.moves.at(-1)),
    ["draw", "draw", "draw"],
  );
});
