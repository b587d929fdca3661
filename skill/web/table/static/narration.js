// Tells each announcement once: by the game's voice or by the live region, never by both.

import { device, vibrate } from "./device.js";
import { byId, element, setWords, textOf, words } from "./dom.js";

const LINES_KEPT = 6;
const FOCUS_TAKES = 400;
const BUZZES = { right: 60, wrong: [40, 60, 40] };
const PASSING = ["notice", "aside", "cleared"];

export const isForTheRoom = (screen) => device.output === "room" && !screen.isAlone;

const waiting = document.createDocumentFragment();
let holding = 0;

// A screen reader drops what it was about to say when the focus moves, so that comes first.
export function holdTheLog() {
  clearTimeout(holding);
  holding = setTimeout(flush, FOCUS_TAKES);
}

// A turn goes in as one paragraph, since a screen reader may speak only one of several.
// A card has its own, and never waits.
export function log({ spans, role, figures }) {
  if (figures) flush();
  if (spans.length) waiting.append(element("span", { className: role }, ...words(spans)));
  if (figures) flush();
  else queueMicrotask(() => holding || flush());
}

// For a screen reader alone, even where the game's voice has taken over the rest.
export function tip(text) {
  byId("tips").replaceChildren(element("p", {}, text));
}

function flush() {
  const lines = byId("spoken");
  clearTimeout(holding);
  holding = 0;
  if (waiting.firstChild) lines.append(element("p", {}, waiting));
  while (lines.children.length > LINES_KEPT) lines.firstChild.remove();
}

export class Narration {
  heard = null; // the id of the latest announcement
  #fading = 0;

  constructor(voice) {
    this.voice = voice;
    addEventListener("pointerdown", () => (byId("passing").hidden = true));
  }

  reset() {
    this.heard = null;
    this.voice.forget();
  }

  tell(screen, before) {
    const { news } = screen;
    this.heard = Math.max(this.heard ?? 0, screen.heard);
    this.#forget("walls", !screen.isStudying);
    this.#forget("secret", before?.secret?.length && !screen.secret?.length);
    if (screen.prompt !== before?.prompt) byId("passing").classList.remove("long");
    if (news.some((one) => !PASSING.includes(one.role))) {
      this.voice.hush((one) => one.role === "secret" || one.id === screen.card?.id || one.verdict === "wrong");
    }
    for (const one of news) this.#announce(one, screen);
    if (screen.verdict?.brief && news.some((one) => !one.spans.length)) log(said(screen.verdict.brief));
    if (!screen.isPlaying && !before?.isPlaying) tellOfTheLobby(screen, before);
    const own = before && screen.told.find((one) => one.isOwn && one.verdict);
    if (own && news.some((one) => one.verdict)) vibrate(BUZZES[own.verdict]);
    if (screen.isStudying && screen.waiting && !before?.waiting) log(said(screen.waiting));
    for (const id of ["guest", "namesake"]) if (screen[id] && screen[id] !== before?.[id] && !before?.isPlaying) log(said(screen[id]));
  }

  #announce(one, screen) {
    const isPrivate = one.role === "secret" || (one.role === "walls" && screen.isLate);
    if (isPrivate && isForTheRoom(screen)) return one.role === "secret" && tip(byId("tips").dataset.secret);
    if (one.role === "secret") log({ ...said(`${byId("secret").firstChild.textContent}:`), role: one.role });
    // A screen reader's user may have heard nothing else, so they get all that the screen asks.
    const isPushTold = screen.isAwaited && screen.told.some(({ beats }) => beats?.some((beat) => beat.sought));
    log(one.role === "question" && screen.question && !(isPushTold && screen.news.length > 1) ? said(screen.question) : one);
    if (device.output !== "reader") this.voice.say(one);
    if (PASSING.includes(one.role) && screen.verdict?.own?.result !== "late" && ![screen.question, screen.waiting].includes(textOf(one.spans).trim())) this.#pass(one.spans);
  }

  #pass(spans) {
    const line = byId("passing");
    setWords(line, spans);
    line.hidden = false;
    line.classList.add("long");
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => (line.hidden = true), 2500 + 60 * textOf(spans).length);
  }

  #forget(role, isDue) {
    if (!isDue) return;
    for (const lines of [byId("spoken"), waiting]) lines.querySelectorAll(`.${role}`).forEach((line) => line.remove());
    if (role === "walls") this.voice.hush((one) => one.role !== role);
  }
}

const chosenIn = ({ picker }) => Object.values(picker).flatMap((all) => all.filter((one) => one.isOn).map((one) => one.label));

function tellOfTheLobby(screen, before) {
  const { keys, room } = byId("tips").dataset;
  const hasKeys = device.keys && matchMedia("(hover: hover)").matches;
  if (screen.isSeated && !before?.isSeated) tip([device.output === "room" ? room : "", hasKeys ? keys : ""].join(" "));
  const chosen = chosenIn(screen).join(", ");
  if (!screen.isHost && chosen !== (before && chosenIn(before).join(", "))) log(said(`${chosen}. ${before ? "" : screen.status}`));
}

export const said = (text) => ({ spans: [[`${text} `, document.documentElement.lang]], role: "question" });
