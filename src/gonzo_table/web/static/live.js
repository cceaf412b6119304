// Keeps the page in step with its table: by WebSocket, or by polling wherever that fails.

import { ask } from "./requests.js";

const NOTHING_NEW = 204;
const POLL_MS = 1500;
// The server pings every 15 seconds.
const SILENCE_MS = 35000;
const LONGEST_RETRY_MS = 20000;

export class Live {
  constructor(url, seq, { onFrame, onReachable }) {
    Object.assign(this, { url, seq, onFrame, onReachable, offline: "", retryMs: 500, waiters: [], heardAt: Date.now() });
    // A phone that has slept has a socket that looks open and is dead.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.lookAway() : this.connect()));
    addEventListener("online", () => document.hidden || this.connect());
    setInterval(() => this.check(), POLL_MS);
    this.connect();
  }

  // By the wall clock, because timers stand still while a device sleeps.
  get silent() {
    return Date.now() - this.heardAt > SILENCE_MS;
  }

  // The server alerts only those who are not looking.
  get query() {
    return `after=${this.seq}${document.hidden ? "&hidden" : ""}`;
  }

  lookAway() {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send("hidden");
    else this.connect();
  }

  check() {
    if (this.pushing && this.silent) this.connect();
    if (!this.pushing) this.poll();
  }

  hear() {
    // However the silence ends, the page must learn that it has been out of touch.
    if (this.silent) this.onReachable(false);
    this.heardAt = Date.now();
    this.onReachable(true);
  }

  connect() {
    this.drop();
    this.reconnectIn(SILENCE_MS);
    try {
      this.socket = new WebSocket(new URL(`${this.url}/live?${this.query}`, location.href.replace(/^http/, "ws")));
    } catch (error) {
      if (error instanceof DOMException) return; // The browser itself forbids sockets, which leaves polling.
      throw error;
    }
    this.socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "error") return;
      Object.assign(this, { pushing: true, retryMs: 500 });
      clearTimeout(this.timer);
      this.hear();
      if (frame.type === "panels") this.show(frame);
    };
    this.socket.onclose = () => {
      this.drop();
      this.poll();
      this.reconnectIn(this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    };
  }

  drop() {
    this.pushing = false;
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  reconnectIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), ms);
  }

  async poll() {
    const answer = await ask(`${this.url}/poll?${this.query}&offline=${this.offline}`);
    // The seat or the table is gone, and the page at this address says which.
    if ([401, 404].includes(answer?.status)) return location.reload();
    const frame = answer?.ok && answer.json;
    if (!frame && answer?.status !== NOTHING_NEW) return this.onReachable(this.pushing);
    this.hear();
    // A socket sends only what has changed since its own last frame, so it must not be overtaken.
    if (frame && !this.pushing && frame.seq >= this.seq) this.show(frame);
  }

  show(frame) {
    const seen = this.seq;
    Object.assign(this, { seq: frame.seq, offline: frame.offline });
    // They wake only after this returns, and must do so even if the frame cannot be drawn.
    for (const waiter of this.waiters.splice(0)) waiter();
    this.onFrame(frame, seen);
  }

  // For when the page may have fallen behind without knowing it.
  async refresh() {
    this.connect();
    await this.poll();
  }

  // Resolves once the page shows the entry at `seq`. A socket that does not deliver it soon is replaced.
  async reach(seq) {
    if (!this.pushing) this.poll();
    const impatience = setTimeout(() => this.connect(), 3000);
    while (this.seq < seq) await new Promise((resolve) => this.waiters.push(resolve));
    clearTimeout(impatience);
  }
}
