// "Since you were away": shown when this device comes back to a table that has moved on without it.

import { withStorage } from "./fields.js";

const WORTH_A_RECAP = 3;
const { url, lastMove } = document.body.dataset;
const box = document.getElementById("recap");
const key = `seen ${url}`;
let seen = Math.max(Number(withStorage((storage) => storage.getItem(key))), Number(lastMove));
let absent = true;

export const markAbsent = () => (absent = true);
export const dismissRecap = () => box.replaceChildren();

export async function witness(seq) {
  if (document.hidden || document.getElementById("away")) return markAbsent();
  const since = absent && seq - seen >= WORTH_A_RECAP && seen;
  [seen, absent] = [seq, false];
  withStorage((storage) => storage.setItem(key, seq));
  const response = since && (await fetch(`${url}/since/${since}`).catch(() => null));
  if (response?.ok) box.innerHTML = await response.text();
}

document.addEventListener("visibilitychange", markAbsent);
box.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-caught-up]")) return;
  dismissRecap();
  document.getElementById("moment").focus({ preventScroll: true });
});
