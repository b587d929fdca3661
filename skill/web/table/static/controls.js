// The buttons of a game. They keep their places and their focus from one question to the next.

import { sign } from "./company.js";
import { byId, drawing, element, keep, picture, setAttribute, setText, setWords, shownOnly, spokenOnly, words } from "./dom.js";
import { choose, controlOf, hand, isIdle, playGroups, press } from "./moves.js";
import { seat } from "./seat.js";

const TOOLS = ["pass", "hint", "undo", "choose", "evenly", "next-step"];
const MOST_WITH_WORDS = 3;

export function showControls() {
  const ways = playGroups().filter((group) => group.isWay);
  const others = playGroups().flatMap((group) => (group.isWay ? [] : group.controls));
  const spots = (seat.screen.board ?? []).flatMap((area) => area.spots.map((one) => one.id));
  const loose = others.filter((one) => !spots.includes(one.id) && !one.path);
  const choices = loose.filter((one) => !TOOLS.includes(one.id));
  showWays(ways);
  showAnswers(ways);
  showButtons(byId("tools").firstElementChild, loose.filter((one) => TOOLS.includes(one.id)));
  showButtons(byId("choices"), choices);
  byId("choices").dataset.task = playGroups()[0]?.id ?? "";
}

function showWays(ways) {
  const make = ({ id, title, calledBy = [] }) => {
    const button = element("button", { name: `way-${id}` }, drawing(`way-${id}`), element("span", { className: "fitted" }, title), ...calledBy.map(picture));
    button.addEventListener("click", () => choose({ way: [...byId("ways").children].indexOf(button) }));
    return button;
  };
  byId("ways").classList.toggle("three", ways.length > 2);
  keep(byId("ways"), ways.length > 1 ? ways : [], (way) => JSON.stringify([way.title, way.calledBy]), make, (button, _, at) =>
    setAttribute(button, "aria-pressed", at === hand.way),
  );
}

// One button for each item, whose word and meaning follow the chosen way.
function showAnswers(ways) {
  const items = ways[0]?.controls ?? [];
  const make = ({ id, figure }) => {
    const about = shownOnly("small", { id: `about-${id}` }, figure.label);
    const text = element("span", { className: "text" }, spokenOnly(), shownOnly("b", { className: "fitted" }), about);
    const button = pressable(picture(figure), text, shownOnly("kbd"));
    button.setAttribute("aria-describedby", about.id);
    return button;
  };
  byId("answers").classList.toggle("two-rooms", items.length > 5);
  byId("controls").dataset.way = ways[hand.way]?.id ?? "";
  keep(byId("answers"), items, (one) => JSON.stringify(one.figure), make, (button, _, at) => {
    const control = (ways[hand.way] ?? ways[0]).controls[at];
    setWords(button.querySelector(".unseen"), control.spans);
    setWords(button.querySelector("b"), control.caption ?? control.spans);
    update(button, control);
    button.classList.toggle("tapped", hand.tapped === control.id);
    const { answer, own } = seat.screen.verdict ?? {};
    button.classList.toggle("lit", answer?.item === items[at].figure.item);
    button.classList.toggle("missed", own?.result === "wrong" && own.item === items[at].figure.item);
  });
}

function showButtons(parent, controls) {
  const make = ({ id, spans, caption, meaning, signs }) => {
    const isCrowded = signs && !caption && controls.length > MOST_WITH_WORDS;
    const shown = element("b", { className: isCrowded ? "unseen" : "fitted" }, ...words(caption ?? spans));
    const button = pressable(...(caption ? [spokenOnly(...words(spans))] : []), shown, shownOnly("kbd"));
    if (signs) button.prepend(element("span", { className: "signs" }, ...signs.map(sign)));
    if (caption) shown.setAttribute("aria-hidden", "true");
    if (meaning) {
      button.append(shownOnly("small", { id: `about-${id}` }, meaning));
      button.setAttribute("aria-describedby", `about-${id}`);
    }
    return button;
  };
  keep(parent, controls, (one) => JSON.stringify([one.id, one.spans, one.meaning]), make, (button, control) => {
    update(button, control);
    button.classList.toggle("unfilled", Boolean(control.picks) && hand.picked.length < control.picks);
  });
}

export function pressable(...children) {
  const button = element("button", {}, ...children);
  button.addEventListener("click", (event) => press(controlOf(button.name), event.timeStamp));
  return button;
}

export function update(button, control) {
  setAttribute(button, "name", control.id);
  // Not `disabled`, which would take the focus away between cards.
  setAttribute(button, "aria-disabled", isIdle(control));
  button.classList.toggle("ruled-out", Boolean(control.isShut));
  if (control.key) setAttribute(button, "aria-keyshortcuts", control.key);
  setText(button.querySelector("kbd"), control.key ?? "");
}
