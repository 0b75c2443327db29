// The rattle of the dice, made of filtered noise. Off until it is asked for.

import { withStorage } from "./storage.js";

const KEY = "skys-craps-sound";
const TOO_LATE_MS = 300;
const { classList } = document.documentElement;
let audio;

function knock(at, loudness) {
  const length = Math.floor(audio.sampleRate * 0.04);
  const buffer = audio.createBuffer(1, length, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, n, samples) => {
    samples[n] = (Math.random() * 2 - 1) * (1 - n / length) ** 4 * loudness;
  });
  const source = new AudioBufferSourceNode(audio, { buffer });
  const frequency = 1500 + Math.random() * 1500;
  const body = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 });
  source.connect(body).connect(audio.destination);
  source.start(audio.currentTime + at);
}

// Safari starts sound only within a tap, and the dice come after one.
function wake() {
  if (!classList.contains("sound")) return;
  audio ??= new AudioContext();
  return audio.resume();
}

export async function rattle() {
  if (!classList.contains("sound")) return;
  const asked = performance.now();
  await wake();
  if (performance.now() - asked > TOO_LATE_MS) return; // the browser waited for a first tap
  [0, 0.05, 0.13, 0.19, 0.27, 0.32].forEach((at, n) => knock(at, 2.4 - n * 0.3));
}

withStorage("localStorage", (storage) => classList.toggle("sound", storage.getItem(KEY) === "on"));

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-sound]")) return wake();
  const on = classList.toggle("sound");
  withStorage("localStorage", (storage) => storage.setItem(KEY, on ? "on" : "off"));
  rattle();
});
