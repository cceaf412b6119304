// Big moments on a phone, and this device's settings for them. A game's stylesheet says how each looks, and its score
// how it sounds.

import { withStorage } from "./fields.js";
import { sting, wake } from "./sound.js";

const SPLASH_MS = 2600;
// So that quick play never makes the screen flash.
const SHORTEST_SPLASH_MS = 1000;
const settings = [...document.querySelectorAll("#alerts input")];
let splashedAt = -Infinity;
let waiting;

export const setting = (name) => settings.find((box) => box.name === name);
export const play = (name) => setting("sound").checked && sting(name);

export function listenForSettings() {
  for (const box of settings) {
    const key = `setting ${box.name}`;
    box.checked = JSON.parse(withStorage((storage) => storage.getItem(key))) ?? box.checked;
    box.addEventListener("change", () => withStorage((storage) => storage.setItem(key, box.checked)));
  }
  setting("sound").addEventListener("change", ({ target }) => target.checked && wake().then(() => play("your_move")));
  for (const type of ["click", "keydown"]) document.addEventListener(type, () => setting("sound").checked && wake());
}

export function splash(passage) {
  const kind = passage.dataset.splash;
  clearTimeout(waiting);
  const early = splashedAt + SHORTEST_SPLASH_MS - performance.now();
  if (early > 0) return void (waiting = setTimeout(() => passage.isConnected && splash(passage), early));
  splashedAt = performance.now();
  play(kind);
  // Nothing may cover what somebody is typing.
  if (document.activeElement.matches("textarea, input:not([type])")) return;
  const burst = Object.assign(document.createElement("div"), { className: `splash ${kind}` });
  burst.dataset.told = passage.querySelector("span").textContent;
  document.getElementById("splashes").replaceChildren(burst);
  setTimeout(() => burst.remove(), SPLASH_MS);
}
