/** Sounds made on the spot, from noise and tones. */

import { muted } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

const SOUNDS = {
  miss: () => noise(2600, 500, 0.45, 0.2),
  hit: () => [noise(900, 90, 0.5, 0.6), tone(130, 45, 0, 0.35, 0.5)],
  sunk: () => [noise(1200, 50, 1.2, 0.7), tone(110, 30, 0, 0.9, 0.6)],
  won: () => [523, 659, 784, 1047].map((pitch, step) => tone(pitch, pitch, 0.5 + step * 0.13, 0.35, 0.14)),
  lost: () => [392, 311, 262].map((pitch, step) => tone(pitch, pitch, 0.5 + step * 0.22, 0.5, 0.14)),
  start: () => [587, 880].map((pitch, step) => tone(pitch, pitch, step * 0.14, 0.4, 0.14)),
};

/** @param {keyof typeof SOUNDS} sound */
export function play(sound) {
  // Browsers keep a page silent until it has been touched.
  if (!muted.get() && navigator.userActivation?.hasBeenActive !== false) SOUNDS[sound]();
}

function context() {
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  return audio;
}

/**
 * Noise through a filter that closes: a splash if it starts high, a blast if low.
 * @param {number} from hertz
 * @param {number} to
 * @param {number} seconds
 * @param {number} volume
 */
function noise(from, to, seconds, volume) {
  const { sampleRate, currentTime } = context();
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * seconds), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context(), { buffer });
  const filter = new BiquadFilterNode(context());
  glide(filter.frequency, from, to, currentTime, seconds);
  source.connect(filter).connect(fade(volume, currentTime, seconds));
  source.start();
}

/**
 * @param {number} from hertz
 * @param {number} to
 * @param {number} delay in seconds
 * @param {number} seconds
 * @param {number} volume
 */
function tone(from, to, delay, seconds, volume) {
  const start = context().currentTime + delay;
  const source = new OscillatorNode(context(), { type: "triangle" });
  glide(source.frequency, from, to, start, seconds);
  source.connect(fade(volume, start, seconds));
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {number} volume
 * @param {number} start
 * @param {number} seconds
 */
function fade(volume, start, seconds) {
  const node = new GainNode(context());
  glide(node.gain, volume, 0.001, start, seconds);
  node.connect(context().destination);
  return node;
}

/**
 * @param {AudioParam} value
 * @param {number} from
 * @param {number} to
 * @param {number} start
 * @param {number} seconds
 */
function glide(value, from, to, start, seconds) {
  value.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
}
