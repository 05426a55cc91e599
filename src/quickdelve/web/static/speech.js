// Reads the table aloud. Only a voice that lives on this device is used, so no word leaves it.

import { complain } from "./page.js";

const NO_VOICE =
  "This browser has no English voice on the device, and Quickdelve never sends your story to an online one. " +
  "Add a voice in the device’s speech settings, or have a grown-up read.";
const VOICES_LOAD_WITHIN = 1000;
const synthesis = window.speechSynthesis;

let readings = 0;

function localVoice() {
  const voices = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService && /^en/i.test(voice.lang));
  // WebKit calls every voice the default, so the language comes first.
  const speaking = (language) => voices.filter((voice) => voice.lang.replace("_", "-").toLowerCase() === language.toLowerCase());
  const fitting = [...navigator.languages, "en-US", "en-GB"].map(speaking).find((some) => some.length) ?? voices;
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

// Some browsers list their voices only a moment after they are first asked.
async function voiceOnceLoaded() {
  if (synthesis && !synthesis.getVoices().length) {
    await new Promise((resolve) => {
      synthesis.addEventListener("voiceschanged", resolve, { once: true });
      setTimeout(resolve, VOICES_LOAD_WITHIN);
    });
  }
  return localVoice();
}

const showSpeaking = (on) => document.querySelector("[data-speaker]")?.setAttribute("aria-pressed", on);

export function hush() {
  readings += 1;
  synthesis?.cancel();
  showSpeaking(false);
  for (const part of document.querySelectorAll(".saying")) part.classList.remove("saying");
}

// Each part is marked while it is read, so that a child learns which picture is which.
// Resolves to false if there is no voice.
export async function say(parts) {
  hush();
  const reading = readings;
  const voice = await voiceOnceLoaded();
  if (!voice || reading !== readings) return Boolean(voice);
  showSpeaking(parts.length > 0);
  for (const part of parts) {
    const words = part.dataset.say || part.dataset.sayChoice || part.textContent.trim();
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.95 });
    utterance.onstart = () => part.classList.add("saying");
    utterance.onend = utterance.onerror = () => {
      part.classList.remove("saying");
      if (part === parts.at(-1) && reading === readings) showSpeaking(false);
    };
    synthesis.speak(utterance);
  }
  return true;
}

const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.offsetParent);
export const speaksAlways = () => Boolean(document.querySelector("[data-speaker=always]"));

let toldOfNoVoice = false;

// A fight's choices are the same every turn, so they are read only on request.
export async function readNews() {
  if (!speaksAlways()) return hush();
  const spoke = await say(shown("[data-say], form:not(.asks-action) [data-say-choice]"));
  if (!spoke && !toldOfNoVoice) complain(NO_VOICE);
  toldOfNoVoice ||= !spoke;
}

// iOS is silent until something has been spoken inside a tap, and news comes after the tap is over.
let unlocked = false;

function unlock({ target }) {
  if (unlocked || !synthesis || !(speaksAlways() || target.closest("[data-speaker]"))) return;
  unlocked = true;
  synthesis.speak(new SpeechSynthesisUtterance(""));
}

addEventListener("click", unlock, { capture: true });
addEventListener("click", async ({ target }) => {
  const speaker = target.closest("[data-speaker]");
  if (!speaker) return;
  if (speaker.getAttribute("aria-pressed") === "true") hush();
  else if (!(await say(shown("[data-say], [data-say-choice]")))) complain(NO_VOICE);
});
addEventListener("pagehide", hush);
