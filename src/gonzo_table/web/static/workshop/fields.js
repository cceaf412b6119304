// A box for each simple key of the layout.

import { button, byId, idOf, make, some } from "./dom.js";
import { append, at, keyOf, layout, lineage, mentions, put, reshape, turnTo, type } from "./draft.js";
import { about, insisting } from "./server.js";

const LONGEST_NAME = 100;

export const isProse = (key) => key.longest > LONGEST_NAME;
export const die = () => byId("die").content.cloneNode(true);

export async function suggestionFor(path, key = "") {
  return (await insisting(about("suggest", { path, key })))?.json ?? {};
}

function suggester(label, path, use) {
  const suggest = async () => {
    const idea = (await suggestionFor(path.slice(0, -1), path.at(-1)))[path.at(-1)];
    if (idea !== undefined) reshape(() => use(idea));
  };
  return button(die(), suggest, { class: "suggest", "aria-label": `Suggest one: ${label}`, title: "Suggest one" });
}

function box(key, path, label) {
  const long = isProse(key);
  const attributes = { id: idOf(path), value: at(path), placeholder: key.hint, dir: "auto", "aria-label": label };
  const list = key.refers_to && `names-${key.refers_to}`;
  const oninput = ({ target }) => type(path, target.value);
  return make(long ? "textarea" : "input", { ...attributes, ...(long ? { rows: 2 } : { list, autocomplete: "off" }), oninput });
}

function text(key, path) {
  const [input, followers] = [box(key, path), []];
  const follow = (name) => name && followers.forEach(([within, place]) => (within[place] = name));
  // Only a top-level entry's name is ever referred to.
  if (path.length === 3 && key.name === "name") {
    // They are found before any typing, which may pass through somebody else's name.
    followers.push(...(input.value ? mentions(input.value) : []));
    input.addEventListener("input", () => follow(input.value), { capture: true });
  }
  const suggest = suggester(key.label, path, (idea) => {
    follow(idea);
    put(path, idea);
  });
  suggest.id = `${input.id}-suggest`;
  return [make("label", { for: input.id }, key.label), make("div", { class: "entry" }, input, suggest)];
}

function texts(key, path) {
  const items = at(path)?.length ? at(path) : [""];
  const rows = items.map((_, index) => {
    const take = (ideas) => put([...path, index], [ideas].flat().find((each) => !at(path)?.includes(each)) ?? items[index]);
    const suggest = suggester(`${key.label} ${index + 1}`, path, take);
    suggest.id = `${idOf([...path, index])}-suggest`;
    const remove = () => reshape(() => put(path, items.filter((__, other) => other !== index)));
    const cross = items.length > 1 && button("✕", remove, { class: "tool", "aria-label": `Remove ${key.label} ${index + 1}` });
    return make("div", { class: "entry" }, box(key, [...path, index], `${key.label} ${index + 1}`), suggest, cross);
  });
  const another = () => {
    reshape(() => put(path, [...(at(path) ?? [""]), ""]));
    byId(idOf([...path, at(path).length - 1])).focus();
  };
  const more = items.length < key.most && button("+ Another", another, { class: "add", "aria-label": `Another: ${key.label}` });
  return [make("span", { class: "caption" }, key.label), rows, more];
}

function number(key, path) {
  const attributes = { id: idOf(path), type: "number", min: key.least ?? 0, max: key.most, placeholder: key.hint };
  const oninput = ({ target }) => type(path, target.value === "" ? undefined : Number(target.value));
  return [make("label", { for: attributes.id }, key.label), make("input", { ...attributes, value: at(path), oninput })];
}

function choice(key, path) {
  // What is left out may be the same as one of the choices, which is then not listed twice.
  const options = [{ label: key.hint || "Any" }, ...key.choices.filter(({ label, value }) => label !== key.hint || value === at(path))];
  // Other boxes may depend on the answer.
  const onchange = ({ target }) => reshape(() => put(path, options[target.selectedIndex].value));
  const select = make("select", { id: idOf(path), onchange }, options.map(({ label }) => make("option", {}, label)));
  select.selectedIndex = options.findIndex(({ value }) => value === at(path));
  return [make("label", { for: select.id }, key.label), select];
}

function tick(id, label, checked, change) {
  const input = make("input", { id, type: "checkbox", checked, onchange: ({ target }) => change(target.checked) });
  return make("label", { class: "flag" }, input, make("span", {}, label));
}

function flag(key, path) {
  return tick(idOf(path), key.label, at(path), (checked) => type(path, checked));
}

function choices(key, path) {
  const ticks = key.choices.map(({ value, label }) => {
    const change = (checked) => type(path, [...(at(path) ?? []).filter((each) => each !== value), ...(checked ? [value] : [])]);
    return tick(idOf([...path, value]), label, at(path)?.includes(value), change);
  });
  return [make("span", { class: "caption" }, key.label), make("div", { class: "row ticks" }, ticks)];
}

const KINDS = { text, texts, number, choice, choices, flag };

export function field(key, path) {
  const narrow = key.kind === "number" || key.kind === "flag" || key.choices?.every(({ label }) => label.length < 20);
  const look = `field${narrow && key.kind !== "choices" ? " short" : ""}`;
  return make("div", { class: look, "data-path": idOf(path) }, KINDS[key.kind](key, path));
}

// For a box that names something that the pack could have, but does not.
export function creators(path, known) {
  const key = keyOf(lineage(path.slice(0, -1)).at(-1).part, path.at(-1));
  const section = key?.refers_to && keyOf(layout, key.refers_to);
  const isNew = (name) => name && !known[key.refers_to]?.some((each) => each.toLowerCase() === name.trim().toLowerCase());
  const create = (name) => turnTo(append([section.name], { name }), path);
  const names = section && key.kind === "texts" ? (at(path) ?? []).filter(isNew) : [];
  return names.map((name) => button(`Make “${name}” ${some(section.parts[0].noun)} of your own`, () => create(name)));
}
