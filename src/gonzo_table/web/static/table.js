// A seat's page: wires the live connection to the panels, the story and the forms.

import "./afresh.js";
import { listenForDialogs } from "./dialogs.js";
import { restoreDrafts, stored } from "./drafts.js";
import { closeDrawer, listenForDrawers, refreshDrawer } from "./drawers.js";
import { listenForSettings, splash } from "./fanfare.js";
import { reveal } from "./fields.js";
import { listenForFiles } from "./files.js";
import { listenForGuesses } from "./guesses.js";
import { caret, keepWords, sending } from "./kept.js";
import { Live } from "./live.js";
import { listenForMoves } from "./moves.js";
import { calmNote, showNotice } from "./notices.js";
import { listenForNudges, nudge } from "./nudge.js";
import { listenForPassing, passesOn } from "./passing.js";
import { listenForPreviews, refreshPreviews } from "./previews.js";
import { dismissRecap, markAbsent, witness } from "./recap.js";
import { listenForClaps, muse } from "./sidelines.js";
import { listenForPlannedWords, showTimes } from "./slow_table.js";
import { afterMove, leaveStaleStep, listenForSteps, showSteps } from "./steps.js";
import { addPassages, fitTicker, isFollowing, listenForEarlier } from "./story.js";
import { listenForTaps } from "./taps.js";
import { listenForVeiling } from "./veiling.js";

const { url, seq } = document.body.dataset;
const moment = document.getElementById("moment");
const headline = () => document.getElementById("headline").textContent.trim();
const occasion = () => moment.querySelector(":scope > [id]")?.id;
// The panels that were patched in a hurry.
const unfinished = [];

function onFrame(frame, seen) {
  if (passesOn(frame)) return;
  document.body.dataset.seq = frame.seq;
  if (frame.seq !== seen) delete document.body.dataset.asLoaded;
  const was = { headline: headline(), occasion: occasion(), caret: caret(), following: isFollowing(), scrollY };
  const hurry = mayHurry();
  for (const id of new Set([...Object.keys(frame.panels), ...unfinished.splice(0)])) {
    if (live.pieces.patch(id, hurry)) unfinished.push(id);
  }
  if (unfinished.length) requestAnimationFrame(() => setTimeout(finish));
  prepare();
  if (was.scrollY && occasion() !== was.occasion) scrollTo(0, 0);
  const news = addPassages(frame, seen, was.following);
  keepWords(was.caret);
  leaveStaleStep();
  const unrecapped = witness(frame.seq) ? [] : news;
  announce([...unrecapped.map((passage) => passage.textContent), headline() === was.headline ? "" : headline()]);
  const big = news.filter((passage) => passage.dataset.splash).at(-1);
  if (big) splash(big);
  nudge();
  muse(live);
  if (frame.seq !== seen) refreshDrawer();
}

// The result of one's own move is painted before the parts that are out of sight, unless words may need a box there.
function mayHurry() {
  const hasWords = Object.values(stored().drafts).some(({ typed }) => typed.length);
  return sending.size > 0 && !hasWords && !scrollY && !moment.querySelector("[data-stepped], [data-later] [aria-busy]");
}

function finish() {
  if (!unfinished.length) return;
  for (const id of unfinished.splice(0)) live.pieces.patch(id);
  prepare();
}

function prepare() {
  showSteps();
  showTimes();
  restoreDrafts(document);
  reveal(document);
  refreshPreviews(url);
}

function announce(sentences) {
  const text = sentences.join(" ").replace(/\s+/g, " ").trim();
  const paragraph = Object.assign(document.createElement("p"), { textContent: text });
  if (text) document.getElementById("announcer").replaceChildren(paragraph);
}

function onReachable(reachable) {
  document.getElementById("offline").hidden = reachable;
  if (!reachable) markAbsent();
}

function onMoved(button) {
  dismissRecap();
  afterMove(button);
  if (button.dataset.closes !== undefined) closeDrawer();
  if (button.dataset.done) showNotice(calmNote(button.dataset.done));
  // What it changed is not in the log, so no frame will tell of it.
  if (button.dataset.refreshes !== undefined) refreshDrawer();
}

const live = new Live(url, Number(seq), { onFrame, onReachable });

for (const type of ["pointerdown", "keydown"]) addEventListener(type, finish, true);
listenForMoves(live, onMoved);
listenForSteps();
listenForTaps();
listenForClaps(live);
document.addEventListener("stepped", () => muse(live));
listenForPreviews(url);
listenForGuesses(url);
listenForFiles();
listenForPlannedWords();
listenForSettings();
listenForNudges();
listenForDialogs();
listenForDrawers(url);
listenForEarlier(url);
listenForPassing(url);
listenForVeiling(url);
prepare();
fitTicker();
keepWords();
leaveStaleStep();
witness(live.seq);
