// Decides what is on the screen. News is played one cue at a time, and whatever play has outrun is skipped.

// No two changes of picture come closer than this, so the screen never flashes more than three times a second.
const STEADY_MS = 400;
// A cue gives way after this part of its time, once the table has moved on.
const HURRIED = 0.55;
// One that is this patient is what the story turns on, and is hurried less.
const [VITAL, VITAL_HURRIED] = [15, 0.8];
// A voice may run over its cue by this much, since some never say that they have finished.
const OVERRUN = 2;
// Of cues that are no longer the latest news. The ending's are so patient that they do not count.
const LONGEST_QUEUE = 4;
const PATIENT = 60;

export class Director {
  constructor(screen, { onCue, isSpeaking }) {
    Object.assign(this, { screen, onCue, isSpeaking, queue: [], paints: [], playing: null, changedAt: -Infinity, latest: 0 });
    setInterval(() => this.tick(), 100);
  }

  // `glance` shows whose move it is, at once. `paint` brings the rest up to `seq` once the cues have told all before it,
  // so that it gives nothing away.
  receive({ seq, cues, flush, hurry, glance, paint }) {
    if (flush) Object.assign(this, { queue: [], flushed: Boolean(this.playing) });
    for (const element of cues) {
      const [told, seconds, patience] = ["seq", "seconds", "patience"].map((key) => Number(element.dataset[key]));
      this.queue.push({ element, seq: told, seconds, patience, cameAt: performance.now() });
      this.latest = told;
    }
    if (hurry) this.makeWay(seq);
    this.glance = glance;
    if (paint) this.paints.push({ seq, paint });
    if (flush) for (const each of this.paints) each.seq = 0;
    this.tick();
  }

  tick() {
    const now = performance.now();
    if (now - this.changedAt < STEADY_MS) return;
    this.skip(now);
    const changes = this.playing ? this.flushed || this.hasEnded(now) : this.queue.length > 0;
    if (changes) Object.assign(this, { playing: this.queue.shift(), startedAt: now, flushed: false });
    // Once the ending has begun there is nothing left to give away.
    const untold = this.playing?.patience < PATIENT ? this.playing.seq : Infinity;
    const due = this.paints.splice(0, this.paints.filter(({ seq }) => seq < untold).length);
    if (!changes && !due.length && !this.glance) return;
    this.changedAt = now;
    for (const { paint } of due) paint();
    this.glance?.();
    this.glance = null;
    if (!changes) return;
    this.screen.replaceChildren(...(this.playing ? [this.playing.element] : []));
    this.onCue(this.playing?.element.dataset);
  }

  makeWay(seq) {
    this.queue = this.queue.filter((cue) => cue.patience >= VITAL);
    this.flushed ||= this.playing?.patience < VITAL;
    this.latest = seq + 1;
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
    return part > (!this.isOutrun(this.playing) ? 1 : this.playing.patience < VITAL ? HURRIED : VITAL_HURRIED);
  }
}
