// The stage: wires the live connection to the director, the music and the voice.

import "../afresh.js";
import { withStorage } from "../fields.js";
import { Live } from "../live.js";
import { parse, patch } from "../patch.js";
import { isAudible, music, sting, wake } from "../sound.js";
import { sparks } from "../sparks.js";
import { Director } from "./director.js";
import { isSpeaking, say, watchForAVoice } from "./voice.js";

const page = document.body.dataset;
const [soundSwitch, voiceSwitch, muted] = ["sound", "voice", "muted"].map((id) => document.getElementById(id));
const isOn = (button) => button.getAttribute("aria-pressed") === "true";
const applause = () => Number(document.getElementById("applause")?.dataset.applause ?? 0);
const director = new Director(document.getElementById("cue"), { onCue, isSpeaking });
let footlights;

function onFrame({ seq, panels, cues, flush, hurry, status, mood }) {
  footlights = panels.footlights ?? footlights;
  director.receive({ seq, cues: [...parse(cues).children], flush, hurry, glance, paint: () => paint(panels, { seq, status, mood }) });
}

function paint(panels, state) {
  for (const [id, html] of Object.entries(panels)) if (id !== "footlights") patch(document.getElementById(id), html);
  Object.assign(page, state);
  keepPlaying();
}

function glance() {
  const was = applause();
  patch(document.getElementById("footlights"), footlights);
  if (applause() <= was) return;
  sparks(document.getElementById("applause"), Math.min(12, 4 * (applause() - was)));
  if (isOn(soundSwitch)) sting("clap");
}

function onCue(cue) {
  if (cue && isOn(soundSwitch)) sting(cue.sting);
  say(cue && isOn(voiceSwitch) ? cue.speech : "");
}

function keepPlaying() {
  music(isOn(soundSwitch) && isAudible() ? page.mood : "");
  muted.hidden = isAudible() || !(isOn(soundSwitch) || (isOn(voiceSwitch) && !voiceSwitch.hidden));
}

// What was on is on again, though a browser may keep it quiet until the page has been touched.
function resume() {
  if (isOn(soundSwitch) || isOn(voiceSwitch)) wake().then(keepPlaying);
  keepPlaying();
}

for (const button of [soundSwitch, voiceSwitch]) {
  const key = `setting stage ${button.id}`;
  button.setAttribute("aria-pressed", withStorage((storage) => storage.getItem(key)) === "true");
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isOn(button));
    withStorage((storage) => storage.setItem(key, isOn(button)));
    if (button === voiceSwitch) say(isOn(button) ? "I will read the story aloud." : "");
  });
}
for (const type of ["click", "keydown"]) document.addEventListener(type, resume);
watchForAVoice((found) => (voiceSwitch.hidden = !found));
resume();

director.receive({ cues: [...document.getElementById("first-cues").content.children] });
new Live(page.url, Number(page.seq), { onFrame, onReachable: (reachable) => (document.getElementById("offline").hidden = reachable) });
