// The workshop's page: starting a pack, opening and saving its file, and starting a table with it.

import { byId, make, say } from "./dom.js";
import { canUndo, draft, lead, named, pageOf, reshape, undo } from "./draft.js";
import { bringIntoView, drawEditor } from "./editor.js";
import { drawOutline } from "./outline.js";
import { about, insisting, read, sample } from "./server.js";
import { annotate, checkSoon, leading, verdict } from "./verdict.js";

// On a phone only one of the three is on show.
function show(pane) {
  document.body.dataset.pane = pane;
  for (const tab of document.querySelectorAll("[data-pane-of]")) tab.setAttribute("aria-pressed", tab.dataset.paneOf === pane);
}

function draw(reshaped) {
  byId("undo").disabled = !canUndo();
  byId("save").disabled = !draft.pack;
  byId("resume").hidden = byId("replacing").hidden = !draft.pack;
  byId("former").hidden = !draft.former;
  byId("former").textContent = draft.former ? `Back to the one before: ${named(draft.former).pack}` : "";
  if (!draft.pack) return show("start");
  draft.page = pageOf(draft.page).path;
  drawOutline(verdict.remarks);
  if (reshaped) {
    drawEditor();
    annotate();
  }
  return checkSoon(() => {
    drawOutline(verdict.remarks);
    annotate();
  });
}

function begin(pack) {
  const replaced = draft.pack;
  Object.assign(verdict, { remarks: [], findings: [] });
  reshape(() => Object.assign(draft, { pack, page: [lead.name, 0], former: replaced }));
  show("editor");
  bringIntoView(draft.page);
  if (replaced) say("Your last draft is put aside, under New.", { undo });
}

async function beginFrom(index) {
  const answer = await insisting(sample(index));
  if (answer) begin({ ...answer.json, pack: undefined });
}

async function open({ target }) {
  const [file] = target.files;
  if (!file) return;
  const tooLarge = file.size > target.dataset.most && { json: { error: { message: target.dataset.tooLarge } } };
  const answer = await insisting(tooLarge || read(file));
  target.value = "";
  if (!answer) return;
  begin(answer.json.draft);
  const lost = answer.json.left_out;
  if (lost.length) say(`Some of that file could not be read, and is not in this draft:\n${lost.join("\n")}`, { problem: true });
}

async function save() {
  const answer = await insisting(about("save"));
  if (!answer) return;
  const name = named().pack.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "pack";
  const href = URL.createObjectURL(new Blob([answer.text], { type: "application/toml" }));
  make("a", { href, download: `${name}.toml` }).click();
}

async function startTable(event) {
  event.preventDefault();
  const form = event.target;
  if (form.hasAttribute("aria-busy")) return;
  const typed = Object.fromEntries([...new FormData(form)].filter(([, value]) => value.trim()));
  form.setAttribute("aria-busy", "true");
  const answer = await insisting(about("table", { ...typed, role: event.submitter.value, lead: leading() }));
  form.removeAttribute("aria-busy");
  if (answer) location.assign(answer.url);
}

document.addEventListener("drafted", ({ detail }) => draw(detail.reshaped));
document.addEventListener("turned", ({ detail }) => {
  show("editor");
  draw(true);
  bringIntoView(detail.path);
});
document.addEventListener("click", ({ target }) => {
  const { paneOf, sample: index } = target.closest("[data-pane-of], [data-sample]")?.dataset ?? {};
  if (index) beginFrom(index);
  if (!paneOf) return;
  show(paneOf);
  scrollTo(0, 0);
});
byId("blank").addEventListener("click", () => begin({ [lead.name]: [{}] }));
byId("former").addEventListener("click", () => begin(draft.former));
byId("undo").addEventListener("click", undo);
byId("save").addEventListener("click", save);
byId("file").addEventListener("change", open);
byId("editor").addEventListener("submit", (event) => event.preventDefault());
byId("play").addEventListener("submit", startTable);
byId("players")?.addEventListener("change", () => draw(false));

show("editor");
draw(true);
