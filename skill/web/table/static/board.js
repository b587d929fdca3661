// Gruselrunde's board: the ring with its devils, and the villa's two walls.

import { scene } from "./beats.js";
import { pressable, update } from "./controls.js";
import { byId, drawing, element, keep, setAttribute, shownOnly, spokenOnly } from "./dom.js";
import { allControls, choose, controlOf, hand, isIdle, press } from "./moves.js";
import { seat } from "./seat.js";

const name = (text) => element("span", { className: "fitted" }, text);
const paths = () => allControls().filter((one) => one.path);

export function showBoard(areas) {
  const [rings, walls] = [true, false].map((isRing) => areas.filter((one) => (one.id === "ring") === isRing));
  const parts = [["ring", rings], ["villa", walls]].filter(([, own]) => own.length);
  byId("board").dataset.task = paths().length ? "ring" : controlOf("push") ? "villa" : "";
  byId("board").classList.toggle("no-ring", !rings.length);
  keep(byId("board"), parts, ([id]) => id, ([id]) => element("div", { className: id }), (part, [, own]) =>
    keep(part, own, (area) => area.id, makeArea, showArea),
  );
  byId("board").classList.toggle("looking", Boolean(byId("board").querySelector(".glimpse")));
}

function makeArea({ id, title }) {
  const list = element("ul");
  list.setAttribute("aria-labelledby", `area-${id}`);
  return element("div", { className: "area" }, element("h2", { id: `area-${id}` }, title), list);
}

function showArea(shown, { id, spots }) {
  const isRing = id === "ring";
  const isButton = (spot) => (isRing ? paths().length > 0 : Boolean(controlOf(spot.id)));
  const make = (spot) => element("li", {}, (isRing ? makeCreature : makeSlider)(spot, isButton(spot)), element("div"));
  keep(shown.lastChild, spots, (spot) => JSON.stringify([spot, isButton(spot)]), make, (item, spot, at) => {
    item.classList.toggle("marked", Boolean(spot.mark));
    item.classList.toggle("in-scene", isRing ? scene.sought.includes(spot.id) : scene.pushed.includes(spot.number));
    if (isRing) placeOnTheRing(item, at, spots.length);
    else showGlimpse(item, spot);
    if (isButton(spot)) (isRing ? updateCreature : updateSlider)(item.firstChild, spot);
  });
}

// A secret shows only while its words are unfolded. A screen reader has those words.
// A clue is for the next push, and so never mingles with the last look.
function sights() {
  const { seen = [], lastLook = [], clues = [], isClue } = seat.screen;
  const unfolded = (secret) => (byId("secret").open ? secret : []);
  const help = isClue ? unfolded(seen) : clues;
  return help.length && !scene.isTelling ? help : [...scene.seen, ...unfolded(isClue ? lastLook : seen)];
}

function showGlimpse(item, { number }) {
  const all = sights();
  const creatures = [...new Set(all.filter(([slider]) => slider === number).map(([, who]) => who))];
  const isMaybe = all.some(([slider, who]) => slider !== number && creatures.includes(who));
  const make = () => shownOnly("span", { className: isMaybe ? "glimpse maybe" : "glimpse" }, ...creatures.map((one) => drawing(`creature-${one}`)));
  item.classList.toggle("glimpsed", creatures.length > 0);
  keep(item.lastChild, creatures.length ? [`${creatures} ${isMaybe}`] : [], String, make);
}

function makeSlider({ number, label, art, guest, mark }, isButton) {
  const place = [element("b", {}, String(number)), " ", drawing(art), name(label)];
  const said = mark ? [spokenOnly(`, ${mark}`)] : [];
  if (isButton) return Object.assign(pressable(...place, shownOnly("kbd")), { className: "spot" });
  if (!guest) return element("div", { className: "spot" }, ...place, ...said);
  const hider = element("span", { className: "guest" }, spokenOnly(": "), drawing(guest.art), name(guest.label));
  return element("div", { className: "spot open" }, element("span", { className: "place" }, ...place), hider);
}

function updateSlider(button, { id }) {
  update(button, controlOf(id));
  if (controlOf(id).kind === "pick") setAttribute(button, "aria-pressed", hand.picked.includes(id));
}

function makeCreature({ id, label, art, mark }, isButton) {
  const devil = mark ? [element("span", { className: "devil" }, drawing("devil"), spokenOnly(`, ${mark}`))] : [];
  const spot = element(isButton ? "button" : "div", { className: "spot" }, drawing(art), name(label), ...devil);
  if (isButton) {
    spot.name = id;
    spot.addEventListener("click", (event) => {
      if (spot.getAttribute("aria-disabled") === "true") return;
      if (mark) choose({ lifted: hand.lifted === id ? null : id });
      else press(moveTo(id), event.timeStamp);
    });
  }
  return spot;
}

const moveTo = (id) => paths().find(({ path }) => path[0] === hand.lifted && path[1] === id);

function updateCreature(button, { id, mark }) {
  setAttribute(button, "aria-disabled", isIdle(mark ? paths().find(({ path }) => path[0] === id) : moveTo(id)));
  if (mark) setAttribute(button, "aria-pressed", hand.lifted === id);
}

// Clockwise: along the top, down the right side, back along the bottom, and up the left.
function placeOnTheRing(item, at, count) {
  const top = Math.ceil((count - 2) / 2);
  const bottom = count - 2 - top;
  const across = (index, many) => 50 + (index - (many - 1) / 2) * 25;
  const [x, row] =
    at < top ? [across(at, top), 0]
    : at === top ? [87.5, 1]
    : at < count - 1 ? [across(count - 2 - at, bottom), 2]
    : [12.5, 1];
  Object.assign(item.style, { left: `${x - 12.5}%`, top: `${(row * 100) / 3}%` });
}
