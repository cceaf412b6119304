// Choosing a passage to veil. Each gets a button, which brings up a card that quotes it.

import { keepFocusInside, openDialog } from "./dialogs.js";
import { closeDrawer } from "./drawers.js";

const story = document.getElementById("story");
const list = document.getElementById("passages");
const toggle = document.getElementById("veil-mode");

const isVeiling = () => toggle.getAttribute("aria-pressed") === "true";

export function listenForVeiling(url) {
  function set(on) {
    toggle.setAttribute("aria-pressed", on);
    offerVeils(url);
  }

  toggle.addEventListener("click", () => set(!isVeiling()));
  story.addEventListener("close", () => set(false));
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-veiling]")) return;
    closeDrawer();
    set(true);
    // On a wide screen the story is always in sight.
    if (!story.offsetWidth) openDialog(story);
    list.parentElement.scrollTop = list.parentElement.scrollHeight;
  });
  new MutationObserver(() => {
    if (isVeiling()) offerVeils(url);
    // Somebody else may have veiled the passage that the card is quoting.
    const quoted = document.querySelector("#card [data-quotes]");
    if (quoted && list.querySelector(`#passage-${quoted.dataset.quotes} .veiled`)) quoted.closest("dialog").close();
    keepFocusInside();
  }).observe(list, { childList: true });
}

function offerVeils(url) {
  list.classList.toggle("veiling", isVeiling());
  for (const item of list.children) {
    const button = item.querySelector(".veil");
    if (!isVeiling()) button?.remove();
    else if (!button && item.hasAttribute("data-veilable")) item.append(newButton(url, item));
  }
}

function newButton(url, item) {
  const button = Object.assign(document.createElement("button"), { className: "veil", textContent: "Veil" });
  button.dataset.card = `${url}/veil/${item.dataset.seq}`;
  button.setAttribute("aria-label", `Veil: ${item.textContent.replace(/\s+/g, " ").trim().slice(0, 80)}`);
  return button;
}
