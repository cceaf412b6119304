// A personal link carries its token after the "#". Trade it for a cookie, and keep it out of the history.

import { ask } from "./requests.js";

async function rejoin() {
  // A chat app may have taken the full stop after a link for part of it.
  const token = location.hash.match(/^#([\w~-]+)/)?.[1];
  if (!token) return refuse("This personal link has lost its end. Open all of it, with the part after the #.");
  const answer = await ask(location.pathname, { method: "POST", body: new URLSearchParams({ token, visit: "" }) });
  if (answer?.ok) return location.replace(answer.url);
  refuse(answer?.json?.error.message ?? "The table cannot be reached just now. Reload this page to try again.");
}

function refuse(why) {
  document.getElementById("why").textContent = why;
  document.getElementById("finding").hidden = true;
  document.getElementById("refused").hidden = false;
}

// Another link to the same table differs only after the "#", and so loads no page.
addEventListener("hashchange", rejoin);
rejoin();
