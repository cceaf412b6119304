// Reading and writing a form's fields.

export const isText = (field) => field.matches("textarea, input:not([type])");
export const isTick = (field) => field.type === "radio" || field.type === "checkbox";
// One field that holds a whole list, an item to a line.
const isList = (field) => field.dataset.list !== undefined;

export function named(form, name) {
  return [...form.elements].filter((field) => field.name === name && !field.matches("button"));
}

export function values(form, name) {
  return named(form, name)
    .filter((field) => !isTick(field) || field.checked)
    .flatMap((field) => (isList(field) ? field.value.split("\n").filter(Boolean) : field.value));
}

// The move that a button stands for, with its blanks read from the form. A dot in a name reaches into an object.
export function moveOf(button) {
  const { move, blanks } = JSON.parse(button.dataset.recipe);
  for (const [name, kind] of Object.entries(blanks)) {
    const found = values(button.form, name);
    const value = kind === "flag" ? found.includes("true") : ["texts", "choices"].includes(kind) ? found : found[0];
    if (value === undefined || (value === "" && kind !== "text")) continue;
    const optional = (index) => named(button.form, name)[index]?.dataset.optional !== undefined;
    const answer = kind === "texts" ? value.filter((text, index) => text.trim() || !optional(index)) : value;
    const [outer, inner] = name.split(".");
    move[outer] = inner ? { ...move[outer], [inner]: answer } : answer;
  }
  return move;
}

export function fill(form, answers, prefix = "") {
  for (const [key, answer] of Object.entries(answers)) {
    if (answer?.constructor === Object) {
      fill(form, answer, `${prefix}${key}.`);
      continue;
    }
    const wanted = [answer].flat().map(String);
    named(form, prefix + key).forEach((field, index) => {
      if (isTick(field)) field.checked = wanted.includes(field.value);
      else field.value = isList(field) ? wanted.join("\n") : (wanted[index] ?? "");
    });
  }
}

// The line that a `data-add` button stands for. A "%s" in it is what is typed in the field `data-from`.
export function lineOf({ form, dataset: { add, from } }) {
  return add.replace("%s", () => (from ? values(form, from)[0].trim() : ""));
}

// Those of the field that a button names in `data-to`.
export const linesFor = ({ form, dataset }) => named(form, dataset.to)[0].value.split("\n").filter(Boolean);
export const isLine = (line) => (other) => other.trim().toLowerCase() === line.toLowerCase();

// `data-when="name=a|b"` shows an element only while that field has one of those values. Nothing chosen is "".
// A `data-add` button is ticked once its line has been added, and a `data-picks` one while its choice stands.
export function reveal(root) {
  for (const button of root.querySelectorAll("[data-picks]")) {
    const [[name, value]] = Object.entries(JSON.parse(button.dataset.fill));
    button.setAttribute("aria-pressed", values(button.form, name).includes(String(value)));
  }
  for (const button of root.querySelectorAll("[data-add]")) {
    const added = linesFor(button).some(isLine(lineOf(button)));
    button.classList.toggle("added", added);
    button.setAttribute("aria-pressed", added);
  }
  for (const element of root.querySelectorAll("[data-when]")) {
    const [name, allowed] = element.dataset.when.split("=");
    const focused = element.contains(document.activeElement);
    element.hidden = !allowed.split("|").includes(values(element.closest("form"), name)[0] ?? "");
    if (element.hidden && focused) element.closest("[tabindex]")?.focus({ preventScroll: true });
  }
}

// The text that a button's move carries, by field. A box whose words were added to a list goes with that list.
export function wordsOf({ form, dataset }) {
  const blanks = Object.keys(JSON.parse(dataset.recipe).blanks);
  const added = [...form.querySelectorAll("[data-from].added")].filter((button) => blanks.includes(button.dataset.to));
  const fields = [...blanks, ...added.map((button) => button.dataset.from)].flatMap((name) => named(form, name));
  return new Map(fields.map((field) => [field, field.value]));
}

export function unfold(field) {
  for (let box = field?.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  if (field?.value && isText(field)) field.dispatchEvent(new Event("needed", { bubbles: true }));
}

// Some private modes refuse storage.
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    if (error instanceof DOMException || !window.localStorage) return null;
    throw error;
  }
}
