// Sends sound to the server in order, a request at a time, and learns what came of it.

import { audio } from "../audio.js";
import { asked, code, seat, token } from "../seat.js";
import { Refusal } from "../server.js";
import { HOP, RATE } from "./gate.js";

const [FEWEST_FRAMES, MOST_FRAMES] = [4, 120];
const OLDEST = 4; // seconds; what could not be sent by then is dropped
// Milliseconds until it asks again.
const [WHILE_BUSY, WHILE_DOWN, WHILE_IDLE, LONGEST_REQUEST] = [200, 1000, 5000, 8000];
const now = () => performance.now() / 1000;

export async function call(method, query = {}, { path = "", body } = {}) {
  const search = new URLSearchParams({ lang: document.documentElement.lang, ...query });
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), LONGEST_REQUEST);
  try {
    const response = await fetch(`/api/tables/${code}/microphone${path}?${search}`, {
      method,
      headers: { "Content-Type": "application/octet-stream", Authorization: `Bearer ${token() ?? ""}` },
      body,
      signal: aborter.signal,
    });
    if (!response.ok) throw new Refusal(response.status, await response.text());
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

// A card is asked from when it begins on this device, and anything else from when it is shown.
let shown = {};
addEventListener("table-screen", () => {
  if (asked().prompt !== shown.prompt) shown = { prompt: asked().prompt, began: now() };
});

function question() {
  const { prompt, began } = asked();
  if (seat.screen?.card) return began === null ? {} : { prompt, began: began / 1000 };
  return Number.isInteger(shown.prompt) ? shown : {};
}

export class Sender {
  #frames = [];
  #isOn = true;
  #wake = () => {};

  // `onAnswer` gets each answer of the server, and `onError` each failure.
  constructor(onAnswer, onError) {
    this.done = this.#run(onAnswer, onError);
  }

  add(frames, { isLast, isPushed }) {
    const query = { ...question(), ...(isPushed && { pushed: 1 }) };
    this.#frames = this.#frames.filter((one) => one.at > now() - OLDEST);
    this.#frames.push(...frames.map((one, at) => ({ ...one, query, isLast: isLast && at === frames.length - 1 })));
    if (this.#isDue()) this.#wake();
  }

  stop() {
    this.#isOn = false;
    this.#frames = [];
    this.#wake();
  }

  #isDue() {
    return this.#frames.length >= FEWEST_FRAMES || this.#frames.some((one) => one.isLast);
  }

  async #run(onAnswer, onError) {
    await call("DELETE").catch(() => {}); // what the server knows from before a reload is out of date
    while (this.#isOn) {
      let pause = WHILE_DOWN;
      try {
        const answer = await this.#send();
        if (this.#isOn) onAnswer(answer);
        pause = answer.isBusy || !answer.isReady ? WHILE_BUSY : WHILE_IDLE;
      } catch (error) {
        if (this.#isOn) onError(error);
        this.#frames = [];
      }
      if (this.#isOn && !this.#isDue()) {
        await new Promise((resolve) => setTimeout((this.#wake = resolve), pause));
      }
    }
    await call("DELETE").catch(() => {});
  }

  #send() {
    const count = this.#frames.findIndex((one) => one.isLast) + 1 || MOST_FRAMES;
    const frames = this.#frames.splice(0, Math.min(count, MOST_FRAMES));
    if (!frames.length) return call("POST", { sent: now(), ...question() });
    const body = new Int16Array(frames.length * HOP);
    frames.forEach(({ samples }, at) => body.set(samples.map((one) => Math.max(-1, Math.min(1, one)) * 32767), at * HOP));
    const last = frames[frames.length - 1];
    const at = last.at - ((frames.length - 1) * HOP) / RATE;
    return call("POST", { ...last.query, at, sent: now(), ...(last.isLast && { last: 1 }) }, { body });
  }
}

// The other phones must know when this device speaks for the game. The latest word on it counts.
let voice = null;
let isTelling = false;
addEventListener("game-voice", async ({ detail }) => {
  voice = { until: now() + detail.seconds + (detail.seconds && (audio().outputLatency ?? 0)) };
  if (isTelling) return;
  for (isTelling = true; voice; ) {
    const seconds = Math.max(0, voice.until - now());
    voice = null;
    await call("POST", { seconds }, { path: "/voice" }).catch(() => {});
  }
  isTelling = false;
});
