// Replays a file of records.py's games with the rules in a folder, and fails at the first answer
// that differs. It prints how many positions it compared, and the objections that it never met.

import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { games } from "../games.js";
import { refereesWords, WORDS } from "./referee.js";

const [folder, records] = process.argv.slice(2);
const engine = await import(`${folder}/engine.js`);
const { isDeadEnd } = await import(`${folder}/dead-ends.js`);
const { finishingMoves } = await import(`${folder}/finish.js`);
const { formatMove, parseMove, UnreadableMove } = await import(`${folder}/moves.js`);

const unmet = new Set(Object.keys(WORDS));
let positions = 0;

function refusal(game, rules, position, text) {
  try {
    engine.play(rules, position, parseMove(text));
    return null;
  } catch (error) {
    if (error instanceof UnreadableMove) return "unreadable";
    if (!(error instanceof engine.IllegalMove)) throw error;
    unmet.delete(error.objection.why);
    return refereesWords(error.objection, parseMove(text), game);
  }
}

function compare({ slug, deck, steps }) {
  const rules = engine.rulesOf(games[slug]);
  let [position, piles] = [engine.deal(rules, deck), {}];
  for (const { move, ...expected } of steps) {
    piles = { ...piles, ...expected.piles };
    const answers = {
      status: engine.status(rules, position),
      piles: engine.visiblePiles(position),
      legal_moves: engine.legalMoves(rules, position).map(formatMove),
      move_count: position.moveCount,
      score: position.score,
      dead_end: isDeadEnd(rules, position),
      tries: expected.tries.map(([text]) => [text, refusal(games[slug], rules, position, text)]),
      finish: expected.finish && finishingMoves(rules, position).map(formatMove),
    };
    try {
      assert.deepEqual(answers, { ...expected, piles });
    } catch (difference) {
      const line = steps.slice(0, position.moveCount).map((step) => step.move);
      console.error(`The engines differ in ${slug}\n${deck.join(" ")}\n${line.join(" ")}`);
      throw difference;
    }
    positions++;
    if (move) position = engine.play(rules, position, parseMove(move));
  }
}

for await (const line of createInterface(createReadStream(records))) compare(JSON.parse(line));
console.log(JSON.stringify({ positions, unmet: [...unmet] }));
