// The running story: new passages at the end, earlier ones on request, and the reader's place kept.

import { errorNote, showNotice } from "./notices.js";
import { parse } from "./patch.js";
import { ask } from "./requests.js";

const list = document.getElementById("passages");
const scroller = document.getElementById("scroller");
const earlier = document.getElementById("earlier");
const story = document.getElementById("story");
// At this width table.css turns the drawer into a column, as when a tablet is turned.
const wide = matchMedia("(min-width: 60rem)");
const ticker = document.getElementById("ticker");
// As in table.css.
const LINE_HEIGHT = 17;
const KEPT_ENTRIES = 40;
const seqOf = (item) => Number(item?.dataset.seq ?? 0);
// To measure even a closed drawer, the browser lays out the whole page.
const inSight = () => story.open || wide.matches;
let trimming;

// Ask before the page changes, which may reflow the story. A list that somebody is choosing from holds still.
export const isFollowing = () => inSight() && !list.matches(".veiling") && scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;

// Returns the passages that come after `seen`.
export function addPassages({ passages, afresh }, seen, following) {
  const items = [...parse(passages).children];
  if (afresh) list.replaceChildren();
  const last = seqOf(list.lastElementChild);
  const revised = items.filter((item) => seqOf(item) <= last && document.getElementById(item.id)?.isEqualNode(item) === false);
  if (revised.length) keepingPlace(() => revised.forEach((item) => document.getElementById(item.id).replaceWith(item)));
  list.append(...items.filter((item) => seqOf(item) > last));
  if (revised.length || afresh) document.dispatchEvent(new Event("revised"));
  offerEarlier();
  fitTicker();
  if (following || afresh) scrollToEnd();
  return items.filter((item) => seqOf(item) > seen).flatMap((item) => [...item.children]);
}

// The drawer takes longer to open for every passage that it holds. "Earlier" fetches again whatever is dropped.
export function dropOldPassages(upTo) {
  if (inSight()) return;
  while (list.childElementCount > KEPT_ENTRIES && seqOf(list.firstElementChild) <= upTo) list.firstElementChild.remove();
  offerEarlier();
}

export function listenForEarlier(url) {
  earlier.addEventListener("click", async () => {
    const first = list.firstElementChild;
    const older = await ask(`${url}/before/${seqOf(first)}`);
    if (!older?.ok) return showNotice(errorNote("That could not be fetched. Try again."));
    if (first !== list.firstElementChild) return;
    keepingPlace(() => {
      list.prepend(parse(older.text));
      offerEarlier();
    });
  });
  story.addEventListener("opened", scrollToEnd);
  document.addEventListener("stepped", fitTicker);
  addEventListener("resize", fitTicker);
  wide.addEventListener("change", () => {
    story.close();
    fitTicker();
    scrollToEnd();
  });
  offerEarlier();
  fitTicker();
  scrollToEnd();
}

// Whatever grows or shrinks above it, the passage at the top of the view stays where it is.
function keepingPlace(change) {
  const edge = scroller.getBoundingClientRect().top;
  const { id } = [...list.children].find((item) => item.getBoundingClientRect().bottom > edge) ?? list.lastElementChild;
  const top = () => document.getElementById(id).getBoundingClientRect().top;
  const was = top();
  change();
  scroller.scrollTop += top() - was;
}

// As many of the latest passages as fit whole, or else the start of the last move's last one that is not bookkeeping.
export function fitTicker() {
  // A picture has no room for old bookkeeping.
  const docked = ticker.closest("[data-dock]");
  // A dock for the "latest" has none at all, and holds on only to what the last move revealed.
  const newsy = docked?.dataset.dock === "latest";
  const wanted = newsy ? ":not(.undone, .aside)" : docked ? ":not(.undone, li:not(:last-child) > .aside)" : ":not(.undone)";
  const latest = untold([...list.children].slice(-4).flatMap((item) => [...item.querySelectorAll(`.passage${wanted}`)]));
  const lines = latest.map(({ innerHTML }) => Object.assign(document.createElement("span"), { innerHTML }));
  // Applause must not crowd out the words that earned it.
  const matters = (each) => (newsy ? each.matches("li:last-child > .fact") : Boolean(each.querySelector("q")));
  const told = docked ? latest.map(matters).lastIndexOf(true) : -1;
  const gist = lines[told < 0 ? latest.map((each) => each.matches("li:last-child > :not(.aside)")).lastIndexOf(true) : told];
  ticker.replaceChildren(...lines);
  ticker.classList.toggle("spoken", Boolean(latest.at(-1)?.matches(".talk")));
  cancelAnimationFrame(trimming);
  if (lines.length) trimming = requestAnimationFrame(() => trim(lines, gist));
}

// It measures once, and only when the page is about to be drawn, since each measuring after a change costs a layout.
function trim(lines, gist) {
  const [room, heights] = [ticker.clientHeight, new Map(lines.map((line) => [line, line.offsetHeight]))];
  let excess = -lines[0].offsetTop;
  while (lines.length > 1 && excess > 0) {
    const line = lines[0] === gist ? lines.pop() : lines.shift();
    excess -= heights.get(line);
    line.remove();
  }
  if (excess > 0) lines[0].style.webkitLineClamp = Math.floor(room / LINE_HEIGHT) || 1;
}

// A caption repeats nothing that the screen `data-tells`. If that has a value, it leaves out all that came before too.
function untold(passages) {
  const tellers = [...document.querySelectorAll("#moment [data-tells]")].filter((each) => !each.closest("[hidden]"));
  for (const { textContent, dataset } of tellers) {
    const told = textContent.trim();
    // The screen may put a quotation before a passage's words.
    const repeats = (each) => each.textContent.includes(told) || [...each.querySelectorAll("q")].some((words) => told.endsWith(words.textContent));
    const at = passages.map(repeats).lastIndexOf(true);
    if (at >= 0) passages.splice(dataset.tells ? 0 : at, dataset.tells ? at + 1 : 1);
  }
  return passages;
}

function offerEarlier() {
  const atTheStart = seqOf(list.firstElementChild) <= 1;
  if (atTheStart && document.activeElement === earlier) scroller.focus({ preventScroll: true });
  earlier.hidden = atTheStart;
}

// To the first passage that follows entry `seq`, or as near as the page has.
export function scrollPast(seq) {
  const first = [...list.children].find((item) => seqOf(item) > seq);
  if (first) scroller.scrollTop += first.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
}

function scrollToEnd() {
  if (inSight()) scroller.scrollTop = scroller.scrollHeight;
}
