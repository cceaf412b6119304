// A small synthesiser, which plays what a game's `score.js` has written. There are no recordings.
//
// A tune is a `bpm` and some `parts`. A part is an instrument and its steps, two to a beat: a note such as "F#3",
// "-" to hold the last, or "." to rest. Notes joined by "+" are a chord, and a drum is struck by "x".

const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
// `ring` is the seconds that a note takes to die away, if it is not held. `bend` is where its pitch ends up.
const INSTRUMENTS = {
  bass: { wave: "triangle", gain: 0.3 },
  buzz: { wave: "sawtooth", gain: 0.1, bright: 700 },
  lead: { wave: "square", gain: 0.055, bright: 2600 },
  brass: { wave: "sawtooth", gain: 0.075, bright: 1800, swell: 0.04 },
  pad: { wave: "sawtooth", gain: 0.028, bright: 900, swell: 0.25 },
  pluck: { wave: "sawtooth", gain: 0.085, bright: 1700, ring: 0.45 },
  bell: { wave: "sine", gain: 0.16, ring: 0.9 },
  whistle: { wave: "sine", gain: 0.11, swell: 0.06, waver: 14 },
  zap: { wave: "sawtooth", gain: 0.13, bright: 3000, ring: 0.35, bend: 0.1 },
  rise: { wave: "triangle", gain: 0.16, bend: 6 },
  kick: { wave: "sine", gain: 0.55, hertz: 140, ring: 0.25, bend: 0.3 },
  block: { wave: "triangle", gain: 0.16, hertz: 850, ring: 0.07 },
  snare: { noise: "bandpass", gain: 0.3, bright: 1900, ring: 0.16 },
  hat: { noise: "highpass", gain: 0.07, bright: 7000, ring: 0.05 },
  boom: { noise: "lowpass", gain: 0.9, bright: 380, ring: 1.3 },
  crash: { noise: "highpass", gain: 0.13, bright: 3500, ring: 1.2 },
};
// For every game, unless its own has one of the same name.
const STINGS = {
  tap: { bpm: 240, parts: [["block", "x"]] },
  your_move: { bpm: 270, parts: [["bell", "E5 B5"]] },
  clap: { bpm: 420, parts: [["snare", "x . x x . x x . . x"]] },
  caption: { bpm: 300, parts: [["block", "x x x . x"], ["bell", ". . . . . C7"]] },
};
const MUSIC_GAIN = 0.5;
// Under a voice.
const DUCKED_GAIN = 0.18;
const LOOK_AHEAD_SECONDS = 1.5;

const { score: address } = document.body.dataset;
let audio, score, noise, speakers, band;

export const isAudible = () => audio?.state === "running";

// A browser starts its audio only during a tap or a key press.
export function wake() {
  if (!audio) {
    audio = new AudioContext();
    speakers = new DynamicsCompressorNode(audio);
    speakers.connect(audio.destination);
    noise = new AudioBuffer({ length: 2 * audio.sampleRate, sampleRate: audio.sampleRate });
    noise.copyToChannel(noise.getChannelData(0).map(() => 2 * Math.random() - 1), 0);
    // Without its score a page still has the chime.
    score = address ? import(address).catch(() => ({})) : Promise.resolve({});
  }
  return audio.resume();
}

export async function sting(name) {
  if (!isAudible()) return;
  const tune = (await score).stings?.[name] ?? STINGS[name];
  for (const [instrument, steps] of tune?.parts ?? []) {
    notesOf(steps).forEach((note, step) => sound(instrument, note, audio.currentTime + (step * 30) / tune.bpm, 30 / tune.bpm, speakers));
  }
}

// Plays the loop for a mood until it is asked for another. With none it falls silent.
export async function music(mood) {
  const tune = audio && (await score).loops?.[mood];
  if (tune === band?.tune) return;
  if (band) {
    const { timer, volume } = band;
    clearInterval(timer);
    volume.gain.setTargetAtTime(0, audio.currentTime, 0.15);
    setTimeout(() => volume.disconnect(), 1000 * LOOK_AHEAD_SECONDS);
  }
  band = tune && strikeUp(tune);
}

export function duck(under) {
  band?.volume.gain.setTargetAtTime(under ? DUCKED_GAIN : MUSIC_GAIN, audio.currentTime, 0.2);
}

function strikeUp(tune) {
  const volume = new GainNode(audio, { gain: MUSIC_GAIN });
  const parts = tune.parts.map(([instrument, steps]) => [instrument, notesOf(steps)]);
  let [step, at] = [0, 0];
  const playOn = () => {
    for (at = Math.max(at, audio.currentTime); at < audio.currentTime + LOOK_AHEAD_SECONDS; at += 30 / tune.bpm, step++) {
      for (const [instrument, notes] of parts) sound(instrument, notes[step % notes.length], at, 30 / tune.bpm, volume);
    }
  };
  volume.connect(speakers);
  playOn();
  return { tune, volume, timer: setInterval(playOn, 250) };
}

// For each step, the pitches that begin there and how many steps they last.
function notesOf(written) {
  const steps = written.trim().split(/[\s|]+/);
  return steps.map((name, at) => {
    const held = [...steps.slice(at + 1), "."].findIndex((next) => next !== "-");
    return { pitches: "-.".includes(name) ? [] : name.split("+").map(hertzOf), steps: held + 1 };
  });
}

function hertzOf(name) {
  const [, letter, sharp, octave] = name.match(/^([A-G])(#?)(\d)$/) ?? [];
  return letter && 440 * 2 ** (octave - 4 + (SEMITONES[letter] + sharp.length - 9) / 12);
}

function sound(instrument, { pitches, steps }, start, stepSeconds, out) {
  const { wave, gain, bright = 20000, swell = 0.005, ring, bend, waver, hertz, noise: hiss } = INSTRUMENTS[instrument];
  const end = start + Math.max(ring ?? 0, steps * stepSeconds * (ring && steps === 1 ? 0 : 1), 2 * swell);
  for (const pitch of pitches) {
    const source = hiss ? new AudioBufferSourceNode(audio, { buffer: noise }) : new OscillatorNode(audio, { type: wave, frequency: pitch ?? hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + swell);
    if (!ring) volume.gain.linearRampToValueAtTime(0.7 * gain, Math.max(start + swell, end - 0.04));
    volume.gain.exponentialRampToValueAtTime(0.0005, end + 0.03);
    if (bend) source.frequency.setValueAtTime(pitch ?? hertz, start).exponentialRampToValueAtTime(bend * (pitch ?? hertz), end);
    if (waver) source.detune.setValueCurveAtTime(Array.from({ length: Math.ceil(11 * (end - start)) + 1 }, (_, nth) => (nth % 2 ? waver : -waver)), start, end - start);
    source.connect(new BiquadFilterNode(audio, { type: hiss ?? "lowpass", frequency: bright })).connect(volume).connect(out);
    source.start(start);
    source.stop(end + 0.05);
  }
}
