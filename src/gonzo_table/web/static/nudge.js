// "Your move": in the tab's title, and as a chime, a buzz and a notification where the device allows them.

import { play, setting } from "./fanfare.js";

const { title } = document;
const headline = () => document.getElementById("headline");
const isDue = () => headline().classList.contains("mine");
const notify = setting("notification");
// Phones show a notification only through a service worker, and those need a secure origin.
const canNotify = "serviceWorker" in navigator && "Notification" in window;
let wasDue = isDue();
let worker;

export function nudge() {
  const [due, words] = [isDue(), headline().textContent.trim()];
  document.title = due ? `● ${words} · ${title}` : title;
  if (due && !wasDue) {
    play(headline());
    if (setting("vibration").checked) navigator.vibrate?.([80, 60, 80]);
    if (document.hidden) worker?.showNotification(words, { body: title, tag: location.pathname, data: location.href });
  }
  if (!due || !document.hidden) withdraw();
  wasDue = due;
}

export function listenForNudges() {
  notify.disabled = !canNotify;
  if (!canNotify) explain("This browser has no notifications here. They need a server with HTTPS.");
  notify.addEventListener("change", async () => {
    if (notify.checked && (await Notification.requestPermission()) !== "granted") {
      explain("This browser has blocked notifications for this site. Allow them in its settings, then try again.");
    }
    enlist();
  });
  document.addEventListener("visibilitychange", nudge);
  enlist();
  nudge();
}

async function enlist() {
  notify.checked &&= canNotify && Notification.permission === "granted";
  worker = notify.checked ? await navigator.serviceWorker.register(new URL("notifier.js", import.meta.url)) : null;
  if (worker) explain("");
}

async function withdraw() {
  for (const shown of (await worker?.getNotifications({ tag: location.pathname })) ?? []) shown.close();
}

function explain(why) {
  document.getElementById("no-notification").textContent = why;
}
