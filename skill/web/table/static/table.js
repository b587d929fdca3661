// A table's page: waits for news from the server, and hands it to the screen and the voice.

import { unlock } from "./audio.js";
import { followBeats } from "./beats.js";
import { Card } from "./card.js";
import { isConfirming } from "./confirm.js";
import { device, onDeviceChange, showDevice, stayAwake, turnSoundOn } from "./device.js";
import { byId } from "./dom.js";
import { fit } from "./fitting.js";
import { cameFrom } from "./lesson.js";
import * as moves from "./moves.js";
import { holdTheLog, Narration, tip } from "./narration.js";
import { send, settle, wanted } from "./outbox.js";
import { clearProblem, showProblem } from "./problem.js";
import { draw, drawButtons, drawOutside, drawScene, leavePodium, showMenu } from "./screen.js";
import { code, seat, setScreen, token } from "./seat.js";
import { pause, Refusal, request } from "./server.js";
import { showFinale } from "./verdict.js";
import { Voice } from "./voice.js";

const LONGEST_POLL = 20;
const { offline } = document.body.dataset;
const fetchClip = (id) => request(`/${code}/clips/${id}`, { token: token(), asBytes: true, seconds: 60 });
const voice = new Voice("hasVoice" in document.body.dataset ? fetchClip : null, (isMuted) => showDevice({ isMuted }));
const narration = new Narration(voice);
const card = new Card(voice, fit);
let poll = null; // stops the request that is waiting for news
let farewell = null; // what to say when this page has given up its seat

function show(screen) {
  const [before, focused] = [seat.screen, document.activeElement];
  const isFirst = screen.epoch !== before?.epoch;
  if (isFirst) narration.reset();
  if (before && screen.prompt !== before.prompt && (screen.isPlaying || before.isPlaying)) clearProblem();
  if (screen.players.length !== before?.players.length && byId("begin").contains(byId("problem"))) clearProblem();
  setScreen(screen);
  settle(screen, isFirst);
  moves.follow(screen);
  showDevice({ isSpeaker: screen.isSpeaker && !cameFrom, isStandIn: screen.isStandIn });
  followBeats(screen, isFirst ? null : before);
  draw(screen);
  showFinale(screen, before);
  // Focus moves only when what had it is gone, and then to where the next move will be.
  const hadNone = focused === document.body && screen.isPlaying !== Boolean(before?.isPlaying); // as after a reload
  if (!isConfirming() && (hadNone || !focused.isConnected || !focused.getClientRects().length)) {
    refocus();
    holdTheLog();
  }
  narration.tell(screen, before);
  card.show(screen, isFirst);
  fit();
  stayAwake(screen.isPlaying || !screen.isSeated);
  restInTheMenu();
}

const isInMenu = () => document.body.classList.contains("in-menu");

// Only survival has both lives and a clock.
function restInTheMenu() {
  const { card: open, isAwaited, lives } = seat.screen ?? {};
  const isDue = open?.limit && lives && isAwaited && (wanted("rest") ?? open.isResting) !== isInMenu();
  if (isDue) send({ kind: "command", id: "rest", value: isInMenu() });
}

function refocus() {
  const inRoom = seat.screen?.isPlaying ? "controls" : byId("podium").hidden ? "company" : "podium";
  byId(isInMenu() ? "menu" : inRoom).focus({ preventScroll: true });
}

async function follow() {
  let hasFailed = false;
  for (;;) {
    const { epoch, version } = seat.screen ?? {};
    const query = epoch ? { epoch, version: hasFailed ? "" : version, heard: narration.heard } : {};
    const stopper = (poll = new AbortController());
    let screen;
    try {
      screen = await request(`/${code}`, { token: token(), query, stopper, seconds: LONGEST_POLL });
    } catch (error) {
      hasFailed = true;
      if (error instanceof Refusal && [401, 404, 409].includes(error.status)) return stop(error);
      if (poll !== stopper) continue;
      showProblem(offline);
      await pause(1);
      continue;
    }
    if (hasFailed) clearProblem(offline);
    hasFailed = false;
    show(screen);
  }
}

function stop({ status, message }) {
  const wasSeated = Boolean(seat.screen);
  const news = status !== 401 ? message : wasSeated ? (farewell ?? message) : "";
  poll = null;
  farewell = null;
  voice.hush();
  setScreen(null);
  card.show({ card: null });
  drawOutside();
  byId("join").hidden = byId("be-stage").hidden = status !== 401;
  if (wasSeated && status === 401) byId("join").querySelector("button").focus();
  showProblem(news, byId(status === 401 ? "join" : "room"));
}

function again() {
  if (card.shown?.figures) card.again();
  else if (seat.screen?.isPlaying) send({ kind: "command", id: "repeat" }, byId("stage"));
  else if (seat.screen) tip(byId(byId("podium").hidden ? "plan" : "last-words").textContent);
}

function toggleMenu(isOpen) {
  showMenu(isOpen, seat.screen);
  refocus();
  restInTheMenu();
}

byId("to-lobby").addEventListener("click", () => (leavePodium(seat.screen), refocus()));
byId("secret").addEventListener("toggle", () => seat.screen && drawButtons(seat.screen));
addEventListener("table-scene", () => seat.screen && (drawScene(seat.screen), fit()));
byId("again").addEventListener("click", again);
byId("sound-on").addEventListener("click", () => (turnSoundOn(), unlock(), again()));
byId("open-menu").addEventListener("click", () => toggleMenu(!isInMenu()));
byId("read-all").addEventListener("click", () => toggleMenu(true));
byId("close-menu").addEventListener("click", () => toggleMenu(false));
onDeviceChange(() => (voice.hush(), unlock()));
addEventListener("table-joined", () => poll ?? follow());
addEventListener("table-outbox", () => seat.screen && (drawButtons(seat.screen), fit()));
addEventListener("table-command", ({ detail }) => {
  farewell = { leave: "", agree: byId("vouch").dataset.moved }[detail];
  if (detail === "move-on") toggleMenu(false);
});

for (const type of ["click", "touchend", "keydown"]) {
  // A silent device leaves its owner's music alone, unless a clock of theirs may tick.
  const isNeeded = ({ target }) => device.output !== "reader" || target.name === "survival" || typeof seat.screen?.lives === "number";
  addEventListener(type, (event) => isNeeded(event) && unlock(), { capture: true });
}

// A phone that was locked may be waiting on a connection that has long been dead.
document.addEventListener("visibilitychange", () => {
  const waiting = poll;
  if (document.hidden || !waiting) return;
  poll = new AbortController();
  waiting.abort();
});

addEventListener("keydown", (event) => {
  if (isInMenu() && event.key === "Escape" && !isConfirming()) toggleMenu(false);
  const isTyping = event.target.matches("select, input:not([type=checkbox]):not([type=radio])");
  if (!device.keys || isTyping || isInMenu() || isConfirming() || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
  // The digits by their place, since some keyboards need Shift for them.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toLowerCase();
  if (key === "z") again();
  else if (moves.pressKey(key, event.timeStamp)) event.preventDefault();
});

showDevice();
if (token()) follow();
else drawOutside();
