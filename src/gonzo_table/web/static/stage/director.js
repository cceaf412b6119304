// Decides what is on the screen. News is played one cue at a time, and whatever play has outrun is skipped.

// No two changes of picture come closer than this, so the screen never flashes more than three times a second.
const STEADY_MS = 400;
// A cue gives way after this part of its time, once the table has moved on.
const HURRIED = 0.55;
// A voice may run over its cue by this much, since some never say that they have finished.
const OVERRUN = 2;
// Of cues that are no longer the latest news. The ending's are so patient that they do not count.
const LONGEST_QUEUE = 4;
const PATIENT = 60;

export class Director {
  constructor(screen, { onCue, isSpeaking }) {
    Object.assign(this, { screen, onCue, isSpeaking, queue: [], playing: null, changedAt: -Infinity, latest: 0 });
    setInterval(() => this.tick(), 100);
  }

  // `paint` brings the picture under the cues up to date. Only the latest is ever called.
  receive({ cues, flush, paint }) {
    if (flush) Object.assign(this, { queue: [], flushed: Boolean(this.playing) });
    for (const element of cues) {
      const [seq, seconds, patience] = ["seq", "seconds", "patience"].map((key) => Number(element.dataset[key]));
      this.queue.push({ element, seq, seconds, patience, cameAt: performance.now() });
      this.latest = seq;
    }
    this.paint = paint;
    this.tick();
  }

  tick() {
    const now = performance.now();
    if (now - this.changedAt < STEADY_MS) return;
    this.skip(now);
    const changes = this.playing ? this.flushed || this.hasEnded(now) : this.queue.length > 0;
    if (!changes && !this.paint) return;
    this.changedAt = now;
    this.paint?.();
    this.paint = null;
    if (!changes) return;
    Object.assign(this, { playing: this.queue.shift(), startedAt: now, flushed: false });
    this.screen.replaceChildren(...(this.playing ? [this.playing.element] : []));
    this.onCue(this.playing?.element.dataset);
  }

  isOutrun(cue) {
    return cue.seq < this.latest && cue.patience < PATIENT;
  }

  skip(now) {
    const stale = this.queue.filter((cue) => this.isOutrun(cue));
    const fresh = stale.filter((cue) => now - cue.cameAt < 1000 * cue.patience);
    const kept = fresh.sort((a, b) => a.patience - b.patience).slice(-LONGEST_QUEUE);
    this.queue = this.queue.filter((cue) => !stale.includes(cue) || kept.includes(cue));
  }

  hasEnded(now) {
    const part = (now - this.startedAt) / (1000 * this.playing.seconds);
    if (this.isSpeaking()) return part > (this.isOutrun(this.playing) ? 1 : OVERRUN);
    return part > (this.isOutrun(this.playing) ? HURRIED : 1);
  }
}
