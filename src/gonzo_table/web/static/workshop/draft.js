// The pack being written. It is kept in this browser after every change, and its layout comes from the server.

import { say } from "./dom.js";

const UNDO_DEPTH = 50;
const { url } = document.body.dataset;
const past = [];

export const layout = JSON.parse(document.body.dataset.layout);
export const lead = keyOf(layout, document.body.dataset.lead);
// `pack` is null until something has been started. `page` is the path of the entry that is on show.
// `former` is the pack that this one took the place of.
export const draft = { pack: null, page: [], former: null, ...stored() };

function stored() {
  try {
    return JSON.parse(localStorage.getItem(url));
  } catch (error) {
    if (error instanceof DOMException || error instanceof SyntaxError) return null;
    throw error;
  }
}

function keep() {
  try {
    localStorage.setItem(url, JSON.stringify(draft));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    say("This browser is not keeping your draft. Save it as a file before you leave.", { problem: true });
  }
}

// A change to the shape of the pack needs everything drawn again. Typing does not.
function changed(reshaped) {
  keep();
  document.dispatchEvent(new CustomEvent("drafted", { detail: { reshaped } }));
}

// Another tab has the same draft, and the next change here must not overwrite what was done there.
addEventListener("storage", ({ key }) => {
  if (key !== url) return;
  draft.pack = stored()?.pack ?? draft.pack;
  document.dispatchEvent(new CustomEvent("drafted", { detail: { reshaped: true } }));
});

export function keyOf(part, name) {
  return part.keys.find((key) => key.name === name);
}

export const partOf = (key, entry) => key.parts.find((part) => part.type === entry?.type) ?? key.parts[0];
export const at = (path) => path.reduce((inside, step) => inside?.[step], draft.pack);
export const titleOf = (part, entry) => [entry?.[part.keys[0].name]].flat()[0] || `Untitled ${part.noun}`;
export const isSame = (one, other) => one.join() === other.join();

// Each entry from the pack itself down to the one at the path.
export function lineage(path) {
  const found = [{ path: [], part: layout, entry: draft.pack }];
  for (let rest = path; rest.length; ) {
    const { path: outer, part } = found.at(-1);
    const key = keyOf(part, rest[0]);
    const depth = key?.kind === "parts" ? 2 : 1;
    const inner = [...outer, ...rest.slice(0, depth)];
    if (!key?.parts || rest.length < depth || (depth === 2 && !at(inner))) break;
    found.push({ path: inner, part: partOf(key, at(inner)), entry: at(inner) ?? {} });
    rest = rest.slice(depth);
  }
  return found;
}

export const pageOf = (path) => lineage(path).filter(({ part, path: own }) => part.paged || !own.length).at(-1);

export function* entries(part = layout, entry = draft.pack) {
  yield [part, entry];
  for (const key of part.keys.filter(({ kind }) => kind === "part" || kind === "parts")) {
    for (const each of [entry[key.name] ?? []].flat()) yield* entries(partOf(key, each), each);
  }
}

// A pack that has not been given a name goes by that of its first adventure, or the like.
export function named(pack = draft.pack) {
  const title = pack[lead.name]?.[0]?.[lead.parts[0].keys[0].name];
  return { ...pack, pack: pack.pack || title || "Our pack" };
}

export function put(path, value) {
  const [outer, last] = [path.slice(0, -1), path.at(-1)];
  if (!at(outer)) put(outer, typeof last === "number" ? [] : {});
  const box = at(outer);
  if (Array.isArray(box) || ![undefined, "", false].includes(value)) box[last] = value;
  else delete box[last];
  // A part with nothing in it is left out, or it would be asked for its name.
  if (typeof outer.at(-1) === "string" && !Object.keys(box).length) delete at(outer.slice(0, -1))[outer.at(-1)];
}

export function type(path, value) {
  put(path, value);
  changed(false);
}

export function reshape(change) {
  past.push(JSON.stringify(draft));
  past.splice(0, past.length - UNDO_DEPTH);
  change();
  changed(true);
}

export const canUndo = () => past.length > 0;

export function undo() {
  if (!canUndo()) return;
  Object.assign(draft, JSON.parse(past.pop()));
  changed(true);
}

export function turnTo(path, from = null) {
  draft.page = pageOf(path).path;
  keep();
  document.dispatchEvent(new CustomEvent("turned", { detail: { path, from } }));
}

export function append(path, entry) {
  reshape(() => put(path, [...(at(path) ?? []), entry]));
  return [...path, at(path).length - 1];
}

// What is there already is kept, so borrowing an adventure does not undo changes to its villain.
export function merge(other) {
  for (const key of layout.keys.filter(({ name, kind }) => other[name] && kind !== "text")) {
    const ours = draft.pack[key.name];
    const isNew = (entry) => !ours?.some((each) => titleOf(key.parts[0], each) === titleOf(key.parts[0], entry));
    put([key.name], key.kind === "parts" ? [...(ours ?? []), ...other[key.name].filter(isNew)] : { ...other[key.name], ...ours });
  }
}

// Wherever the pack names an enemy, an era or a person, as a container and a key in it.
export function* mentions(name) {
  for (const [part, entry] of entries()) {
    for (const key of part.keys.filter((each) => each.refers_to && entry[each.name])) {
      const box = key.kind === "texts" ? entry[key.name] : entry;
      const places = key.kind === "texts" ? [...box.keys()] : [key.name];
      yield* places.filter((place) => box[place] === name).map((place) => [box, place]);
    }
  }
}
