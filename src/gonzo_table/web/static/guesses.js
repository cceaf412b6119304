// A button with `data-guess` asks the server what a form's words mean, makes those choices in the form, and goes on to
// the step `data-then`, where they can be changed. The words themselves are never touched.

import { fill, isText, named } from "./fields.js";
import { post } from "./requests.js";

export function listenForGuesses(url) {
  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-guess]");
    if (!button || button.form.hasAttribute("aria-busy")) return;
    const { form, dataset } = button;
    const words = [...form.elements].filter(isText).map(({ name, value }) => [name, value]);
    form.setAttribute("aria-busy", "true");
    const answer = await post(`${url}/ideas`, { ...Object.fromEntries(words), ...JSON.parse(dataset.guess) });
    form.removeAttribute("aria-busy");
    const guessed = Object.entries((answer?.ok && answer.json) || {});
    fill(form, Object.fromEntries(guessed.filter(([name]) => !named(form, name).some(isText))));
    form.querySelector(`[data-step="${dataset.then}"]`)?.dispatchEvent(new Event("needed", { bubbles: true }));
    form.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
