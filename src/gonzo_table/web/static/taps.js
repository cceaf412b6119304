// Every tap is answered at once, whatever the server has yet to say.

import { play, setting } from "./fanfare.js";

const TAPPABLE = "button, .button, label, summary";
const ANSWER_MS = 300;

export function listenForTaps() {
  document.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
    const tapped = target.closest(TAPPABLE);
    if (!tapped) return;
    const ripple = Object.assign(document.createElement("span"), { className: "ripple" });
    Object.assign(ripple.style, { left: `${clientX}px`, top: `${clientY}px` });
    document.getElementById("splashes").append(ripple);
    tapped.classList.add("tapped");
    setTimeout(() => (ripple.remove(), tapped.classList.remove("tapped")), ANSWER_MS);
  });
  // A finger that goes on to scroll makes no click.
  document.addEventListener("click", ({ target, isTrusted }) => {
    if (!isTrusted || !target.closest(TAPPABLE)) return;
    play("tap");
    if (setting("vibration").checked) navigator.vibrate(8);
  });
}
