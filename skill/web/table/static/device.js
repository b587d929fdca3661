// What a player chooses for their own device.

import { byId } from "./dom.js";
import { recall, remember } from "./server.js";

export const device = { output: null, vibration: true, keys: true, ...recall("device") };
const state = { isSpeaker: false, isStandIn: false, hasTakenTheVoice: false, isMuted: false };

// Until somebody chooses, the device that opened the table speaks for the room.
export function showDevice(changes = {}) {
  Object.assign(state, changes);
  state.hasTakenTheVoice &&= state.isStandIn; // it goes back with the host, or the room would have two
  device.output = recall("device")?.output ?? (state.isSpeaker || state.hasTakenTheVoice ? "room" : "reader");
  for (const input of byId("preferences").querySelectorAll("input")) {
    input.checked = input.type === "radio" ? input.value === device.output : device[input.name];
  }
  const isSilent = device.output === "reader" || state.isMuted;
  byId("spoken").setAttribute("aria-live", isSilent ? "polite" : "off");
  // Whoever has taken over the table is offered its voice, and never handed it: a screen reader may be on.
  const isOffered = state.isStandIn && !state.hasTakenTheVoice && !recall("device")?.output;
  byId("sound-on").hidden = !isOffered && (device.output === "reader" || !state.isMuted);
  byId("vibration").hidden = !navigator.vibrate;
}

export function turnSoundOn() {
  showDevice({ isMuted: false, hasTakenTheVoice: true });
}

export function onDeviceChange(then) {
  byId("preferences").addEventListener("change", ({ target }) => {
    device[target.name] = target.type === "radio" ? target.value : target.checked;
    remember("device", { ...recall("device"), [target.name]: device[target.name] });
    showDevice();
    then();
  });
}

export function vibrate(pattern) {
  if (device.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

// A phone that is only listened to would lock itself. Browsers allow this under HTTPS alone.
let wakeLock = null;
let isAwakeWanted = false;
export async function stayAwake(isWanted = isAwakeWanted) {
  isAwakeWanted = isWanted;
  if (isWanted === Boolean(wakeLock) || !navigator.wakeLock) return;
  const held = wakeLock;
  const asked = (wakeLock = isWanted ? navigator.wakeLock.request("screen").catch(() => null) : null);
  const forget = () => wakeLock === asked && (wakeLock = null);
  (await held)?.release();
  const granted = await asked;
  if (granted) granted.addEventListener("release", forget);
  else forget();
}

// WebKit grants it only during a tap.
addEventListener("click", () => stayAwake());
