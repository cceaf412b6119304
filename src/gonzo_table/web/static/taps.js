// Every tap is answered at once, whatever the server has yet to say.

import { play, setting } from "./fanfare.js";
import { isText } from "./fields.js";

const TAPPABLE = "button, .button, label, summary";
const ANSWER_MS = 300;
// A finger that stays longer or strays further is left for the browser to judge.
const LONGEST_TAP_MS = 400;
const FARTHEST_TAP = 8;

export function listenForTaps() {
  listenForQuickTaps();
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
  document.addEventListener("click", ({ target, isTrusted, detail }) => {
    if (!(isTrusted || detail) || !target.closest(TAPPABLE)) return;
    play("tap");
    if (setting("vibration").checked) navigator.vibrate(8);
  });
}

// A slow phone takes 30 ms to make a click of a touch, so a move's button is clicked as the finger lifts.
function listenForQuickTaps() {
  let down;
  document.addEventListener("pointerdown", (event) => (down = event.isPrimary && event));
  document.addEventListener("pointercancel", () => (down = null));
  document.addEventListener("touchend", (event) => {
    const button = event.target.closest("button[data-recipe]:not([data-confirm])");
    if (!button || button.closest("[hidden]") || !event.cancelable || !isTap(down, event)) return;
    event.preventDefault();
    // The browser's own click would have put the keyboard away.
    if (isText(document.activeElement)) document.activeElement.blur();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  });
}

function isTap(down, { timeStamp, changedTouches: [{ clientX, clientY }] }) {
  return down && timeStamp - down.timeStamp < LONGEST_TAP_MS && Math.hypot(clientX - down.clientX, clientY - down.clientY) < FARTHEST_TAP;
}
