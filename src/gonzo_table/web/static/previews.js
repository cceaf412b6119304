// A form with `data-preview` slots shows what its move would come to. The server works that out.

import { isText, moveOf } from "./fields.js";
import { mainButton } from "./moves.js";
import { parse, patch } from "./patch.js";
import { post } from "./requests.js";

// By form, the latest request for its preview: the table's `seq` then, and whether it is still `awaited`.
const latest = new WeakMap();

const isInReach = (slot) => !slot.closest("details:not([open]), [hidden]");

export function listenForPreviews(url) {
  for (const type of ["input", "moved"]) {
    document.addEventListener(type, ({ target }) => {
      const form = target.closest("form");
      const slots = [...(form?.querySelectorAll("[data-preview]") ?? [])];
      // One that is out of sight is made afresh when it is next seen.
      if (slots.length && !slots.some(isInReach)) latest.delete(form);
      else if (slots.length && !isText(target)) preview(url, form);
    });
  }
  for (const type of ["toggle", "opened", "stepped"]) document.addEventListener(type, () => refreshPreviews(url), true);
}

// A preview rests on the table as well as on its form. One that is on its way is left to arrive first.
export function refreshPreviews(url) {
  for (const slot of document.querySelectorAll("[data-preview]")) {
    const form = slot.closest("form");
    const { seq, awaited } = latest.get(form) ?? {};
    if (seq !== document.body.dataset.seq && !awaited && isInReach(slot)) preview(url, form);
  }
}

async function preview(url, form) {
  // `data-draft` adds to the form's own move or, if it has a type, stands in for it.
  const draft = JSON.parse(form.dataset.draft ?? "{}");
  const request = { seq: document.body.dataset.seq, awaited: true };
  latest.set(form, request);
  const answer = await post(`${url}/preview`, draft.type ? draft : { ...moveOf(mainButton(form)), ...draft });
  if (latest.get(form) !== request) return;
  request.awaited = false;
  // With no answer, the next frame asks again.
  if (!answer) return latest.delete(form);
  show(form, answer);
  refreshPreviews(url);
}

function show(form, answer) {
  const slots = form.querySelectorAll("[data-preview]");
  if (!slots.length) return;
  if (!answer.ok) {
    const { code, message } = answer.json?.error ?? { message: "That could not be worked out just now." };
    slots[slots.length - 1].textContent = code === "malformed" ? "" : message;
    return;
  }
  const parts = parse(answer.text);
  for (const slot of slots) patch(slot, parts.querySelector(`[data-slot=${slot.dataset.preview}]`)?.innerHTML ?? "");
}
