// Draws the page from the server's screen. It holds nothing that the screen does not.

import { showBoard } from "./board.js";
import { showPlayers, showPodium } from "./company.js";
import { showControls } from "./controls.js";
import { byId, element, keep, setAttribute, setText, setWords, textOf, words } from "./dom.js";
import { showFields, showGroups } from "./fields.js";
import { fit } from "./fitting.js";
import { isForTheRoom } from "./narration.js";

export function draw(screen) {
  const { isPlaying, told } = screen;
  if (isPlaying !== document.body.classList.contains("playing")) changeRoom(isPlaying);
  document.body.classList.toggle("has-board", Boolean(screen.board?.length));
  document.body.classList.toggle("studying", Boolean(screen.isStudying));
  byId("join").hidden = screen.isSeated || isPlaying;
  byId("invitation").hidden = false;
  byId("seat").hidden = !screen.isSeated;
  showPlayers(screen);
  showPodium(screen.podium ?? []);
  byId("podium").hidden = isPlaying || !(screen.podium.length || told.length);
  for (const id of ["status", "reminder", "question", "waiting", "records", "guest"]) setText(byId(id), screen[id] ?? "");
  setText(byId("plan"), isPlaying ? "" : `${screen.plan} ${screen.status}`);
  showTold(byId("said"), isPlaying ? told : []);
  showTold(byId("last-words"), isPlaying ? [] : told);
  showSecret(screen);
  showFacts(screen.facts);
  drawButtons(screen);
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
  showFields(byId("vouch"), screen.vouch ?? []);
  byId("for-one").hidden = !offers.length;
  byId("vouch").hidden = !screen.vouch?.length;
  byId("claim").hidden = !screen.guest;
}

// Before joining, and after leaving.
export function drawOutside() {
  changeRoom(false);
  for (const id of ["claim", "vouch", "company", "podium", "seat", "for-one", "invitation"]) byId(id).hidden = true;
  for (const id of ["settings", "facts", "spoken", "board"]) byId(id).replaceChildren();
  byId("join").hidden = false;
}

export function showMenu(isOpen) {
  document.body.classList.toggle("in-menu", isOpen);
  setAttribute(byId("open-menu"), "aria-expanded", isOpen);
  setText(byId("recent"), isOpen ? byId("said").textContent : "");
  fit();
}

function changeRoom(isPlaying) {
  document.body.classList.toggle("playing", isPlaying);
  (isPlaying ? byId("seat") : byId("for-one")).before(byId("invitation"));
  showMenu(false);
  scrollTo(0, 0);
}

function showTold(parent, told) {
  const make = ({ spans, verdict, isOwn }) =>
    element("span", { className: `${verdict ?? ""} ${isOwn ? "own" : ""}` }, ...words(spans));
  keep(parent, told.map((one, at) => ({ ...one, at })), JSON.stringify, make);
}

// On the room's screen it stays folded until its player opens it.
function showSecret(screen) {
  const [secret, spans] = [byId("secret"), screen.secret ?? []];
  if (secret.lastChild.textContent !== textOf(spans)) secret.open = !isForTheRoom(screen);
  secret.hidden = !spans.length;
  setWords(secret.lastChild, spans);
}

function showFacts(facts) {
  keep(byId("facts"), facts.filter((one) => one.isFolded), JSON.stringify, ({ title, lines }) => {
    const list = element("ul", {}, ...lines.map((line) => element("li", {}, line)));
    return element("details", { className: "panel" }, element("summary", {}, title), list);
  });
}
