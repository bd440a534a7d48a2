// Plays the tunes by Web Audio. Every sound is made here, so there is no recording to fetch.

import { tuneOf } from "./tunes.js";

/** @import {Cue} from "./cues.js" */
/** @import {Note} from "./tunes.js" */

const VOLUME = 0.22;
const ATTACK_SECONDS = 0.006;
const SILENT = 0.0001; // an exponential fade cannot reach 0
const OVERTONE = 0.18;

/** @type {AudioContext | null} */
let context = null;

/** @type {Record<Note["voice"], (audio: AudioContext, note: Note) => [AudioScheduledSourceNode, AudioNode]>} */
const VOICES = {
  rustle(audio, { hertz, lasts }) {
    const { sampleRate } = audio;
    const buffer = new AudioBuffer({ length: Math.ceil(lasts * sampleRate), sampleRate });
    const noise = buffer.getChannelData(0);
    for (let sample = 0; sample < noise.length; sample++) noise[sample] = 2 * Math.random() - 1;
    const source = new AudioBufferSourceNode(audio, { buffer });
    const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz, Q: 0.8 });
    return [source, source.connect(band)];
  },
  knock(audio, { hertz, at, lasts }) {
    const source = new OscillatorNode(audio, { type: "triangle" });
    source.frequency.setValueAtTime(hertz, audio.currentTime + at);
    source.frequency.exponentialRampToValueAtTime(0.6 * hertz, audio.currentTime + at + lasts);
    return [source, source];
  },
  bell(audio, { hertz }) {
    const periodicWave = new PeriodicWave(audio, { imag: [0, 1, OVERTONE, OVERTONE ** 2] });
    const source = new OscillatorNode(audio, { frequency: hertz, periodicWave });
    return [source, source];
  },
};

/**
 * Only for after a gesture. While the browser holds sound back, cues are dropped: they would all
 * come at once.
 * @param {Cue} cue
 */
export function sound(cue) {
  if (context && context.state !== "running") return;
  context ??= new AudioContext();
  for (const note of tuneOf(cue)) play(context, note);
}

/** Safari lets sound start, or go on after a call, only from within a gesture. */
export function wake() {
  if (context?.state !== "running") context?.resume().catch(() => {});
}

/** Cut short whatever is sounding, and let go of the loudspeaker. */
export function hush() {
  context?.close();
  context = null;
}

/**
 * @param {AudioContext} audio
 * @param {Note} note
 */
function play(audio, note) {
  const start = audio.currentTime + note.at;
  const [source, output] = VOICES[note.voice](audio, note);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * note.loudness, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + note.lasts);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + note.lasts);
}
