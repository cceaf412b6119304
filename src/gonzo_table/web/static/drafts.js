// What has been entered in each form and not yet sent. It outlasts the form, and a reload.
// A draft has `answers` by name, and lists as `typed` the boxes whose words are the player's own.

import { fill, isText, isTick, named, unfold, values, withStorage } from "./fields.js";

const KEY = `drafts ${location.pathname}`;
// Drafts with nothing typed in them are dropped once there are more, and so are sent words.
const MOST_KEPT = 20;
const restored = new WeakSet();
// For a browser that refuses storage.
let remembered = { drafts: {}, sent: [] };

export function stored() {
  return JSON.parse(withStorage((storage) => storage.getItem(KEY)) ?? "null") ?? remembered;
}

export function amend(change) {
  change((remembered = stored()));
  const untyped = Object.entries(remembered.drafts).filter(([, draft]) => !draft.typed.length);
  for (const [id] of untyped.slice(0, -MOST_KEPT)) delete remembered.drafts[id];
  withStorage((storage) => {
    // If the new one does not fit, the old must not be read in its place.
    storage.removeItem(KEY);
    storage.setItem(KEY, JSON.stringify(remembered));
  });
}

export const fieldOf = (form, { name, index }) => form && named(form, name)[index];
export const textOf = (draft, { name, index }) => draft?.answers[name]?.[index];
export const labelOf = (field) => field.labels?.[0]?.textContent.trim() ?? "";
const defaultOf = ({ options, defaultValue }) => (options ? ([...options].find((each) => each.defaultSelected) ?? options[0])?.value : defaultValue);
export const isTouched = (field) => (isTick(field) ? field.checked !== field.defaultChecked : field.value !== defaultOf(field));

// Only fields that have been touched are kept, so the others go on showing the server's latest.
export function saveDraft(form, ...typedInto) {
  if (form.dataset.local !== undefined) return;
  amend(({ drafts }) => {
    const old = drafts[form.id] ?? { answers: {}, typed: [] };
    const gone = old.typed.filter((box) => !fieldOf(form, box));
    const fields = [...form.elements].filter((field) => field.matches("input, textarea, select") && isTouched(field));
    const own = [...old.typed.map((box) => fieldOf(form, box)), ...typedInto];
    // A drawer's form is there again whenever the drawer is.
    const typed = fields.filter((field) => own.includes(field) && isText(field) && field.value.trim() && !form.closest("#drawer, #card"));
    delete drafts[form.id];
    drafts[form.id] = {
      answers: Object.fromEntries([
        ...gone.map(({ name }) => [name, old.answers[name]]),
        ...fields.map(({ name }) => [name, values(form, name)]),
      ]),
      typed: [...gone, ...typed.map((field) => ({ name: field.name, index: named(form, field.name).indexOf(field), label: labelOf(field) }))],
      secret: form.dataset.secret !== undefined,
    };
  });
}

// The part of a form's draft that these fields hold. It is taken before a move, which may take the fields away.
export function typedIn(form, fields) {
  const { answers = {}, typed = [] } = stored().drafts[form.id] ?? {};
  return { answers, typed: typed.filter((box) => fields.has(fieldOf(form, box))) };
}

// Those words went with the move at `seq`. They are no longer a draft, unless that move is undone.
export function noteSent(form, went, seq) {
  if (!went.typed.length) return;
  amend((all) => (all.sent = [...all.sent, { ...went, seq }].slice(-MOST_KEPT)));
  const draft = stored().drafts[form.id];
  discard(form.id, went.typed.filter((box) => textOf(draft, box) === textOf(went, box)));
}

export function discard(id, boxes) {
  amend(({ drafts }) => {
    if (!drafts[id]) return;
    const names = boxes.map(({ name }) => name);
    drafts[id].typed = drafts[id].typed.filter(({ name }) => !names.includes(name));
    for (const name of names) delete drafts[id].answers[name];
  });
}

// Clears a form whose move has landed. Words that did not go with it, or were typed since, stay.
export function dropDraft(form, sent) {
  const unsent = (field) => isText(field) && isTouched(field) && field.value !== sent.get(field);
  const kept = [...form.elements].filter(unsent).map((field) => {
    const { value, selectionStart, selectionEnd } = field;
    const gone = !field.defaultValue && sent.has(field) && value.startsWith(sent.get(field)) ? sent.get(field).length : 0;
    return [field, value.slice(gone), Math.max(0, selectionStart - gone), Math.max(0, selectionEnd - gone)];
  });
  form.reset();
  for (const [field, value, start, end] of kept) {
    field.value = value;
    if (field === document.activeElement) field.setSelectionRange(start, end);
  }
  saveDraft(form);
}

// Whoever goes back to a screen's first step has thought better of the others. Their words wait there, unopened.
document.addEventListener("stepped", ({ detail: { byHand, screen } }) => {
  if (!byHand || screen.hasAttribute("data-stepped")) return;
  const forms = [...screen.querySelectorAll("form[id]"), screen.closest("form")];
  amend(({ drafts }) => forms.forEach((form) => drafts[form?.id] && (drafts[form.id].setAside = true)));
});

export function restoreDrafts(root) {
  const { drafts } = stored();
  for (const form of root.querySelectorAll("form[id]")) {
    const fresh = [...form.elements].filter((field) => !restored.has(field));
    for (const field of fresh) restored.add(field);
    for (const [name, answer] of Object.entries(drafts[form.id]?.answers ?? {})) {
      if (!fresh.some((field) => field.name === name)) continue;
      const before = String(values(form, name));
      fill(form, { [name]: answer });
      // What was left as it came is no reason to open anything.
      if (String(values(form, name)) !== before && !drafts[form.id].setAside) unfold(named(form, name)[0]);
    }
  }
}
