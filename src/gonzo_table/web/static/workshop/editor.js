// The page for one entry of the pack, with all that is inside it.

import { unfold } from "../fields.js";
import { button, byId, capital, idOf, make, redraw, say, some } from "./dom.js";
import { append, at, draft, isSame, lineage, pageOf, partOf, reshape, titleOf, turnTo, undo } from "./draft.js";
import { die, field, suggestionFor } from "./fields.js";

const unfolded = new Set();
// The page that an enemy, or the like, was made from.
let madeFrom = null;
document.addEventListener("turned", ({ detail }) => (madeFrom = detail.from ?? null));

const matters = (key, entry) => Object.entries(key.only_if ?? {}).every(([other, values]) => values.includes(entry[other] ?? ""));

export function drawEditor() {
  const { path, part, entry } = pageOf(draft.page);
  const back = madeFrom ? pageOf(madeFrom) : lineage(path).at(-2);
  const crumbs = back?.path.length > 0 && button(`‹ ${titleOf(back.part, back.entry)}`, () => turnTo(madeFrom ?? back.path), { class: "add" });
  const title = path.length ? `${capital(part.noun)} ${path.at(-1) + 1}` : "The pack";
  const heading = make("header", { class: "between" }, make("h2", { id: "page-title", tabindex: "-1" }, title), path.length > 0 && tools(part, path));
  redraw(byId("editor"), crumbs, heading, make("div", { class: "keys", "data-path": idOf(path) }, keys(part, entry, path)), onward(part, path));
}

function keys(part, entry, path) {
  // The pack's own lists are in the outline.
  const wanted = part.keys.filter((key) => matters(key, entry) && (path.length || key.kind !== "parts"));
  const [usual, rare] = [undefined, "rare"].map((shown) => wanted.filter((key) => key.shown === shown).map((key) => control(key, [...path, key.name])));
  if (!rare.length) return usual;
  const id = `${idOf(path)}-more`;
  const ontoggle = ({ target }) => unfolded[target.open ? "add" : "delete"](id);
  const more = make("summary", {}, `More about this ${part.noun}`);
  return [usual, make("details", { id, open: unfolded.has(id), ontoggle }, more, make("div", { class: "keys" }, rare))];
}

function control(key, path) {
  if (key.kind === "parts") return list(key, path);
  if (key.kind !== "part") return field(key, path);
  const inside = make("div", { class: "keys" }, keys(key.parts[0], at(path) ?? {}, path));
  return make("fieldset", { class: "card", "data-path": idOf(path) }, make("legend", {}, key.label), inside);
}

function list(key, path) {
  const items = at(path) ?? [];
  const cards = items.map((entry, index) => (key.parts[0].paged ? row : card)(partOf(key, entry), entry, [...path, index]));
  const adders = key.parts.map((part) => button(`+ ${capital(some(part.noun))}`, () => add(part, path), { class: "add", "aria-label": `Add ${some(part.noun)}` }));
  const heading = make("h3", {}, key.label, key.hint && make("small", {}, ` ${key.hint}`));
  return make("section", { class: "list", "data-path": idOf(path) }, heading, cards, items.length < key.most && make("div", { class: "row" }, adders));
}

export function add(part, path) {
  turnTo([...append(path, part.type ? { type: part.type } : {}), part.keys[0].name]);
}

function row(part, entry, path) {
  const open = button(`${path.at(-1) + 1}. ${titleOf(part, entry)}`, () => turnTo(path), { class: "option", dir: "auto" });
  return make("div", { class: "between", "data-path": idOf(path) }, open, tools(part, path, false));
}

function card(part, entry, path) {
  const title = `${capital(part.noun)}${part.type ? "" : ` ${path.at(-1) + 1}`}`;
  const heading = make("header", { class: "between" }, make("b", {}, title), tools(part, path));
  const attributes = { class: `card ${part.type ?? ""}`, role: "group", "aria-label": title, "data-path": idOf(path) };
  return make("div", attributes, heading, make("div", { class: "keys" }, keys(part, entry, path)));
}

function tools(part, path, suggests = true) {
  const [within, index, name] = [path.slice(0, -1), path.at(-1), `${part.noun} ${path.at(-1) + 1}`];
  const [isPage, several] = [isSame(path, draft.page), at(within).length > 1];
  const tool = (sign, label, act, disabled) => button(sign, act, { id: `${idOf(path)}-${label[0]}${label.at(-1)}`, class: "tool", title: label, "aria-label": label, disabled });
  const move = (to) => {
    reshape(() => {
      at(within).splice(to, 0, ...at(within).splice(index, 1));
      if (isPage) draft.page = [...within, to];
    });
  };
  const remove = () => {
    reshape(() => {
      at(within).splice(index, 1);
      if (isPage) draft.page = pageOf(within).path;
    });
    say(`The ${part.noun} is removed.`, { undo });
  };
  return make(
    "span",
    { class: "tools" },
    suggests && tool(die(), `Fill the blanks of ${name}`, () => fillBlanks(part, path)),
    several && tool("↑", `Move ${name} up`, () => move(index - 1), index === 0),
    several && tool("↓", `Move ${name} down`, () => move(index + 1), index === at(within).length - 1),
    tool("✕", `Remove ${name}`, remove),
  );
}

async function fillBlanks(part, path) {
  const entry = at(path);
  const ideas = await suggestionFor(path);
  // It is the entry that is filled, and not its place, since it may have been moved meanwhile.
  const blank = part.keys.filter((key) => !key.shown && key.name in ideas && ![entry[key.name]].flat().some((each) => each || each === 0));
  reshape(() => {
    for (const key of blank) if (matters(key, entry)) entry[key.name] = ideas[key.name];
  });
}

// From one scene to the next, without going back to the outline.
function onward(part, path) {
  if (path.length <= 2) return null;
  const [within, next] = [path.slice(0, -1), path.at(-1) + 1];
  if (at([...within, next])) return button(`Next: ${titleOf(part, at([...within, next]))} ›`, () => turnTo([...within, next]));
  return button(`+ The next ${part.noun}`, () => add(part, within), { "aria-label": `Add the next ${part.noun}` });
}

// The nearest thing on the page to a path, with whatever hides it unfolded.
export function nearest(path) {
  for (let depth = path.length; depth >= 0; depth--) {
    const found = byId("editor").querySelector(`[data-path="${CSS.escape(idOf(path.slice(0, depth)))}"]`);
    if (found) return found;
  }
  return null;
}

export function bringIntoView(path) {
  const found = nearest(path);
  unfold(found);
  const onThePage = path.length > draft.page.length && found;
  if (onThePage) found.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
  ((onThePage && found.querySelector("input, textarea, select")) || byId("page-title")).focus({ preventScroll: true });
}
