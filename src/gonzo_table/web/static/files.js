// A chosen file's text goes into a field, where it can be read and mended before it is sent.

import { named } from "./fields.js";
import { showError } from "./moves.js";

export function listenForFiles() {
  document.addEventListener("change", async ({ target }) => {
    const [file] = (target.dataset.into && target.files) || [];
    if (!file) return;
    const { form, dataset } = target;
    const refuse = (message) => showError(form, target, { message, field: dataset.into });
    target.value = "";
    const limit = dataset.most % 1024 ? `${dataset.most} KB` : `${dataset.most / 1024} MB`;
    if (file.size > dataset.most * 1024) return refuse(`That file is over the limit of ${limit}.`);
    const [field] = named(form, dataset.into);
    const decoder = new TextDecoder("utf-8", { fatal: true });
    try {
      field.value = decoder.decode(await file.arrayBuffer());
    } catch (error) {
      if (error instanceof DOMException) return refuse("That file could not be read. Choose it again.");
      if (error instanceof TypeError) return refuse("That file is not UTF-8 text. Save it again, with UTF-8 as its encoding.");
      throw error;
    }
    form.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
