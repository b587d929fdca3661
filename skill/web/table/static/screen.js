// Draws the page from the server's screen. It holds nothing that the screen does not.

import { scene } from "./beats.js";
import { showBoard } from "./board.js";
import { showPlayers, showPodium, sign } from "./company.js";
import { showControls } from "./controls.js";
import { byId, drawing, element, keep, picture, setAttribute, setText, textOf } from "./dom.js";
import { showFields, showGroups } from "./fields.js";
import { fit } from "./fitting.js";
import { showPicker } from "./picker.js";
import { showWords } from "./told.js";
import { showVerdict } from "./verdict.js";

let cheeredAt = null; // the question at which this player has left the podium
let cheeredFor = null; // what the lobby held when it was last drawn

export function draw(screen) {
  const { isPlaying, told } = screen;
  if (isPlaying !== document.body.classList.contains("playing")) changeRoom(isPlaying);
  document.body.classList.toggle("has-board", Boolean(screen.board?.length));
  document.body.classList.toggle("studying", Boolean(screen.isStudying));
  document.body.classList.toggle("on-stage", !screen.isSeated);
  document.body.classList.toggle("hosting", screen.isHost);
  byId("join").hidden = screen.isSeated;
  byId("be-stage").hidden = true;
  byId("invitation").hidden = byId("next").hidden = false;
  byId("seat").hidden = byId("challenge").hidden = !screen.isSeated;
  showPodium(screen.podium ?? [], screen.players);
  showPicker(screen);
  // Nobody taps a television, and a guest should see what the host has chosen.
  const plans = JSON.stringify([screen.plan, screen.players.length]);
  if (!(screen.isHost && screen.isSeated) && cheeredFor?.prompt === screen.prompt && plans !== cheeredFor.plans) cheeredAt = screen.prompt;
  cheeredFor = { prompt: screen.prompt, plans };
  byId("podium").hidden = isPlaying || cheeredAt === screen.prompt || !(screen.podium.length || told.length);
  document.body.classList.toggle("cheering", !byId("podium").hidden);
  place("invitation", isPlaying ? byId("seat") : byId("picker"));
  place("join", isPlaying ? byId("recent") : byId("be-stage"));
  keep(byId("items"), screen.items ?? [], JSON.stringify, picture);
  byId("card").classList.toggle("explaining", Boolean(screen.items?.length));
  keep(byId("card").querySelector(".back"), screen.art ? [screen.art] : [], String, drawing);
  for (const id of ["status", "reminder", "question", "waiting", "records", "guest", "namesake"]) setText(byId(id), screen[id] ?? "");
  setText(byId("plan"), isPlaying ? "" : `${screen.plan} ${byId("podium").hidden ? screen.status : screen.advice || screen.status}`);
  showWords(screen);
  showFacts(screen.facts);
  drawScene(screen);
  showVerdict(screen);
}

export function drawScene(screen) {
  document.body.classList.toggle("telling", scene.isTelling);
  showPlayers(screen);
  keep(byId("sought"), scene.isTelling ? scene.sought : (screen.sought ?? []), String, (one) => drawing(`creature-${one}`));
  keep(byId("claimed"), [...(screen.claim?.flat() ?? []).entries()], String, ([, one]) => sign(one));
  byId("pictured").hidden = !byId("sought").firstChild;
  drawButtons(screen);
}

export function leavePodium(screen) {
  cheeredAt = screen.prompt;
  draw(screen);
}

// Moving it again would take the focus from it.
function place(id, before) {
  if (byId(id).nextElementSibling !== before) before.before(byId(id));
}

export function drawButtons(screen) {
  const { isPlaying, groups, offers } = screen;
  const managing = groups.filter((one) => !isPlaying || one.isFolded);
  showBoard(screen.board ?? []);
  showControls();
  showFields(byId("begin"), managing.find((one) => one.id === "begin")?.controls ?? []);
  showGroups(byId("settings"), managing.filter((one) => one.id !== "begin"));
  showFields(byId("for-one").lastChild, isPlaying ? [] : offers);
  showFields(byId("offers"), isPlaying ? offers : []);
  showFields(byId("seat").querySelector(".choices"), screen.own);
  showFields(byId("vouch").lastElementChild, screen.vouch ?? []);
  byId("for-one").hidden = !offers.length;
  byId("vouch").hidden = !screen.vouch?.length;
  byId("claim").hidden = !screen.guest;
}

// Before joining, and after leaving.
export function drawOutside() {
  changeRoom(false);
  for (const id of ["claim", "vouch", "company", "podium", "seat", "for-one", "challenge", "invitation", "picker", "next"]) byId(id).hidden = true;
  document.body.classList.remove("on-stage", "cheering");
  place("join", byId("be-stage"));
  for (const id of ["settings", "facts", "spoken", "board"]) byId(id).replaceChildren();
  byId("join").hidden = byId("be-stage").hidden = false;
}

export function showMenu(isOpen, screen) {
  document.body.classList.toggle("in-menu", isOpen);
  setAttribute(byId("open-menu"), "aria-expanded", isOpen);
  setText(byId("recent"), isOpen && screen?.isPlaying ? textOf(screen.told.flatMap((one) => one.spans)) : "");
  fit();
}

function changeRoom(isPlaying) {
  document.body.classList.toggle("playing", isPlaying);
  showMenu(false);
  scrollTo(0, 0);
}

function showFacts(facts) {
  keep(byId("facts"), facts.filter((one) => one.isFolded), JSON.stringify, ({ title, lines }) => {
    const list = element("ul", {}, ...lines.map((line) => element("li", {}, line)));
    return element("details", { className: "panel" }, element("summary", {}, title), list);
  });
}
