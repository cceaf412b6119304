// "Your move": in the tab's title, and as a chime, a buzz and a notification where the device allows them.

import { play, setting } from "./fanfare.js";

const { title } = document;
const headline = () => document.getElementById("headline");
const isDue = () => headline().classList.contains("mine");
const notify = setting("notification");
// Phones show a notification only through a service worker, and those need a secure origin.
const canNotify = "serviceWorker" in navigator && "Notification" in window;
// Only Apple's browsers say whether a page is on the Home Screen.
const needsHomeScreen = !canNotify && isSecureContext && navigator.standalone === false;
const canVibrate = "vibrate" in navigator;
let wasDue = isDue();
let worker;

export function nudge() {
  const [due, words] = [isDue(), headline().textContent.trim()];
  document.title = due ? `● ${words} · ${title}` : title;
  if (due && !wasDue) {
    play("your_move");
    if (setting("vibration").checked) navigator.vibrate([80, 60, 80]);
    if (document.hidden && worker?.active && Notification.permission === "granted") {
      worker.showNotification(words, { body: title, tag: location.pathname, data: location.href });
    }
  }
  if (!due || !document.hidden) withdraw();
  wasDue = due;
}

export function listenForNudges() {
  notify.disabled = !canNotify;
  document.getElementById("home-screen").hidden = !needsHomeScreen;
  if (!canVibrate) Object.assign(setting("vibration"), { disabled: true, checked: false });
  explain(canNotify ? "" : whyNoNotifications());
  notify.addEventListener("change", async () => {
    if (notify.checked && (await Notification.requestPermission()) !== "granted") {
      explain("This browser has blocked notifications for this site. Allow them in its settings, then try again.");
    }
    if (!notify.checked && worker) await (await import("./push.js")).unsubscribe(worker);
    enlist();
  });
  document.addEventListener("visibilitychange", nudge);
  enlist();
  nudge();
}

async function enlist() {
  notify.checked &&= canNotify && Notification.permission === "granted";
  worker = null;
  if (!notify.checked) return;
  try {
    // A subscription belongs to its worker's address, so that has no version in it.
    worker = await navigator.serviceWorker.register(new URL("../../../static/notifier.js", import.meta.url));
    const failure = await (await import("./push.js")).subscribe(worker);
    explain(failure ? `${failure} So you are notified only while this page is open.` : "On. With this page closed, you are told after a short wait.");
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    notify.checked = false;
    explain("This browser refused to set up notifications. It may distrust the server’s certificate, or block its storage.");
  }
}

async function withdraw() {
  for (const shown of (await worker?.getNotifications({ tag: location.pathname })) ?? []) shown.close();
}

function whyNoNotifications() {
  if (!isSecureContext) return "Notifications need a server with HTTPS, such as one started with --share.";
  return needsHomeScreen ? "" : "This browser gives pages no notifications. Keep this one open, and use the chime.";
}

function explain(why) {
  document.getElementById("no-notification").textContent = canVibrate ? why : `This browser cannot vibrate. ${why}`;
}
