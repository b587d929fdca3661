// What a player has chosen on the way to a move, and the move itself.

import { knock } from "./audio.js";
import { hurry, scene } from "./beats.js";
import { vibrate } from "./device.js";
import { byId, textOf } from "./dom.js";
import { tip } from "./narration.js";
import { isMoving, rest, send } from "./outbox.js";
import { seat } from "./seat.js";
import { tellMistimed } from "./verdict.js";

// All of it is dropped when something new is asked.
export const hand = { way: 0, picked: [], lifted: null, tapped: null };
let [prompt, step] = [null, null];
let spoken = []; // the sliders that words have picked
let isTouched = false; // from a finger's landing until its click

// A screen reader's tap has no size on an iPhone, and is a mouse with no pressure on Android.
addEventListener("pointerdown", ({ width, pointerType, pressure }) => (isTouched = width > 0 && (pointerType !== "mouse" || pressure > 0)));
for (const type of ["click", "pointercancel"]) addEventListener(type, () => (isTouched = false));
addEventListener("keydown", hurry);

export function follow(screen) {
  if (screen.prompt !== prompt) Object.assign(hand, { way: 0, picked: [], lifted: null });
  if (screen.prompt !== prompt || screen.step !== step || screen.news.some((one) => one.role === "aside")) hand.tapped = null;
  if (screen.news.some((one) => one.role === "cleared")) Object.assign(hand, { picked: [], lifted: null });
  ({ prompt, step } = screen);
  addSpoken();
}

// Words and taps add up to one push.
function addSpoken() {
  const [before, push] = [spoken, allControls().find((one) => one.picks)];
  spoken = allControls().filter((one) => one.isPicked).map((one) => one.id);
  const fresh = spoken.filter((id) => !before.includes(id) && !hand.picked.includes(id));
  hand.picked = [...hand.picked.filter((id) => spoken.includes(id) || !before.includes(id)), ...fresh].slice(-(push?.picks ?? 1));
  if (fresh.length && hand.picked.length === push.picks) send({ kind: "move", id: push.id, picked: hand.picked }, byId("stage"));
}

export const playGroups = () => (seat.screen?.isPlaying ? seat.screen.groups.filter((one) => !one.isFolded) : []);
export const allControls = () => playGroups().flatMap((group) => group.controls);
export const controlOf = (id) => allControls().find((one) => one.id === id);
export const isIdle = (control) => !control || control.isIdle || isMoving() || (isAnswer(control) && !seat.isTold);
const isAnswer = (control) => playGroups().some((group) => group.isWay && group.controls.includes(control));

export function choose(changes) {
  hurry();
  Object.assign(hand, changes);
  dispatchEvent(new Event("table-outbox"));
}

// `at` is the time stamp of the tap or key.
export function press(control, at) {
  if (isIdle(control)) return isAnswer(control) && !seat.isTold && tellMistimed(seat.screen, control);
  // A finger cannot mean a move whose question is not shown yet. Keys and screen readers have been told it.
  const isPremature = scene.isTelling && control.kind === "move" && isTouched;
  hurry();
  if (isPremature) return rest();
  vibrate(10);
  if (control.kind === "pick") {
    const most = Math.max(...allControls().map((one) => one.picks ?? 0));
    const others = hand.picked.filter((id) => id !== control.id);
    const isFull = others.length === most;
    choose({ picked: others.length < hand.picked.length ? others : [...others, control.id].slice(-most) });
    if (isFull || document.activeElement.name !== control.id) tellPicks();
  } else {
    const seconds = seat.cardBegan === null ? null : (at - seat.cardBegan) / 1000;
    hand.tapped = control.id; // it shows until it has been judged
    send({ kind: "move", id: control.id, picked: hand.picked, seconds }, byId("stage"));
  }
}

export function pressKey(key, at) {
  const control = allControls().find((one) => one.key === key);
  if (!control) return false;
  if (isIdle(control)) knock();
  press(control, at);
  return true;
}

// A screen reader says what the focused button has become, but not what a key or a further pick did.
function tellPicks() {
  const { picked, nonePicked } = byId("tips").dataset;
  const labels = hand.picked.map((id) => textOf(controlOf(id).spans));
  tip(labels.length ? `${picked} ${labels.join(", ")}.` : nonePicked);
}
