// The end of a card: its right item, where it goes, and what became of this player's own try.

import { face } from "./company.js";
import { byId, drawing, element, picture, setText, shownOnly, words } from "./dom.js";
import { log, said } from "./narration.js";

const SIGNS = { right: "tick", wrong: "cross", late: "feature-clock", early: "feature-clock", passed: "feature-moon" };
const [LAST_CARD, LAST_LOOK] = [1800, 3200]; // milliseconds
let shownFor = null;
let missed = null; // the last card's item, if this player had no try at it
let mistimed = null; // each is told once a card

export function showVerdict({ verdict, prompt, jackpot, card, isPlaying, players }) {
  const { answer, own, winner } = (isPlaying && verdict) || {};
  byId("jackpot").hidden = !jackpot;
  setText(byId("jackpot").lastChild, String(jackpot ?? ""));
  byId("verdict").hidden = !answer;
  byId("card").classList.toggle("settled", Boolean(answer));
  byId("stage").classList.toggle("settled", Boolean(answer));
  if (own || mistimed !== `${prompt} late` || card?.figures) showTry(own);
  if (answer && shownFor !== prompt) {
    const flying = settle(byId("verdict"), verdict, players.length > 1 ? players : []);
    const goal = winner === null ? byId("jackpot") : byId("players").children[winner];
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) requestAnimationFrame(() => fly(flying, goal));
  }
  if (answer) missed = own ? null : answer.item;
  shownFor = answer ? prompt : null;
}

// The last card or look covers the podium for a moment, which also keeps a slow tap off "Start".
// Screen readers and keys are already there.
export function showFinale({ isPlaying, verdict, told }, before) {
  const beats = told.flatMap((one) => one.beats ?? []);
  if (isPlaying || !before?.isPlaying || !(verdict?.answer || beats.length)) return;
  const row = element("div", { className: "verdict" });
  const finale = document.body.appendChild(shownOnly("div", { id: "finale" }, row));
  if (verdict?.answer) {
    settle(row, verdict, before.players);
    if (verdict.own) finale.append(element("p", { className: `try ${verdict.own.result}` }, ...signed(verdict.own)));
  } else {
    const [seen] = beats.map((one) => one.seen).filter(Boolean).reverse();
    row.append(...seen.map(([slider, who]) => element("p", { className: "answer lamplit" }, drawing(`creature-${who}`), element("b", {}, String(slider)))));
    finale.append(element("p", {}, ...words(beats[beats.length - 1].spans)));
  }
  setTimeout(() => finale.remove(), verdict?.answer ? LAST_CARD : LAST_LOOK);
}

// A tap between two cards, or before a card's first figure, never reaches the server.
export function tellMistimed({ verdict, prompt, card, isAwaited }, { figure }) {
  const result = card?.figures ? isAwaited && (figure?.item === missed ? "late" : "early") : verdict?.answer && "late";
  if (!result || verdict?.own || mistimed === `${prompt} ${result}`) return;
  const label = byId("card").dataset[result];
  mistimed = `${prompt} ${result}`;
  showTry({ result, label });
  log(said(label));
}

function showTry(own) {
  const line = byId("own-try");
  line.hidden = !own;
  line.className = `try ${own?.result ?? ""}`;
  if (own && line.textContent !== own.label) line.replaceChildren(...signed(own));
}

const signed = ({ result, label }) => [drawing(SIGNS[result]), label];

// Returns the card.
function settle(row, { answer, figures, winner }, players) {
  const [card, player] = [element("p", { className: "flying" }, ...figures.map(picture)), players[winner]];
  row.replaceChildren(card, element("p", { className: "answer" }, picture(answer), element("b", {}, answer.label)));
  if (player) row.append(element("p", { className: "winner" }, face(player.look), element("b", { dir: "auto" }, player.name)));
  return card;
}

function fly(card, goal) {
  const [from, to] = [card, goal].map((one) => one?.getBoundingClientRect());
  if (!to?.width || !from.width) return;
  const place = { position: "fixed", left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px`, height: `${from.height}px` };
  const copy = card.cloneNode(true);
  const [x, y] = [to.x + to.width / 2 - from.x - from.width / 2, to.y + to.height / 2 - from.y - from.height / 2];
  Object.assign(copy.style, place);
  copy.setAttribute("aria-hidden", "true");
  document.body.append(copy);
  const flight = copy.animate({ transform: ["none", `translate(${x}px, ${y}px) rotate(340deg) scale(0.15)`] }, { duration: 700, easing: "ease-in" });
  flight.onfinish = () => {
    copy.remove();
    goal.animate({ transform: ["scale(1.25)", "none"] }, 300);
  };
}
