// What the page has to say that belongs to no form.

const NOTICE_MS = 5000;

export function errorNote(message) {
  const note = Object.assign(document.createElement("p"), { className: "error", textContent: message });
  note.setAttribute("role", "alert");
  return note;
}

export function calmNote(message) {
  const note = Object.assign(document.createElement("p"), { className: "panel calm", textContent: message });
  note.setAttribute("role", "status");
  return note;
}

export function showNotice(note) {
  document.getElementById("notices").replaceChildren(note);
  setTimeout(() => note.remove(), NOTICE_MS);
}
