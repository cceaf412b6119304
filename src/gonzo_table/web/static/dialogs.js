// Opening and closing drawers. Each is a modal <dialog>, so the browser sees to Escape, the focus and their stacking.

const tray = document.getElementById("tray");
let stack = [];

export function listenForDialogs() {
  document.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-opens]");
    if (opener) openDialog(document.getElementById(opener.dataset.opens));
  });
  for (const dialog of document.querySelectorAll("dialog.drawer")) {
    // A selection that is dragged out of the drawer also ends in a click on the backdrop.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => (pressedOutside = isOnBackdrop(dialog, event)));
    dialog.addEventListener("click", (event) => {
      if (event.target.closest(".close") || (pressedOutside && isOnBackdrop(dialog, event))) dialog.close();
    });
    dialog.addEventListener("close", raiseTray);
  }
}

export function openDialog(dialog) {
  if (!dialog.open) {
    // Showing it lays it out, and a change after that would cost another layout.
    dialog.append(tray);
    dialog.showModal();
    stack.push(dialog);
  }
  dialog.scrollTop = 0;
  dialog.focus();
  dialog.dispatchEvent(new Event("opened", { bubbles: true }));
}

// Nothing outside the uppermost dialog is read aloud or can be tapped, so the notices move into it.
function raiseTray() {
  stack = stack.filter((dialog) => dialog.open);
  (stack.at(-1) ?? document.body).append(tray);
  keepFocusInside();
}

// The button that had the focus may have gone, as when its passage is veiled.
export function keepFocusInside() {
  const uppermost = stack.at(-1);
  if (uppermost && !uppermost.contains(document.activeElement)) uppermost.focus({ preventScroll: true });
}

function isOnBackdrop(dialog, { target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}
