// The "Microphone" button: turns listening on for this seat, and says what became of it.

import { device, vibrate } from "../device.js";
import { byId, setText } from "../dom.js";
import { log, said } from "../narration.js";
import { code, isSeated } from "../seat.js";
import { recall, Refusal, remember } from "../server.js";
import { canCapture, capture } from "./capture.js";
import { Gate } from "./gate.js";
import { canMove, offerToMove } from "./moving.js";
import { call, Sender } from "./sender.js";
import { Talk } from "./talk.js";

const SHOWN_FOR = 4000;
const CAUSES = { NotAllowedError: "forbidden", SecurityError: "forbidden", NotFoundError: "missing" };
const [row, button, status, heard, talkButton] = ["", "-switch", "-status", "-heard", "-talk"].map((name) =>
  byId(`microphone${name}`),
);
const texts = row.dataset;
const talk = new Talk(talkButton);
let isPushed = Boolean(recall("push-to-talk"));
let on = null; // the microphone's parts, from when it is asked for
let fading = 0;

function say(text, isProblem = false) {
  setText(status, text);
  row.classList.toggle("problem", isProblem);
  row.classList.remove("quoting");
  document.body.classList.toggle("unheard", !on && !isProblem);
  heard.hidden = true;
}

// It stays on through a reload, but never turns itself on in a new tab.
function keepWish(isWanted) {
  try {
    sessionStorage.setItem("microphone-wanted", isWanted ? code : "");
  } catch {
    // Then it has to be pressed again.
  }
}

function wasWanted() {
  try {
    return sessionStorage.getItem("microphone-wanted") === code;
  } catch {
    return false;
  }
}

async function turnOn() {
  if (!isSeated()) return say(texts.joinFirst, true);
  const mine = (on = { gate: new Gate() });
  try {
    await call("GET");
    if (on !== mine) return;
    if (!isSecureContext && canMove) {
      turnOff("");
      return offerToMove();
    }
    if (!canCapture()) return turnOff(isSecureContext ? texts.unsupported : texts.noHttps, true);
    const sound = await capture(take, lose);
    if (on !== mine) return sound.stop();
    Object.assign(mine, { sound, sender: new Sender(show, fail) });
    // Where the gain cannot be switched off, as in Safari, loudness does not tell whose word it is.
    if (sound.isLevelled && recall("push-to-talk") === null) isPushed = choice.checked = true;
    keepWish(true);
    say(texts.loading);
    showSwitch();
  } catch (error) {
    if (on === mine) turnOff(causeOf(error), true);
  }
}

function causeOf(error) {
  if (error instanceof Refusal) return error.message;
  const isOffline = error instanceof TypeError || error.name === "AbortError";
  return isOffline ? texts.offline : texts[CAUSES[error.name] ?? "lost"];
}

function turnOff(why, isProblem = false) {
  on?.sender?.stop();
  on?.sound?.stop();
  on = null;
  keepWish(false);
  clearTimeout(fading);
  say(why, isProblem);
  showSwitch();
}

// A locked phone loses its microphone, and gets it back when it is looked at again.
function lose() {
  turnOff(texts.lost, true);
  keepWish(document.hidden);
  vibrate([40, 60, 40]);
}

function take(frame) {
  if (!on?.sender) return;
  const passed = on.gate.pass(frame);
  const isAllowed = (one) => !isPushed || talk.covers(one.at);
  // When the button is let go, one more frame closes the burst.
  const frames = passed.filter(isAllowed).concat(on.isSending && !isAllowed(frame) ? [frame] : []);
  on.isSending = Boolean(on.isReady && frames.length && on.gate.isOpen && isAllowed(frame));
  if (on.isReady && frames.length) on.sender.add(frames, { isLast: !on.isSending, isPushed });
  if (frames.length && !on.gate.isOpen) talk.wordEnded();
  row.classList.toggle("sending", on.isSending);
  talkButton.classList.toggle("main", talk.covers(frame.at));
}

const resting = () => (isPushed ? texts.waiting : texts.listening);

function show({ isReady, word }) {
  if (isReady !== on.isReady) say(isReady ? resting() : texts.loading);
  if (word && on.isReady && word.id !== on.wordId) showWord(word);
  Object.assign(on, { isReady, wordId: word?.id });
}

// What counted is shown, but not read out: a screen reader would talk over the game, and into the microphone.
function showWord({ text, isMissed }) {
  setText(heard, text ?? "");
  heard.classList.toggle("missed", isMissed);
  heard.hidden = false;
  row.classList.add("quoting");
  clearTimeout(fading);
  fading = setTimeout(() => say(status.textContent), SHOWN_FOR);
  if (isMissed) {
    on.sound.hum();
    log(said(text));
    vibrate([20, 40, 20]);
  }
}

function fail(error) {
  if (error instanceof Refusal && [401, 503].includes(error.status)) return turnOff(error.message, true);
  on.isReady = undefined;
  say(causeOf(error), true);
}

function showSwitch() {
  button.setAttribute("aria-pressed", String(Boolean(on?.sender)));
  talkButton.hidden = !(on?.sender && isPushed);
  if (!on) row.classList.remove("sending");
}

const toggle = () => (on ? turnOff(texts.off) : turnOn());
const resume = () => !on && !document.hidden && isSeated() && wasWanted() && turnOn();

button.addEventListener("click", toggle);
addEventListener("table-screen", () => (on && !isSeated() ? turnOff(texts.off) : resume()));
document.addEventListener("visibilitychange", () => {
  resume();
  on?.sound?.wake();
});
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => on?.sound?.wake());

addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("select, input:not([type=checkbox], [type=radio])");
  const isPlain = !(event.repeat || event.ctrlKey || event.altKey || event.metaKey);
  if (!device.keys || isTyping || !isPlain || event.key.toLowerCase() !== "m") return;
  if (on?.sender && isPushed) talk.press();
  else toggle();
});
addEventListener("keyup", ({ key }) => key.toLowerCase() === "m" && talk.release());

const choice = byId("microphone-push");
if (choice) choice.checked = isPushed;
choice?.addEventListener("change", (event) => {
  event.stopPropagation();
  remember("push-to-talk", (isPushed = choice.checked));
  if (on?.isReady) say(resting());
  showSwitch();
});
document.body.classList.add("unheard");
resume();
