// Short sounds, made from tones and noise so that there is no file to fetch.

const [C, E, G] = [523, 659, 784];
const tune = (notes, beat, shape) => notes.map((pitch, place) => ({ pitch, at: place * beat, lasts: beat * (place + 1 < notes.length ? 1.3 : 3.5), shape }));

// A note has a pitch, which may slide `to` another. With the shape "noise", the pitch is a filter's.
const SOUNDS = {
  dice: [0, 0.05, 0.12, 0.17, 0.26].map((at, place) => ({ at, pitch: 2600 - place * 330, lasts: 0.05, shape: "noise" })),
  hit: [{ pitch: 1200, to: 250, lasts: 0.16, shape: "noise" }, { pitch: 220, to: 55, lasts: 0.25 }],
  miss: [{ pitch: 500, to: 2400, lasts: 0.28, shape: "noise" }],
  ouch: [{ pitch: 420, to: 150, lasts: 0.32 }],
  dodge: [{ pitch: 300, to: 1000, lasts: 0.2, shape: "sine" }],
  idea: tune([G, 2 * C, 2 * E, 2 * G], 0.07, "sine"),
  good: tune([E, 2 * C], 0.09),
  door: [0, 0.16].map((at) => ({ at, pitch: 170, to: 90, lasts: 0.11 })),
  victory: tune([C, E, G, 2 * C], 0.1),
  fanfare: tune([C, C, E, G, E, G, 2 * C], 0.15),
};
const LOUDNESS = 0.25;

let audio;
let muted = false;
try {
  muted = localStorage.muted === "true";
} catch {
  // With storage refused, the choice lasts as long as the page.
}

function noise(seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, place, samples) => (samples[place] = Math.random() * 4 - 2));
  return Object.assign(audio.createBufferSource(), { buffer });
}

function sound({ pitch, to = pitch, at = 0, lasts, shape = "triangle" }, start) {
  const [from, until] = [start + at, start + at + lasts];
  const source = shape === "noise" ? noise(lasts) : Object.assign(audio.createOscillator(), { type: shape });
  const voice = shape === "noise" ? source.connect(Object.assign(audio.createBiquadFilter(), { type: "bandpass" })) : source;
  voice.frequency.setValueAtTime(pitch, from);
  voice.frequency.exponentialRampToValueAtTime(to, until);
  const fader = voice.connect(audio.createGain());
  fader.gain.setValueAtTime(LOUDNESS, from);
  fader.gain.exponentialRampToValueAtTime(0.005, until);
  fader.connect(audio.destination);
  source.start(from);
  source.stop(until);
  return until;
}

export function play(names) {
  if (muted || !audio) return;
  let start = audio.currentTime;
  for (const name of names) start = Math.max(...SOUNDS[name].map((note) => sound(note, start)));
}

export function showMute() {
  for (const button of document.querySelectorAll("[data-mute]")) button.setAttribute("aria-pressed", muted);
}

// A browser makes no sound until a tap or a key has asked for it.
function wake() {
  if (muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

addEventListener("keydown", wake);
addEventListener("click", ({ target }) => {
  if (!target.closest("[data-mute]")) return wake();
  muted = !muted;
  showMute();
  wake();
  play(["good"]);
  localStorage.muted = muted;
});
