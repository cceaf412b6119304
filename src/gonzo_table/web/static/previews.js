// A form with `data-preview` slots shows what its move would come to. The server works that out.

import { isText, moveOf } from "./fields.js";
import { mainButton, post } from "./moves.js";
import { parse, patch } from "./patch.js";

const latest = new WeakMap();

export function listenForPreviews(url) {
  for (const type of ["input", "moved"]) {
    document.addEventListener(type, ({ target }) => {
      const form = target.closest("form");
      if (form?.querySelector("[data-preview]") && !isText(target)) preview(url, form);
    });
  }
  document.addEventListener("toggle", () => previewNewForms(url), true);
}

export function previewNewForms(url) {
  for (const slot of document.querySelectorAll("[data-preview]")) {
    const form = slot.closest("form");
    if (!latest.has(form) && !slot.closest("details:not([open])")) preview(url, form);
  }
}

async function preview(url, form) {
  // `data-draft` adds to the form's own move or, if it has a type, stands in for it.
  const draft = JSON.parse(form.dataset.draft ?? "{}");
  const request = post(`${url}/preview`, draft.type ? draft : { ...moveOf(mainButton(form)), ...draft });
  latest.set(form, request);
  const response = await request.catch(() => null);
  const body = await response?.text();
  if (latest.get(form) !== request || !response) return;
  const slots = form.querySelectorAll("[data-preview]");
  if (!response.ok) {
    const { code, message } = JSON.parse(body).error;
    slots[slots.length - 1].textContent = code === "malformed" ? "" : message;
    return;
  }
  const parts = parse(body);
  for (const slot of slots) patch(slot, parts.querySelector(`[data-slot=${slot.dataset.preview}]`)?.innerHTML ?? "");
}
