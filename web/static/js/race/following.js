// Keeps up with a race's result. That has no last word, so a page left open asks less and less.

import { toldApart } from "../namesakes.js";
import { call } from "../server/api.js";

const LIVELY_MS = 300_000; // after a change, or after the player has come back to the page
const SLOWEST_MS = 30_000;

/**
 * @param {string} raceId
 * @param {number} pollMs While things are happening.
 * @param {(result: Api.RaceResult) => void} onChange
 * @param {typeof import("../server/api.js").retry} persist
 */
export async function followResult(raceId, pollMs, onChange, persist) {
  let [last, stirredAt, wake] = ["", 0, () => {}];
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    stirredAt = Date.now();
    wake();
  });
  for (;;) {
    const result = await persist(() => call("GET races/{race_id}/result", { race_id: raceId }));
    if (JSON.stringify(result) !== last) {
      [last, stirredAt] = [JSON.stringify(result), Date.now()];
      onChange({ ...result, racers: toldApart(result.racers) });
    }
    const wait = Math.min(SLOWEST_MS, pollMs * Math.max(1, (Date.now() - stirredAt) / LIVELY_MS));
    await new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(() => document.hidden || resolve(null), wait);
    });
  }
}
