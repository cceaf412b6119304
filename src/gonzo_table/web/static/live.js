// Keeps the page in step with its table: by WebSocket, or by polling wherever that fails.

import { Pieces } from "./pieces.js";
import { ask, post } from "./requests.js";

const NOTHING_NEW = 204;
const POLL_MS = 1500;
// The server pings every 15 seconds.
const SILENCE_MS = 35000;
const LONGEST_RETRY_MS = 20000;
// A socket that takes longer to answer a move may have died, so the move is then posted too.
const ANSWER_MS = 2000;
// The server hangs up on a much longer frame, where it would refuse a request and say why.
const LONGEST_FRAME = 50000;
const CAN_INFLATE = "DecompressionStream" in window;

const inflated = (bytes) => new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).text();

export class Live {
  constructor(url, seq, { onFrame, onReachable }) {
    Object.assign(this, { url, seq, onFrame, onReachable, offline: "", retryMs: 500, waiters: [], heardAt: Date.now() });
    // By id, the moves that went up the socket and have not been answered.
    this.unanswered = new Map();
    this.pieces = new Pieces();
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
      this.socket = new WebSocket(new URL(`${this.url}/live?${this.query}&pieces${CAN_INFLATE ? "&inflates" : ""}`, location.href.replace(/^http/, "ws")));
    } catch (error) {
      if (error instanceof DOMException) return; // The browser itself forbids sockets, which leaves polling.
      throw error;
    }
    const { socket } = this;
    // A long frame comes compressed, and none may overtake it while it is inflated.
    let queue = Promise.resolve();
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      queue = queue.then(() => (typeof data === "string" ? data : inflated(data)));
      queue.then((json) => socket.onmessage && this.receive(JSON.parse(json)));
    };
    this.socket.onclose = () => {
      this.drop();
      this.poll();
      this.reconnectIn(this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    };
  }

  receive(frame) {
    this.unanswered.get(frame.id)?.(frame);
    if (frame.type === "error") return;
    Object.assign(this, { pushing: true, retryMs: 500 });
    clearTimeout(this.timer);
    this.hear();
    if (frame.type === "panels") this.show(frame);
  }

  drop() {
    this.pushing = false;
    for (const settle of this.unanswered.values()) settle(null);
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
    this.onFrame({ ...frame, panels: this.pieces.receive(frame) }, seen);
  }

  // The server's `seq`, or its `error` and `status`, or null if no answer came. The same id may be sent again.
  async send(envelope, route = "moves") {
    const answer = route === "moves" && (await this.sendUpTheSocket(envelope));
    if (answer) return answer;
    const { json, status } = (await post(`${this.url}/${route}`, envelope)) ?? {};
    // Anything else is no answer, or a proxy's.
    return json?.seq || json?.error?.code ? { ...json, status } : null;
  }

  async sendUpTheSocket(envelope) {
    const frame = JSON.stringify(envelope);
    if (!this.pushing || this.socket.readyState !== WebSocket.OPEN || frame.length > LONGEST_FRAME) return null;
    this.socket.send(frame);
    const answer = await new Promise((settle) => {
      this.unanswered.set(envelope.id, settle);
      setTimeout(settle, ANSWER_MS, null);
    });
    this.unanswered.delete(envelope.id);
    return answer;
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
