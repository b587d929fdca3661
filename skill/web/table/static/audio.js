// Keeps this device able to sound, which an iPhone needs to be talked into.

const NO_SOUND = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x04\0\0\0\x80\x80\x80\x80";
const isApple = /iP(hone|ad|od)|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
let context = null;
let silence = null;
let hasSpoken = false;
let wasRefused = false;

export const audio = () => (context ??= new AudioContext());

// A locked phone, a call or another app suspends it. A browser that refuses never answers, and a busy
// one answers late: so it gets time, but only until it has refused once.
export async function isAudible() {
  if (audio().state !== "running") {
    const patience = new Promise((resolve) => setTimeout(resolve, wasRefused ? 300 : 2500));
    await Promise.race([audio().resume().catch(() => {}), patience]);
  }
  wasRefused = audio().state !== "running";
  return !wasRefused;
}

// Only a touch or a key may start any of this.
export function unlock() {
  audio().resume().catch(() => {});
  // The silent switch mutes Web Audio, unless the page counts as playing media.
  if (navigator.audioSession) {
    if (navigator.audioSession.type === "auto") navigator.audioSession.type = "playback";
  } else if (isApple) {
    const bytes = Uint8Array.from(NO_SOUND, (letter) => letter.charCodeAt(0));
    silence ??= Object.assign(new Audio(URL.createObjectURL(new Blob([bytes], { type: "audio/wav" }))), { loop: true });
    silence.play().catch(() => {});
  }
  if (isApple && !hasSpoken) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  hasSpoken = true;
}

export const tick = (isUrgent) => beep(isUrgent ? 1320 : 880, 0.06);

// For a key that does nothing just now.
export function knock() {
  audio().resume().then(() => beep(180, 0.12), () => {});
}

function beep(hertz, seconds) {
  if (audio().state !== "running") return;
  const now = audio().currentTime;
  const [tone, volume] = [audio().createOscillator(), audio().createGain()];
  tone.frequency.value = hertz;
  volume.gain.setValueAtTime(0.2, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + seconds);
  tone.connect(volume).connect(audio().destination);
  tone.start(now);
  tone.stop(now + seconds + 0.01);
}
