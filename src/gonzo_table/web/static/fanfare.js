// Big moments and this device's settings for them. A game's stylesheet says how each looks, and with `--tune` how it
// sounds: notes in hertz, played in the oscillator shape that `--wave` names.

import { withStorage } from "./fields.js";

const NOTE_SECONDS = 0.11;
const SPLASH_MS = 2000;
const settings = [...document.querySelectorAll("#alerts input")];
let audio;

export const setting = (name) => settings.find((box) => box.name === name);

export function listenForSettings() {
  for (const box of settings) {
    const key = `setting ${box.name}`;
    box.checked = JSON.parse(withStorage((storage) => storage.getItem(key))) ?? box.checked;
    box.addEventListener("change", () => withStorage((storage) => storage.setItem(key, box.checked)));
  }
  setting("sound").addEventListener("change", () => play(document.getElementById("headline")));
  // A browser starts its audio only during a tap or a key press.
  for (const type of ["click", "keydown"]) {
    document.addEventListener(type, () => setting("sound").checked && (audio ??= new AudioContext()).resume());
  }
}

export function splash(kind) {
  const burst = Object.assign(document.createElement("div"), { className: `splash ${kind}` });
  document.getElementById("splashes").replaceChildren(burst);
  play(burst);
  setTimeout(() => burst.remove(), SPLASH_MS);
}

export function play(element) {
  if (!setting("sound").checked || !audio) return;
  const style = getComputedStyle(element);
  const notes = style.getPropertyValue("--tune").match(/\d+/g) ?? [];
  notes.forEach((hertz, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * (index === notes.length - 1 ? 5 : 2);
    const note = new OscillatorNode(audio, { type: style.getPropertyValue("--wave"), frequency: Number(hertz) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  });
}
