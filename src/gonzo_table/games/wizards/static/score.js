// Muscle Wizards sounds like the tape of a film from 1986. The notation is explained in the site's sound.js.

const ROCK = [["kick", "x . . . x x . ."], ["snare", ". . x . . . x ."], ["hat", "x x x x x x x x"]];

export const loops = {
  calm: {
    bpm: 96,
    parts: [
      ["pad", "A3+C4+E4 - - - - - - - | F3+A3+C4 - - - - - - - | G3+C4+E4 - - - - - - - | G3+B3+D4 - - - - - - -"],
      ["bass", "A2 - . A2 . . A2 . | F2 - . F2 . . F2 . | C3 - . C3 . . C3 . | G2 - . G2 . . B2 ."],
      [
        "bell",
        `E5 . . A5 . . . . | . . C5 . A4 . . . | G4 . . E5 . . . . | D5 . . . . . . .
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
         C5 . . E5 . . B5 . | A5 . . . . . . . | G5 . . E5 . . C5 . | B4 . . . . . . .`,
      ],
      ["hat", ". . x . . . x x"],
    ],
  },
  fight: {
    bpm: 132,
    parts: [
      ...ROCK,
      ["buzz", "E2 E2 E3 E2 E2 E3 E2 D3 | E2 E2 E3 E2 E2 E3 G2 A2 | C2 C2 C3 C2 C2 C3 C2 B2 | D2 D2 D3 D2 D2 D3 B1 D2"],
      [
        "lead",
        `. . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
         B4 - - E5 - - F#5 G5 | - - F#5 - D5 - B4 - | C5 - - G5 - - E5 - | F#5 - - - A5 - F#5 -
         . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
         G5 - F#5 - E5 - B4 - | E5 - - - . . D5 E5 | G5 - - E5 - - C5 - | D5 - - - - - . .`,
      ],
    ],
  },
  doom: {
    bpm: 112,
    parts: [
      ["kick", "x . . x . . x . | x . . x . . x x"],
      ["snare", ". . . . x . . ."],
      ["buzz", "D2 D2 . D2 D2 . D#2 D2 | D2 D2 . D2 D2 . G#2 G2"],
      ["pad", "D3+F3+A3 - - - - - - - | - - - - - - - - | D#3+G3+A#3 - - - - - - - | C#3+E3+A3 - - - - - - -"],
      ["brass", ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . | A3 - - D4 - - F4 - | E4 - D4 - - - . . | A#3 - - D#4 - - G4 - | E4 - - - C#4 - - -"],
    ],
  },
  won: {
    bpm: 118,
    parts: [
      ...ROCK,
      ["bass", "D2 D2 D2 D2 D2 D2 D2 D2 | G2 G2 G2 G2 G2 G2 G2 G2 | B2 B2 B2 B2 B2 B2 B2 B2 | A2 A2 A2 A2 A2 A2 C#3 C#3"],
      ["brass", "D4+F#4 - . D4+A4 - . . . | D4+B4 - . D4+G4 - . . . | D4+F#4 - . F#4+B4 - . . . | E4+C#5 - . E4+A4 - . . ."],
    ],
  },
  lost: {
    bpm: 66,
    parts: [
      ["pad", "C3+D#3+G3 - - - - - - - | G#2+C3+D#3 - - - - - - - | F2+G#2+C3 - - - - - - - | G2+B2+D3 - - - - - - -"],
      ["bell", "G4 . . . D#4 . . . | C5 . . . . . G#4 . | F4 . . . G#4 . . . | D4 . . . . . . ."],
    ],
  },
};

const fanfare = (notes, bpm = 220) => ({ bpm, parts: [["brass", notes], ["crash", "x"], ["kick", "x"]] });

export const stings = {
  title: fanfare("A3+E4 . A3+E4 C4+G4 - D4+A4 - - -"),
  scene: { bpm: 300, parts: [["lead", "A4 C5 E5 A5 -"]] },
  hero: fanfare("D4 A4 F#4 D5 - - -", 280),
  versus: { bpm: 200, parts: [["brass", "E3+B3 . E3+B3 . F3+C4 - -"], ["kick", "x . x . x"]] },
  entrance: { bpm: 110, parts: [["boom", "x . . x"], ["brass", "D2+D3 - G#2+G#3 G2+G3 - - - -"], ["crash", ". . . x"]] },
  clash: { bpm: 180, parts: [["zap", "A5"], ["kick", ". . x"], ["snare", ". . x"]] },
  twist: { bpm: 400, parts: [["snare", "x x x x x x x x x x x x x x"], ["brass", ". . . . . . . . . . . . . . . C4+F#4+C5 - - - - -"]] },
  gonzo: fanfare("G4 C5 E5 G5 E5 G5+C6 - - - -", 300),
  win: fanfare("G3+D4 G3+D4 C4+G4 - -", 260),
  loss: { bpm: 150, parts: [["buzz", "G3 F#3 D3 C#3 - -"]] },
  scheme: { bpm: 130, parts: [["buzz", "D2 D#2 D2 G#2 - -"], ["bell", ". . . G#5"]] },
  boom: { bpm: 200, parts: [["zap", "E6 B5"], ["boom", ". . x"]] },
  prize: { bpm: 340, parts: [["bell", "C5 E5 G5 C6 E6"]] },
  transformed: { bpm: 200, parts: [["rise", "A2 - - - -"], ["bell", ". . . . . D#5+A5"]] },
  destroyed: { bpm: 120, parts: [["boom", "x"], ["brass", "G3 F#3 F3 C2 - - -"]] },
  won: fanfare("D4 F#4 A4 D5 - A4 B4 C#5 D4+F#4+D5 - - - - -"),
  lost: { bpm: 90, parts: [["boom", "x"], ["brass", "C3+G3 - B2+F#3 - G#2+D#3 - - - -"]] },
  epilogue: { bpm: 200, parts: [["bell", "D5 A5 F#5"]] },
  award: { bpm: 360, parts: [["snare", "x x x x x x"], ["brass", ". . . . . . G4+B4 . C5+E5 - - -"]] },
  rewind: { bpm: 400, parts: [["zap", "A6 E6 B5"]] },
};
stings.showdown = stings.final_form = stings.entrance;
