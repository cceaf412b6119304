// What the server makes of the draft: its faults at once, and then how it plays.

import { button, byId, make, redraw } from "./dom.js";
import { at, draft, entries, isSame, lead, pageOf, titleOf, turnTo } from "./draft.js";
import { nearest } from "./editor.js";
import { creators, isProse } from "./fields.js";
import { about, troubleWith } from "./server.js";

const CHECK_AFTER_MS = 400;
const TRY_AFTER_MS = 800;
const BATCHES = 5;
const PLAYING = "Bots are playing it…";
const players = byId("players");

export const verdict = { remarks: [], names: {}, findings: [] };
let [checks, timer, tried, lastLead] = [0, null, null, 0];

// The index of the adventure, or the like, that was last on show.
export function leading() {
  if (draft.page[0] === lead.name) lastLead = draft.page[1];
  return at([lead.name, lastLead]) ? lastLead : 0;
}

export function checkSoon(onChecked) {
  const mine = ++checks;
  clearTimeout(timer);
  byId("verdict").dataset.stale = "";
  timer = setTimeout(async () => {
    const answer = await about("check");
    if (mine !== checks) return;
    const failure = { remarks: [{ path: [], place: "", text: troubleWith(answer), warning: false }] };
    Object.assign(verdict, answer?.ok ? answer.json : failure);
    delete byId("verdict").dataset.stale;
    drawRemarks();
    onChecked();
    if (!players) return;
    if (!tried && isPlayable()) drawTrial(PLAYING, "", []);
    timer = setTimeout(tryOut, TRY_AFTER_MS);
  }, CHECK_AFTER_MS);
}

const errors = () => verdict.remarks.filter(({ warning }) => !warning);
const isPlayable = () => !errors().length && at([lead.name, 0]);

function drawRemarks() {
  const count = errors().length;
  const [part] = lead.parts;
  byId("standing").textContent = count ? `${count} thing${count === 1 ? "" : "s"} to mend` : "Ready to play";
  byId("faults").textContent = count || "";
  byId("leading").textContent = at([lead.name, leading()]) ? titleOf(part, at([lead.name, leading()])) : "";
  const items = verdict.remarks.map(({ path, place, text, warning }) => linkTo(path, place, text, warning ? "warning" : "fault"));
  redraw(byId("remarks"), items);
  const lists = Object.entries(verdict.names).map(([kind, names]) => make("datalist", { id: `names-${kind}` }, names.map((value) => make("option", { value }))));
  // Drawing an open list again would close it.
  if (byId("names").dataset.drawn !== JSON.stringify(verdict.names)) redraw(byId("names"), lists);
  byId("names").dataset.drawn = JSON.stringify(verdict.names);
}

function linkTo(path, label, text, look) {
  const about = make("span", { class: "about" }, label && make("b", { dir: "auto" }, label), make("small", { dir: "auto" }, text));
  return make("li", {}, button(about, () => turnTo(path), { class: `option ${look}` }));
}

// The same remarks, each beside the box that it is about.
export function annotate() {
  for (const note of byId("editor").querySelectorAll(".remark")) note.remove();
  const here = ({ path }) => isSame(pageOf(path).path, draft.page);
  for (const { path, text, warning } of verdict.remarks.filter(here)) {
    const note = make("div", { class: `remark ${warning ? "warning" : "fault"}` }, make("p", { dir: "auto" }, text), creators(path, verdict.names));
    nearest(path)?.append(note);
  }
  for (const { path, text } of verdict.findings.filter((each) => here(each) && each.path.length > draft.page.length)) {
    nearest(path)?.append(make("p", { class: "remark finding" }, text));
  }
}

// All that could change how it plays, which is everything but the prose.
function gist() {
  const values = [...entries()].flatMap(([part, entry]) => {
    const weighty = part.keys.filter((key) => key.kind !== "parts" && key.kind !== "part" && !isProse(key));
    return [part.noun, ...weighty.map((key) => entry[key.name])];
  });
  return JSON.stringify([values, leading(), players.value]);
}

async function tryOut() {
  const mine = isPlayable() ? gist() : null;
  if (mine && mine === tried) return;
  tried = mine;
  drawTrial(mine ? PLAYING : "Bots will play it once it is ready.", "", []);
  for (let [batch, wins, evenings] = [0, 0, 0]; mine && batch < BATCHES && !document.hidden; batch++) {
    const answer = await about("trial", { lead: leading(), players: Number(players.value), batch });
    if (tried !== mine) return;
    if (!answer?.ok || gist() !== mine) {
      tried = null;
      if (gist() === mine) drawTrial(troubleWith(answer), "", []);
      return;
    }
    [wins, evenings] = [wins + answer.json.wins, evenings + answer.json.evenings];
    const margin = `Give or take ${Math.round(100 / Math.sqrt(evenings))}, from ${evenings} evenings that bots played, gathering secrets and props on the way.`;
    drawTrial(`${Math.round((100 * wins) / evenings)}% to win the whole`, margin, batch ? verdict.findings : answer.json.findings);
  }
}

function drawTrial(headline, note, findings) {
  byId("chance").textContent = headline;
  byId("margin").textContent = note;
  if (findings === verdict.findings) return;
  verdict.findings = findings;
  redraw(byId("findings"), findings.map(({ path, label, text }) => linkTo(path, label, text, "finding")));
  annotate();
}
