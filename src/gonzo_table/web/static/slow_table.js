// For a table that plays a move a day: the deadline in this device's own time, and a plan's words that went unplayed.

import { fill, named } from "./fields.js";
import { calmNote, showNotice } from "./notices.js";

const SIX_DAYS_MS = 6 * 86400e3;

export function showTimes() {
  for (const time of document.querySelectorAll("time[data-at]")) {
    const at = new Date(1000 * time.dataset.at);
    const day = at - Date.now() < SIX_DAYS_MS ? { weekday: "short" } : { month: "short", day: "numeric" };
    time.textContent = at.toLocaleString([], { ...day, hour: "numeric", minute: "2-digit" });
  }
}

export function listenForPlannedWords() {
  document.addEventListener("click", ({ target }) => {
    const words = JSON.parse(target.closest("[data-planned]")?.dataset.planned ?? "null");
    if (!words) return;
    const [name] = Object.keys(words);
    for (const form of document.querySelectorAll("#moment form")) if (!named(form, name)[0]?.value) fill(form, words);
    showNotice(calmNote("Make your pick, and you will find them in the box."));
  });
}
