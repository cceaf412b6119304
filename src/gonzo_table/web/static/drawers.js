// Drawers and cards are fetched when they open, so that a move costs nothing for what nobody is looking at.

import { restoreDrafts, reveal } from "./fields.js";
import { patch } from "./patch.js";

const drawer = document.getElementById("drawer");
const card = document.getElementById("card");
let showing = null;

export function listenForDrawers(url) {
  document.addEventListener("click", async (event) => {
    const opener = event.target.closest("[data-drawer], [data-card], [data-copy]");
    if (!opener) return;
    event.preventDefault();
    const { drawer: name, card: address, copy, confirm: question, method } = opener.dataset;
    if (copy) return copyText(opener, document.getElementById(copy));
    if (question && !confirm(question)) return;
    if (address) return open(card, opener, await load(address, method));
    showing = `${url}/drawers/${name}`;
    open(drawer, opener, await load(showing));
  });
}

export async function refreshDrawer() {
  const address = showing;
  if (!drawer.matches(":popover-open")) return;
  const html = await load(address);
  if (address === showing) fillWith(drawer, html);
}

export function closeDrawer() {
  drawer.hidePopover();
}

async function load(address, method = "GET") {
  const response = await fetch(address, { method }).catch(() => null);
  return response?.ok ? response.text() : "<p class=error>That could not be fetched. Try again.</p>";
}

function open(box, source, html) {
  box.querySelector(".content").replaceChildren();
  fillWith(box, html);
  if (!box.matches(":popover-open")) box.showPopover({ source });
  box.scrollTop = 0;
  box.focus();
}

function fillWith(box, html) {
  patch(box.querySelector(".content"), html);
  restoreDrafts(box);
  reveal(box);
}

// Plain HTTP has no clipboard API, and the old command works everywhere.
function copyText(button, field) {
  field.select();
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  button.focus();
  setTimeout(() => (button.textContent = "Copy"), 2000);
}
