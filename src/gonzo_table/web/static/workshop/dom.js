// Elements are built, and never parsed from text, so a writer's words cannot become markup.

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "value") element.value = value ?? "";
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function button(label, onclick, attributes = {}) {
  return make("button", { type: "button", onclick, ...attributes }, label);
}

export const byId = (id) => document.getElementById(id);
export const idOf = (path) => ["at", ...path].join("-");
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const some = (noun) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

// Whatever had the focus has it again, if it is still there.
export function redraw(box, ...children) {
  const focused = box.contains(document.activeElement) && document.activeElement.id;
  box.replaceChildren(...children.flat(Infinity).filter(Boolean));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export function say(message, { problem = false, undo = null } = {}) {
  const note = make("div", { class: `panel notice${problem ? " problem" : ""}`, role: problem ? "alert" : "status" });
  const buttons = make("div", { class: "row", onclick: () => note.remove() }, undo && button("Undo", undo), button("Dismiss"));
  note.append(make("p", { dir: "auto" }, message), buttons);
  byId("notices").replaceChildren(note);
  if (!problem) setTimeout(() => note.remove(), 6000);
}
