// What the page has to say that belongs to no form.

const NOTICE_MS = 5000;

export const errorNote = (message) => noteOf(message, "error", "alert");
export const calmNote = (message) => noteOf(message, "panel calm", "status");

function noteOf(textContent, className, role) {
  const note = Object.assign(document.createElement("p"), { className, textContent });
  note.setAttribute("role", role);
  return note;
}

export function showNotice(note) {
  document.getElementById("notices").replaceChildren(note);
  setTimeout(() => note.remove(), NOTICE_MS);
}
