// Asks the server to push this device's alerts, for every seat that it holds.

import { ask } from "./requests.js";

const address = `${document.body.dataset.url}/push`;
const send = (method, subscription) => ask(address, { method, body: JSON.stringify(subscription) });
const trouble = (answer) => answer?.json?.error?.message ?? "The server could not be reached.";

// Resolves to why it failed, if it did.
export async function subscribe(worker) {
  if (!worker.pushManager) return "This browser has no push service.";
  const asked = await ask(address);
  if (!asked?.ok) return trouble(asked);
  await activation(worker);
  const options = { userVisibleOnly: true, applicationServerKey: asked.json.key };
  try {
    const subscription = await worker.pushManager.subscribe(options).catch(async (error) => {
      // It was made with another key, by a server that had this address before.
      if (error.name !== "InvalidStateError") throw error;
      await (await worker.pushManager.getSubscription())?.unsubscribe();
      return worker.pushManager.subscribe(options);
    });
    const answer = await send("PUT", subscription);
    return answer?.ok ? "" : trouble(answer);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return "This browser’s push service refused, as it does in a private window.";
  }
}

export async function unsubscribe(worker) {
  const subscription = await worker.pushManager?.getSubscription();
  if (subscription) await Promise.allSettled([send("DELETE", subscription), subscription.unsubscribe()]);
}

function activation({ active, installing, waiting }) {
  const coming = installing ?? waiting;
  return active ?? new Promise((resolve) => coming.addEventListener("statechange", () => coming.state === "activated" && resolve()));
}
