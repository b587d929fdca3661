// What a player has chosen on the way to a move, and the move itself.

import { vibrate } from "./device.js";
import { byId } from "./dom.js";
import { isMoving, send } from "./outbox.js";
import { seat } from "./seat.js";

// All of it is dropped when something new is asked.
export const hand = { way: 0, picked: [], lifted: null, tapped: null };
let [prompt, step] = [null, null];

export function follow(screen) {
  if (screen.prompt !== prompt) Object.assign(hand, { way: 0, picked: [], lifted: null });
  if (screen.prompt !== prompt || screen.step !== step) hand.tapped = null;
  ({ prompt, step } = screen);
}

export const playGroups = () => (seat.screen?.isPlaying ? seat.screen.groups.filter((one) => !one.isFolded) : []);
export const allControls = () => playGroups().flatMap((group) => group.controls);
export const controlOf = (id) => allControls().find((one) => one.id === id);
export const isIdle = (control) => !control || control.isIdle || isMoving();

export function choose(changes) {
  Object.assign(hand, changes);
  dispatchEvent(new Event("table-outbox"));
}

// `at` is the time stamp of the tap or key.
export function press(control, at) {
  if (isIdle(control)) return;
  vibrate(10);
  if (control.kind === "pick") {
    const most = Math.max(...allControls().map((one) => one.picks ?? 0));
    const others = hand.picked.filter((id) => id !== control.id);
    choose({ picked: others.length < hand.picked.length ? others : [...others, control.id].slice(-most) });
  } else {
    const seconds = seat.cardBegan === null ? null : (at - seat.cardBegan) / 1000;
    hand.tapped = control.id; // it shows until it has been judged
    send({ kind: "move", id: control.id, picked: hand.picked, seconds }, byId("stage"));
  }
}

export function pressKey(key, at) {
  const control = allControls().find((one) => one.key === key);
  if (control) press(control, at);
  return Boolean(control);
}
