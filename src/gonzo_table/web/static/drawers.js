// Drawers and cards are fetched when they open, so that a move costs nothing for what nobody is looking at.

import { openDialog } from "./dialogs.js";
import { restoreDrafts } from "./drafts.js";
import { reveal } from "./fields.js";
import { patch } from "./patch.js";
import { ask } from "./requests.js";

const drawer = document.getElementById("drawer");
const card = document.getElementById("card");
let showing = null;

export function listenForDrawers(url) {
  // A closed one is not kept up to date, and may hold what has since been veiled.
  for (const box of [drawer, card]) box.addEventListener("close", () => box.open || box.querySelector(".content").replaceChildren());
  // A finger is down for most of a round trip, so the drawer is asked for as it lands.
  let early;
  document.addEventListener("pointerdown", ({ target }) => {
    const opener = target.closest("[data-drawer]");
    early = opener && { opener, seq: document.body.dataset.seq, html: load(`${url}/drawers/${opener.dataset.drawer}`) };
  });
  document.addEventListener("click", async (event) => {
    const opener = event.target.closest("[data-drawer], [data-card], [data-copy], [data-share]");
    if (!opener) return;
    event.preventDefault();
    const { drawer: name, card: address, copy, share, confirm: question, method } = opener.dataset;
    if (copy) return copyText(opener, document.getElementById(copy));
    if (share) return shareLink(document.getElementById(share).value);
    // A second new link would end the first, whichever of them the card showed.
    if (opener.hasAttribute("aria-busy") || (question && !confirm(question))) return;
    if (address) {
      opener.setAttribute("aria-busy", "true");
      return open(card, await load(address, method).finally(() => opener.removeAttribute("aria-busy")));
    }
    showing = `${url}/drawers/${name}`;
    const asked = event.detail && early?.opener === opener && early.seq === document.body.dataset.seq;
    open(drawer, await (asked ? early.html : load(showing)));
  });
}

export async function refreshDrawer() {
  const address = showing;
  if (!drawer.open) return;
  const html = await load(address);
  if (address === showing) fillWith(drawer, html);
}

export function closeDrawer() {
  (card.open ? card : drawer).close();
}

async function load(address, method = "GET") {
  const answer = await ask(address, { method });
  return answer?.ok ? answer.text : "<p class=error>That could not be fetched. Try again.</p>";
}

function open(box, html) {
  box.querySelector(".content").replaceChildren();
  fillWith(box, html);
  openDialog(box);
}

function fillWith(box, html) {
  patch(box.querySelector(".content"), html);
  restoreDrafts(box);
  reveal(box);
  for (const button of box.querySelectorAll("[data-share]")) button.hidden = !navigator.share;
}

// Plain HTTP has no clipboard API, and the old command works everywhere.
function copyText(button, field) {
  field.select();
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  button.focus();
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

async function shareLink(url) {
  try {
    await navigator.share({ text: "Our table has moved. Tap your name to get your seat back.", url });
  } catch (error) {
    // They closed the sheet, or the browser would not open it. The link is still there to copy.
    if (!(error instanceof DOMException)) throw error;
  }
}
