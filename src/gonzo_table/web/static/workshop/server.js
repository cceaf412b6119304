// What the workshop asks of the server, which holds every rule.

import { ask, post } from "../requests.js";
import { say } from "./dom.js";
import { named } from "./draft.js";

const { url } = document.body.dataset;

export const about = (what, more = {}) => post(`${url}/${what}`, { draft: named(), ...more });
export const sample = (index) => ask(`${url}/samples/${index}`);
export const read = (file) => ask(`${url}/open`, { method: "POST", body: file });

export const troubleWith = (answer) => answer?.json?.error?.message ?? "The server did not answer. Your draft is safe: try again.";

// The answer, or else nothing, once the writer has been told why.
export async function insisting(asked) {
  const answer = await asked;
  if (answer?.ok) return answer;
  say(troubleWith(answer), { problem: true });
  return null;
}
