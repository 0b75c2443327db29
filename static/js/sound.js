// Synthesised sounds, the stickman's voice and a buzz. Sound is off until it is asked for.

import { withStorage } from "./storage.js";

const KEY = "skys-craps-sound";
const TOO_LATE_MS = 300;
// Each note is its semitones above middle C, when it starts, and how long it lasts.
const TUNES = {
  win: { wave: "triangle", notes: [[12, 0, 0.15], [16, 0.09, 0.15], [19, 0.18, 0.15], [24, 0.27, 0.45]] },
  "seven-out": { wave: "sawtooth", notes: [[-5, 0, 0.25], [-6, 0.25, 0.25], [-7, 0.5, 0.25], [-8, 0.75, 0.6]] },
  podium: { wave: "square", notes: [[7, 0, 0.13], [7, 0.15, 0.13], [7, 0.3, 0.13], [12, 0.45, 0.4], [7, 0.9, 0.13], [12, 1.05, 0.13], [16, 1.2, 0.9], [19, 1.2, 0.9]] },
};
let audio;
let isOn = false;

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

function note(type, [semitones, at, seconds]) {
  const start = audio.currentTime + at;
  const source = new OscillatorNode(audio, { type, frequency: 261.63 * 2 ** (semitones / 12) });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(type === "triangle" ? 0.3 : 0.09, start).exponentialRampToValueAtTime(0.005, start + seconds);
  source.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

// Safari starts sound only within a tap, and the dice come after one.
function wake() {
  if (!isOn) return;
  audio ??= new AudioContext();
  return audio.resume();
}

async function sound(make) {
  if (!isOn) return;
  const asked = performance.now();
  await wake();
  if (performance.now() - asked < TOO_LATE_MS) make(); // else the browser waited for a first tap
}

export const rattle = (seconds) => sound(() => [0, 0.14, 0.36, 0.42, 0.74, 0.9].forEach((part, n) => knock(part * seconds, 2.4 - n * 0.3)));

export const playTune = (name) => name in TUNES && sound(() => TUNES[name].notes.forEach((each) => note(TUNES[name].wave, each)));

/** Only with a voice on this device, as any other would send the words away. */
export function speak(words) {
  const voice = isOn && window.speechSynthesis?.getVoices().find((each) => each.localService && each.lang.startsWith("en"));
  if (!voice || !words) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice }));
}

export const buzz = () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.([200, 100, 200]);

function turn(on) {
  isOn = on;
  for (const button of document.querySelectorAll("[data-sound]")) button.setAttribute("aria-pressed", on);
  if (on) window.speechSynthesis?.getVoices(); // the first call starts loading them
}

withStorage("localStorage", (storage) => turn(storage.getItem(KEY) === "on"));

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-sound]")) return wake();
  turn(!isOn);
  withStorage("localStorage", (storage) => storage.setItem(KEY, isOn ? "on" : "off"));
  rattle(0.4);
});
