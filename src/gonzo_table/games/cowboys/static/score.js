// Space Cowboys sounds like a western, played on a ship's computer. The notation is explained in the site's sound.js.

export const loops = {
  calm: {
    bpm: 92,
    parts: [
      ["bass", "G2 - . . D2 - . . | C3 - . . G2 - . . | G2 - . . D2 - . . | D2 - . . A2 - F#2 ."],
      ["pluck", ". . B3+D4 . . . B3+G4 . | . . C4+E4 . . . C4+G4 . | . . B3+D4 . . . B3+G4 . | . . A3+D4 . . . C4+F#4 ."],
      ["block", "x . . x x . . ."],
      [
        "whistle",
        `. . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
         D5 - - B4 D5 - G5 - | E5 - - - - - C5 E5 | D5 - B4 - G4 - B4 - | A4 - - - - - . .
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
         B4 - D5 - B5 - A5 G5 | E5 - G5 - - - E5 - | D5 - - B4 A4 - G4 - | A4 - F#4 - G4 - - -`,
      ],
    ],
  },
  fight: {
    bpm: 168,
    parts: [
      ["block", "x . x x x . x x"],
      ["kick", "x . . . x . . ."],
      ["hat", ". . x . . . x ."],
      ["bass", "E2 . E2 E2 B2 . B2 B2 | E2 . E2 E2 B2 . B2 B2 | D2 . D2 D2 A2 . A2 A2 | C2 . C2 C2 B1 . B1 B1"],
      [
        "pluck",
        `E3 - - G3 B3 - A3 G3 | E3 - - - . . . . | D3 - - F#3 A3 - G3 F#3 | G3 - E3 - D#3 - - -
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
         B3 - - E4 G4 - F#4 E4 | B3 - - - . . . . | A3 - - D4 F#4 - E4 D4 | E4 - C4 - B3 - - -`,
      ],
    ],
  },
  doom: {
    bpm: 104,
    parts: [
      ["block", "x . x . x . x ."],
      ["kick", "x x . . . . . ."],
      ["pad", "A2+E3+A3 - - - - - - - | A#2+F3+A#3 - - - - - - - | A2+E3+C4 - - - - - - - | E2+B2+G#3 - - - - - - -"],
      ["bell", "A3 . . . . . . . | . . . . . . . ."],
      ["brass", ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . | E4 - - - - A4 G4 E4 | F4 - - - - - D4 F4 | E4 - - - C4 - A3 - | B3 - - - - - . ."],
    ],
  },
  won: {
    bpm: 138,
    parts: [
      ["bass", "C3 . G2 . C3 . G2 . | F2 . C3 . F2 . C3 . | C3 . G2 . C3 . G2 . | G2 . D3 . G2 . B2 ."],
      ["pluck", "E4 G4 C5 G4 E5 C5 G4 C5 | F4 A4 C5 A4 F5 C5 A4 C5 | E5 D5 C5 G4 A4 G4 E4 G4 | D4 G4 B4 D5 G5 D5 B4 G4"],
      ["hat", ". x . x . x . x"],
    ],
  },
  lost: {
    bpm: 62,
    parts: [
      ["pluck", "D3 A3 F4 A3 D4 . . . | A#2 F3 D4 F3 A#3 . . . | G2 D3 A#3 D3 G3 . . . | A2 E3 C#4 E3 A3 . . ."],
      ["whistle", "A4 - - - - - F4 - | D5 - - - - - . . | A#4 - - - G4 - - - | E4 - - - - - . ."],
    ],
  },
};

export const stings = {
  title: { bpm: 200, parts: [["brass", "G3 C4 E4 G4 - E4 A4 G4 - - -"], ["crash", "x"]] },
  scene: { bpm: 420, parts: [["pluck", "E3 B3 E4 G4 B4 - - -"]] },
  hero: { bpm: 260, parts: [["whistle", "D5 G5 B5 - G5 D6 - -"]] },
  versus: { bpm: 300, parts: [["hat", "x x x x x x"], ["pluck", ". . . . . . E2+B2+F3 - - -"]] },
  entrance: { bpm: 100, parts: [["boom", "x"], ["bell", "A2+A3 . . A2+A3"], ["brass", ". A2+E3 - A#2+F3 - - - -"]] },
  throw: { bpm: 150, parts: [["kick", "x . x . x . x"], ["block", "x . x . x"], ["crash", ". . . . . . x"]] },
  clash: { bpm: 180, parts: [["snare", ". . x"], ["kick", ". . x"], ["zap", ". . . E7"]] },
  win: { bpm: 380, parts: [["pluck", "G3 B3 D4 G4 B4 -"]] },
  loss: { bpm: 190, parts: [["pluck", "D4 C#4 A3 F3 - -"]] },
  tick: { bpm: 110, parts: [["block", "x x x"], ["bell", ". . . E3+F3"]] },
  jump: { bpm: 200, parts: [["rise", "G3 - - - -"], ["bell", ". . . . . G6"]] },
  loop: { bpm: 380, parts: [["bell", "C5 E5 A5 C6 A5 E5 C5"]] },
  luck: { bpm: 340, parts: [["bell", "D5 F#5 A5 D6"]] },
  doubles: { bpm: 260, parts: [["lead", "A4 D#5 A4 D#5"], ["pluck", ". A3 D#4 A3 D#4"]] },
  down: { bpm: 150, parts: [["pluck", "D4 C4 A#3 D3 - -"], ["kick", ". . . x"]] },
  crash: { bpm: 150, parts: [["zap", "A5 - -"], ["boom", ". . . x"]] },
  won: { bpm: 240, parts: [["brass", "G3 C4 E4 G4 - E4 G4 A4 G4 C4+E4+C5 - - - - -"], ["crash", "x"]] },
  lost: { bpm: 80, parts: [["boom", "x"], ["bell", "D3 . . D3"], ["whistle", ". A4 F4 D4 - - -"]] },
  epilogue: { bpm: 300, parts: [["pluck", "G3 D4 B4 - -"]] },
  award: { bpm: 360, parts: [["snare", "x x x x x x"], ["brass", ". . . . . . D4+F#4 . G4+B4 - - -"]] },
  rewind: { bpm: 400, parts: [["zap", "A6 E6 B5"]] },
};
stings.last_tick = stings.tick;
stings.stash = stings.loop;
stings.weakness = stings.luck;
stings.beaten = stings.death = stings.down;
