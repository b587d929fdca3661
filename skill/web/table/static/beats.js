// Shows what a turn in the villa tells, one thing at a time, and only then the next task.
// No button and no reader waits for it.

import { byId, setWords, textOf } from "./dom.js";

const [A_BEAT, A_LETTER, A_CREATURE, AFTERGLOW] = [900, 45, 400, 3000]; // milliseconds
const pictures = () => ({ seen: [], believers: [], doubters: [], winners: [], pushed: [] });
// While it `isTelling`, the creatures and the players are still those of the turn that is told.
export const scene = { ...pictures(), isTelling: false, sought: [], players: [] };
let known = [];
let queue = [];
let timer = 0;
let isALook = false;

// A fresh page shows only the last thing that happened.
export function followBeats({ told, isPlaying, isStudying }, before) {
  const withBeats = isPlaying ? told.filter((one) => one.beats) : [];
  const keys = withBeats.map((one) => JSON.stringify(one.beats) + one.asked);
  const fresh = withBeats.filter((_, at) => !known.includes(keys[at]));
  const beats = fresh.flatMap(({ beats, verdict, isOwn }) => {
    const result = beats.findIndex((one) => one.seen) + 1;
    return beats.map((one, at) => ({ ...one, verdict: isOwn && at === result ? verdict : "" }));
  });
  known = keys;
  document.body.classList.toggle("in-beats", keys.length > 0);
  if (keys.length && !beats.length) return;
  queue = before ? beats : beats.slice(-1);
  const isTelling = Boolean(before && queue.length && !isStudying);
  const past = before?.isPlaying ? before : {};
  const pushed = (past.board ?? []).flatMap((area) => area.spots.filter((one) => one.mark).map((one) => one.number));
  Object.assign(scene, pictures(), { isTelling, pushed, sought: past.sought ?? [], players: past.players ?? [] });
  setWords(byId("beat"), []);
  advance();
}

// Whoever begins their move has seen enough.
export function hurry() {
  if (!scene.isTelling) return;
  if (queue.length) showBeat(queue.pop());
  queue = [];
  next();
}

function showBeat({ spans, verdict, seen }) {
  setWords(byId("beat"), spans);
  byId("beat").className = verdict ?? "";
  isALook = Boolean(seen);
}

function next() {
  advance();
  changed();
}

function advance() {
  clearTimeout(timer);
  const beat = queue.shift();
  if (beat) {
    showBeat(beat);
    if (!queue.length) scene.players = [];
    if (beat.pushed) Object.assign(scene, pictures());
    for (const part of ["sought", ...Object.keys(pictures())]) scene[part] = beat[part] ?? scene[part];
    timer = setTimeout(next, A_BEAT + A_LETTER * textOf(beat.spans).length + A_CREATURE * (beat.seen?.length ?? 0));
  } else {
    Object.assign(scene, { isTelling: false, pushed: [] });
    timer = setTimeout(dim, AFTERGLOW);
  }
}

// A look's words go with its pictures, since it is to be remembered.
function dim() {
  if (isALook) setWords(byId("beat"), []);
  Object.assign(scene, pictures());
  changed();
}

const changed = () => dispatchEvent(new Event("table-scene"));
