// Typed words whose box has gone. They move into the same box of the next form if there is one, and else wait in a card.

import { amend, discard, fieldOf, isTouched, labelOf, saveDraft, stored, textOf } from "./drafts.js";
import { isText, named, unfold } from "./fields.js";

const shelf = document.getElementById("kept");
const blankCard = document.getElementById("kept-card").content.firstElementChild;
// By the id of their draft.
const cards = new Map();
// The ids of forms whose words are on their way to the server.
export const sending = new Set();

// Another step may have a box for words that are waiting in a card.
document.addEventListener("stepped", ({ detail }) => detail.byHand && keepWords());

// Where the caret is, for `keepWords` to put it back after the page has changed.
export function caret() {
  const field = document.activeElement;
  if (!isText(field) || !field.form) return null;
  const { form, name, selectionStart: start, selectionEnd: end } = field;
  return { field, form: form.id, name, index: named(form, name).indexOf(field), start, end };
}

export function keepWords(was = null) {
  takeBackUndone();
  const waiting = new Set();
  for (const [id, draft] of Object.entries(stored().drafts)) {
    const lost = draft.typed.filter((box) => !fieldOf(document.forms[id], box));
    if (!lost.length || sending.has(id)) continue;
    // Words may wait in a later step of the screen, but not while they are being typed.
    const home = !cards.has(id) && homesFor(lost, was?.form !== id);
    const fields = home ? rehome(id, lost, home) : shelve(id, draft, lost, homesFor(lost));
    if (cards.has(id)) waiting.add(id);
    const typingIn = was?.form === id && fields[lost.findIndex(({ name, index }) => name === was.name && index === was.index)];
    if (typingIn) resume(typingIn, was);
  }
  for (const [id, card] of cards) {
    if (waiting.has(id)) continue;
    cards.delete(id);
    const focused = card.contains(document.activeElement);
    const home = was && card.contains(was.field) && fieldOf(document.forms[id], was.field.dataset);
    card.remove();
    if (home) resume(home, was);
    else if (focused) document.getElementById("moment").focus({ preventScroll: true });
  }
}

function resume(field, { start, end }) {
  field.focus();
  field.setSelectionRange(start, end);
}

function takeBackUndone() {
  const undone = stored().sent.filter(({ seq }) => document.querySelector(`#passage-${seq} .undone:not(.veiled)`));
  if (!undone.length) return;
  amend((all) => {
    all.sent = all.sent.filter(({ seq }) => !undone.some((each) => each.seq === seq));
    for (const { seq, answers, typed } of undone) all.drafts[`undone-${seq}`] = { answers, typed };
  });
}

// Empty boxes of one form that ask the same questions.
function homesFor(boxes, inAnyStep = false) {
  const away = inAnyStep ? "[hidden]:not([data-step])" : "[hidden]";
  const fits = (field, { label }) => field && labelOf(field) === label && !isTouched(field) && !field.value && !field.closest(away);
  const form = [...document.forms].find((each) => boxes.every((box) => fits(fieldOf(each, box), box)));
  return form && boxes.map((box) => fieldOf(form, box));
}

function rehome(id, boxes, homes) {
  const draft = stored().drafts[id];
  homes.forEach((field, nth) => {
    field.value = textOf(draft, boxes[nth]);
    unfold(field);
  });
  discard(id, boxes);
  saveDraft(homes[0].form, ...homes);
  return homes;
}

function shelve(id, draft, boxes, homes) {
  if (cards.get(id)?.querySelectorAll("textarea").length !== boxes.length) {
    cards.get(id)?.remove();
    cards.set(id, shelf.appendChild(newCard(id, draft, boxes)));
  }
  cards.get(id).querySelector("[data-put-back]").hidden = !homes;
  return [...cards.get(id).querySelectorAll("textarea")];
}

function newCard(id, draft, boxes) {
  const card = blankCard.cloneNode(true);
  card.id = `kept-${id}`;
  if (draft.secret) card.querySelector("[data-recipe]").remove();
  const areas = boxes.map((box) => {
    const area = Object.assign(document.createElement("textarea"), { value: textOf(draft, box), dir: "auto", rows: boxes.length > 1 ? 1 : 2 });
    area.setAttribute("aria-label", `Kept: ${box.label}`);
    Object.assign(area.dataset, { name: box.name, index: box.index });
    area.addEventListener("input", () => amend(({ drafts }) => (drafts[id].answers[box.name][box.index] = area.value)));
    return area;
  });
  card.querySelector(".kept-words").append(...areas);
  const gather = () => (card.elements.text.value = areas.map(({ value }) => value).join("\n"));
  const thenReview = (act) => () => {
    act();
    keepWords();
  };
  const putBack = () => {
    const homes = homesFor(boxes);
    if (homes) rehome(id, boxes, homes)[0].focus();
  };
  gather();
  card.addEventListener("input", gather);
  card.addEventListener("moved", thenReview(() => discard(id, boxes)));
  card.querySelector("[data-discard]").addEventListener("click", thenReview(() => discard(id, boxes)));
  card.querySelector("[data-put-back]").addEventListener("click", thenReview(putBack));
  return card;
}
