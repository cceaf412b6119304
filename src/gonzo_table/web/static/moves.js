// Sending moves and fetching suggestions. The server holds every rule; this only carries forms to it.

import { dropDraft, noteSent, saveDraft, typedIn } from "./drafts.js";
import { fill, isLine, lineOf, linesFor, moveOf, named, reveal, unfold, values, wordsOf } from "./fields.js";
import { keepWords, sending } from "./kept.js";
import { errorNote, showNotice } from "./notices.js";
import { post } from "./requests.js";

const DOUBLE_TAP_MS = 300;
// By form, a request that the server may or may not have saved.
const inDoubt = new WeakMap();

export function listenForMoves(live, onSettled) {
  // The second half of a double tap would land on whatever the first half brought up.
  let movedAt = -Infinity;
  document.addEventListener("click", (event) => {
    if (!event.detail || !event.target.closest("[data-recipe]")) return;
    if (event.timeStamp - movedAt < DOUBLE_TAP_MS) event.preventDefault();
    else movedAt = event.timeStamp;
  });

  // So would a key that is held down. And Enter presses a form's first button, which some forms must not assume.
  document.addEventListener("keydown", (event) => {
    const held = event.repeat && event.target.matches("form :is(button, input)");
    if (event.key === "Enter" && (held || event.target.matches("[data-no-enter] input"))) event.preventDefault();
  });

  document.addEventListener("submit", async (event) => {
    if (!event.submitter?.dataset.recipe) return;
    event.preventDefault();
    // Enter presses a form's first button, even one that is hidden.
    const button = isShown(event.submitter) ? event.submitter : mainButton(event.target);
    if (button && (await submit(live, button))) onSettled(button);
  });

  document.addEventListener("input", ({ target }) => target.closest("form") && edited(target.closest("form"), target));

  // A finger is down for most of a round trip, so a suggestion is asked for as it lands.
  let early;
  document.addEventListener("pointerdown", ({ target }) => {
    const button = target.closest("[data-suggest]");
    early = button && { button, seq: live.seq, answer: askForIdeas(live, button) };
  });

  document.addEventListener("click", async ({ target, detail }) => {
    const button = target.closest("[data-suggest], [data-fill], [data-to]");
    if (!button) return;
    const { form, dataset } = button;
    if (dataset.fill) fill(form, JSON.parse(dataset.fill));
    else if (dataset.to) changeLines(button);
    else suggest(button, await (detail && early?.button === button && early.seq === live.seq ? early.answer : askForIdeas(live, button)));
    form.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

const isShown = (element) => !element.closest("[hidden]");
const buttonsOf = (form) => [...form.querySelectorAll("[data-recipe]")].filter((button) => button.form === form);
export const mainButton = (form) => buttonsOf(form).find(isShown);

// A suggestion or a file is announced on the form itself, so only typing names a field.
function edited(form, field) {
  clearError(form);
  reveal(form);
  saveDraft(form, field);
}

// `data-add` ticks and unticks a line, `data-repeat` adds one more of it, and `data-remove` takes one away.
// Each works from what the field holds now, since the button may have been drawn from what it held earlier.
function changeLines(button) {
  const { form, dataset } = button;
  const line = dataset.repeat ?? dataset.remove ?? lineOf(button);
  let lines = linesFor(button);
  const at = lines.findIndex(isLine(line));
  if (dataset.remove) {
    lines = lines.filter((_, index) => index !== at);
    // It keeps its place until it is redrawn, so that nothing moves under the next tap.
    button.disabled = true;
  } else if (dataset.add && at >= 0) {
    lines = lines.filter((each) => !isLine(line)(each));
  } else {
    lines.push(line);
  }
  named(form, dataset.to)[0].value = lines.join("\n");
}

async function submit(live, button) {
  const { form } = button;
  if (form.hasAttribute("aria-busy") || (button.dataset.confirm && !confirm(button.dataset.confirm))) return false;
  const unchosen = Object.keys(JSON.parse(button.dataset.recipe).blanks).find(
    (name) => named(form, name)[0]?.type === "radio" && !values(form, name).length,
  );
  if (unchosen) return showError(form, button, { field: unchosen, message: "Choose one of these first." });
  clearError(form);
  form.setAttribute("aria-busy", "true");
  sending.add(form.id);
  const error = await send(live, button).finally(() => {
    form.removeAttribute("aria-busy");
    sending.delete(form.id);
    keepWords();
    document.dispatchEvent(new Event("settled"));
  });
  return error ? showError(form, button, error) : true;
}

// Resolves once the move is on the page, or else to the server's error.
async function send(live, button) {
  const { form } = button;
  const [move, words, earlier] = [moveOf(button), wordsOf(button), inDoubt.get(form)];
  const typed = typedIn(form, words);
  const id = JSON.stringify(earlier?.move) === JSON.stringify(move) ? earlier.id : requestId();
  const { seq, error, status } = await deliver(live, { id, seen: live.seq, move }, button.dataset.route);
  if (!error) inDoubt.delete(form);
  else if (status >= 500) inDoubt.set(form, { id, move });
  // Only legal moves are offered, so a page whose move is refused as a whole is probably out of date.
  if (status === 409 && !error.field) await live.refresh();
  if (!error) {
    noteSent(form, typed, seq);
    if (button.dataset.keepsDraft === undefined) dropDraft(form, words);
    await live.reach(seq);
    reveal(form);
    form.dispatchEvent(new Event("moved", { bubbles: true }));
  }
  return error;
}

// The same id goes with every attempt, so a move whose answer was lost still counts once.
async function deliver(live, envelope, route) {
  for (let pause = 300; ; pause = Math.min(pause * 2, 5000)) {
    const answer = await live.send(envelope, route);
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

// Plain HTTP is not a secure context, so there is no crypto.randomUUID.
export function requestId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

// A form's `data-undecided` leaves some blanks to chance.
function askForIdeas(live, { form }) {
  const maker = mainButton(form) ?? buttonsOf(form)[0];
  return post(`${live.url}/ideas`, { ...(maker && moveOf(maker)), ...JSON.parse(form.dataset.undecided ?? "{}") });
}

// `data-suggest` names one field, or none for the whole form.
function suggest(button, answer) {
  const { form, dataset } = button;
  const ideas = answer?.ok && answer.json;
  if (!ideas) return showError(form, button, { message: "No suggestion came. Try again." });
  if (!dataset.suggest) return fill(form, ideas);
  const field = document.getElementById(dataset.suggest);
  const fellows = named(form, field.name);
  const idea = [field.name.split(".").reduce((inside, key) => inside?.[key], ideas) ?? []].flat();
  const unused = idea.filter((each) => fellows.every((fellow) => fellow.value !== each));
  field.value = unused[fellows.indexOf(field) % unused.length] ?? field.value;
  // Words about two traits make sense only with those traits chosen.
  for (const [name, choice] of Object.entries(ideas)) {
    if (named(form, name)[0]?.type === "radio" && !values(form, name).length) fill(form, { [name]: choice });
  }
}

export function showError(form, button, { message, rule, field: path = "" }) {
  clearError(form);
  const [, name, index] = path.match(/^(.*?)(?:\[(\d+)\])?$/);
  const field = named(form, name)[index ?? 0];
  const note = errorNote(rule ? `${message} (${rule})` : message);
  note.id = `${form.id}-error`;
  note.dataset.local = "";
  if (!form.isConnected) {
    showNotice(note);
  } else if (field && field.type !== "hidden" && !field.hidden) {
    unfold(field);
    field.dispatchEvent(new Event("needed", { bubbles: true }));
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-errormessage", note.id);
    (field.closest(".field, fieldset") ?? field.parentElement).append(note);
    field.focus({ preventScroll: true });
  } else if (button.isConnected) {
    (button.closest(".act, .row") ?? button).before(note);
  } else {
    form.append(note);
  }
  note.scrollIntoView({ block: "center" });
  return false;
}

function clearError(form) {
  form.querySelector(".error[data-local]")?.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}
