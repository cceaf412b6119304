// Reading aloud. Only a voice on the device itself is used, since any other sends the story to whoever runs it.

import { duck } from "../sound.js";

const synthesis = window.speechSynthesis;
let speaking = null;

function voice() {
  const own = (synthesis?.getVoices() ?? []).filter((each) => each.localService && each.lang.startsWith("en"));
  return own.find((each) => each.default) ?? own[0];
}

// Voices may be listed only some time after the page has loaded.
export function watchForAVoice(onChange) {
  if (synthesis) synthesis.onvoiceschanged = () => onChange(Boolean(voice()));
  onChange(Boolean(voice()));
}

export const isSpeaking = () => speaking !== null;

// It breaks off whatever was being said.
export function say(words) {
  if (speaking) synthesis.cancel();
  speaking = words && voice() ? Object.assign(new SpeechSynthesisUtterance(words), { voice: voice(), rate: 1.05 }) : null;
  duck(isSpeaking());
  if (!speaking) return;
  const utterance = speaking;
  utterance.onend = utterance.onerror = () => speaking === utterance && say("");
  synthesis.speak(utterance);
}
