// What a phone sends that is no move in the game: a clap, and for the stage what its player is in the middle of telling.

import { play } from "./fanfare.js";
import { moveOf } from "./fields.js";
import { requestId } from "./moves.js";
import { post } from "./requests.js";
import { sparks } from "./sparks.js";

let clappedAt, mused;

export function listenForClaps(live) {
  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("#clap");
    if (!button) return;
    sparks(button, 3);
    play("clap");
    // It counts once for each moment, however often it is tapped.
    if (clappedAt >= live.seq) return;
    clappedAt = live.seq;
    const answer = await live.send({ id: requestId(), seen: live.seq, move: { type: "clap" } });
    clappedAt = answer ? Math.max(clappedAt, answer.seq ?? 0) : undefined;
  });
}

// Only what has been picked is sent, never what is typed, and only while there is a stage to show it.
export function muse(live) {
  const types = document.getElementById("clap")?.dataset.mused.split(" ") ?? [];
  const buttons = [...document.querySelectorAll('#moment [data-step]:not([data-step=""]) [data-recipe]')];
  const button = buttons.find((each) => !each.closest("[hidden]") && types.includes(JSON.parse(each.dataset.recipe).move.type));
  const draft = button ? moveOf(button) : {};
  for (const [name, kind] of Object.entries(button ? JSON.parse(button.dataset.recipe).blanks : {})) {
    if (kind !== "choice") delete draft[name];
  }
  const now = button && `${live.seq} ${JSON.stringify(draft)}`;
  if (now !== mused) post(`${live.url}/musing`, draft);
  mused = now;
}
