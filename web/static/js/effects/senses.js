// Answers a change of the table with a sound and a buzz, where the player wants them.

import { canBuzz, preferences } from "../device/preferences.js";
import { isFinishing } from "../table/state.js";
import { cueOf } from "./cues.js";
import { hush, sound, wake } from "./sound.js";

/** @import {State} from "../table/state.js" */

/** @type {Partial<Record<import("./cues.js").Cue["name"], number[]>>} Milliseconds on and off. */
const BUZZES = {
  play: [8],
  chain: [14],
  refusal: [25, 60, 25],
  win: [30, 100, 30, 100, 90],
  par: [30, 100, 30, 100, 30, 100, 200],
};

export function mount() {
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, wake, true);
}

/**
 * @param {State} before
 * @param {State} state
 * @param {number | null} par
 */
export function respond(before, state, par) {
  const cue = cueOf(before, state, par);
  if (!cue || document.hidden) return;
  if (preferences.sound) sound(cue);
  // The moves of an automatic finish would run together into a drone.
  const isOfFinish = isFinishing(before) && isFinishing(state);
  const pattern = BUZZES[cue.name];
  if (pattern && !isOfFinish && preferences.buzz && canBuzz()) navigator.vibrate(pattern);
}

/** The mute has been pressed. Sound that comes back says so. */
export function followMute() {
  if (preferences.sound) sound({ name: "play" });
  else hush();
}
