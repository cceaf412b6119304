// The running story: new passages at the end, earlier ones on request, and the reader's place kept.

import { parse } from "./patch.js";

const list = document.getElementById("passages");
const scroller = document.getElementById("scroller");
const earlier = document.getElementById("earlier");
const ticker = document.getElementById("ticker");
const seqOf = (item) => Number(item?.dataset.seq ?? 0);

// Returns the passages that come after `seen`.
export function addPassages({ passages, afresh }, seen) {
  const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
  const items = [...parse(passages).children];
  if (afresh) list.replaceChildren();
  for (const item of items) {
    if (seqOf(item) > seqOf(list.lastElementChild)) list.append(item);
    else document.getElementById(item.id)?.replaceWith(item);
  }
  offerEarlier();
  tick();
  if (following || afresh) scrollToEnd();
  return items.filter((item) => seqOf(item) > seen).flatMap((item) => [...item.children]);
}

export function listenForEarlier(url) {
  earlier.addEventListener("click", async () => {
    const first = list.firstElementChild;
    const response = await fetch(`${url}/before/${seqOf(first)}`);
    const older = parse(await response.text());
    if (!response.ok || first !== list.firstElementChild) return;
    const top = first.getBoundingClientRect().top;
    list.prepend(older);
    offerEarlier();
    scroller.scrollTop += first.getBoundingClientRect().top - top;
  });
  document.getElementById("story").addEventListener("toggle", scrollToEnd);
  offerEarlier();
  tick();
  scrollToEnd();
}

// As many of the latest passages as fit whole, or else the start of the very latest.
function tick() {
  const latest = [...list.children].slice(-4).flatMap((item) => [...item.querySelectorAll(".passage:not(.undone)")]);
  const lines = latest.map(({ innerHTML }) => Object.assign(document.createElement("span"), { innerHTML }));
  ticker.replaceChildren(...lines);
  while (lines.length > 1 && lines[0].offsetTop < 0) lines.shift().remove();
}

function offerEarlier() {
  earlier.hidden = seqOf(list.firstElementChild) <= 1;
}

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}
