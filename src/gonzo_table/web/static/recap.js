// "Since you were away": shown when this device comes back to a table that has moved on without it.

import { isText, withStorage } from "./fields.js";
import { patch } from "./patch.js";
import { ask } from "./requests.js";
import { showSteps } from "./steps.js";
import { dropOldPassages, scrollPast } from "./story.js";

const WORTH_A_RECAP = 3;
// On a screen of play it covers the caption, so it goes by itself after this many more entries.
const OUTSTAYED = 8;
const RETRY_MS = 1500;
const { url, lastMove } = document.body.dataset;
const box = document.getElementById("recap");
const key = `seen ${url}`;
// The last entry that the player has seen, and the last that the page has.
let seen = Math.max(Number(withStorage((storage) => storage.getItem(key))), Number(lastMove));
let latest = seen;
let absent = true;
// The recap that is up or on its way, and the one that was when a move was last sent.
let current = null;
let movedOnFrom = null;

export const markAbsent = () => (absent = true);

// A move clears a recap that its maker has had the chance to read, and not one that it brought up.
export const dismissRecap = () => current === movedOnFrom && clear();

// Returns whether a recap will tell of what led up to `seq`.
export function witness(seq) {
  latest = seq;
  if (document.hidden || document.getElementById("away")) {
    markAbsent();
    return false;
  }
  const due = absent && seen > 0 && seq - seen >= WORTH_A_RECAP;
  if (due) tell(current?.since ?? seen);
  else if (current && box.closest("[data-dock]") && seq - current.at >= OUTSTAYED) clear();
  dropOldPassages(current?.since ?? seq);
  [seen, absent] = [seq, false];
  withStorage((storage) => storage.setItem(key, seq));
  return due;
}

async function tell(since) {
  const recap = (current = { since, at: latest });
  while (recap === current) {
    const answer = await ask(`${url}/since/${since}`);
    if (answer?.ok) return recap === current && show(answer.text);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function show(html) {
  const fresh = !box.firstElementChild;
  patch(box, html);
  showSteps();
  if (fresh && box.firstElementChild && !isText(document.activeElement)) scrollTo(0, 0);
}

function clear() {
  current = null;
  box.replaceChildren();
}

document.addEventListener("submit", () => (movedOnFrom = current));
// What has since been veiled or undone must not linger here.
document.addEventListener("revised", () => current && tell(current.since));
document.addEventListener("visibilitychange", () => {
  // A hidden page may have kept up, or may have yet to hear what it missed.
  if (!document.hidden) witness(latest);
  markAbsent();
});
box.addEventListener("click", ({ target }) => {
  // The story opens at its end, later in this same click.
  if (target.matches("[data-opens]")) requestAnimationFrame(() => current && scrollPast(current.since));
  if (!target.matches("[data-caught-up]")) return;
  clear();
  document.getElementById("moment").focus({ preventScroll: true });
});
