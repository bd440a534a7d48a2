// The notes of each cue. All of it is pure.

/** @import {Cue} from "./cues.js" */

/**
 * @typedef {object} Note
 * @property {"rustle" | "knock" | "bell"} voice
 * @property {number} hertz
 * @property {number} at Seconds after the cue.
 * @property {number} lasts
 * @property {number} loudness Up to 1.
 */

const TONIC_HERTZ = 392;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const OCTAVE = MAJOR_SCALE.length;
const LINKS_TO_A_FLOURISH = 5;

/** @type {Note[]} */
const CARD_LANDS = [
  { voice: "rustle", hertz: 1900, at: 0, lasts: 0.06, loudness: 0.7 },
  { voice: "knock", hertz: 210, at: 0.02, lasts: 0.07, loudness: 0.5 },
];

/** @type {Record<Cue["name"], (links: number) => Note[]>} */
const TUNES = {
  play: () => CARD_LANDS,
  draw: () => [{ voice: "rustle", hertz: 3200, at: 0, lasts: 0.13, loudness: 0.6 }],
  undo: () => [
    { voice: "rustle", hertz: 1200, at: 0, lasts: 0.12, loudness: 0.6 },
    { voice: "knock", hertz: 440, at: 0, lasts: 0.12, loudness: 0.3 },
  ],
  refusal: () => [
    { voice: "knock", hertz: 260, at: 0, lasts: 0.08, loudness: 0.6 },
    { voice: "knock", hertz: 220, at: 0.1, lasts: 0.1, loudness: 0.6 },
  ],
  chain: (links) => {
    const degree = degreeOf(links);
    const degrees = links % LINKS_TO_A_FLOURISH ? [degree] : [degree, degree + 2, degree + 4];
    return [CARD_LANDS[0], ...peal(degrees, { apart: 0.06, lasts: 0.35 })];
  },
  win: () => [
    ...peal([0, 2, 4, 7, 4, 7], { apart: 0.13, lasts: 0.5 }),
    ...peal([0, 4, 7, 9], { from: 0.85, apart: 0.02, lasts: 1.6 }),
  ],
  par: () => [
    ...TUNES.win(0),
    ...peal([8, 9, 11, 12, 11, 13], { from: 1.5, apart: 0.11, lasts: 0.5 }),
    ...peal([0, 7, 11, 14], { from: 2.2, apart: 0.02, lasts: 1.8 }),
  ],
};

/** @param {Cue} cue */
export function tuneOf({ name, links = 0 }) {
  return TUNES[name](links);
}

/**
 * A chain climbs two octaves, and then the upper one again and again: higher would be shrill.
 * @param {number} links
 */
function degreeOf(links) {
  const steps = links - 2;
  return steps <= 2 * OCTAVE ? steps : OCTAVE + 1 + ((steps - 1) % OCTAVE);
}

/**
 * Bells, one after another.
 * @param {number[]} degrees Of the scale, from 0 for its tonic.
 * @param {{from?: number, apart: number, lasts: number}} timing
 * @returns {Note[]}
 */
function peal(degrees, { from = 0, apart, lasts }) {
  return degrees.map((degree, place) => {
    const octaves = Math.floor(degree / OCTAVE) + MAJOR_SCALE[degree % OCTAVE] / 12;
    const hertz = TONIC_HERTZ * 2 ** octaves;
    return { voice: "bell", hertz, at: from + place * apart, lasts, loudness: 0.4 };
  });
}
