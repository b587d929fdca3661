// The game's words that stay on the screen.

import { byId, element, keep, setWords, textOf, words } from "./dom.js";
import { isForTheRoom } from "./narration.js";

const LETTERS_ABOVE_A_CARD = 100;

export function showWords(screen) {
  showTold(byId("said"), screen.isPlaying ? stillOfUse(screen) : []);
  showTold(byId("last-words"), screen.isPlaying ? [] : screen.told);
  showSecret(screen);
}

// A card needs the room. Of what came before it, the last sentences stay, which may be about it.
function stillOfUse({ told, card, countdown, prompt, isLesson }) {
  if (typeof countdown === "number") return [];
  if (!card?.figures || isLesson) return told;
  const last = told.filter((one) => one.asked < prompt).pop();
  const current = told.filter((one) => one.asked === prompt);
  return last ? [{ ...last, spans: lastSentences(last) }, ...current] : current;
}

// Praise has had its moment, and would seem to be for this card.
function lastSentences({ spans, verdict }) {
  const text = textOf(spans);
  const ends = [...text.matchAll(/[.!?…]([’‘›])?\s+(?=[\p{Lu}\d])/gu)];
  const afterTheGhost = ends.slice(Math.max(0, ends.map((one) => Boolean(one[1])).lastIndexOf(true))); // no half of his speech
  const later = afterTheGhost.map((one) => one.index + one[0].length);
  const starts = verdict === "right" ? later : [0, ...later];
  const start = starts.find((at) => text.length - at <= LETTERS_ABOVE_A_CARD) ?? starts.pop() ?? text.length;
  return spans.map(([piece, lang], at) => [piece.slice(Math.max(0, start - textOf(spans.slice(0, at)).length)), lang]);
}

function showTold(parent, told) {
  const make = ({ spans, verdict, isOwn }) =>
    element("span", { className: `${verdict ?? ""} ${isOwn ? "own" : ""}` }, ...words(spans));
  keep(parent, told.map((one, at) => ({ ...one, at })), JSON.stringify, make);
}

// On a large screen that is the room's, it stays folded until its player opens it.
function showSecret(screen) {
  const [secret, spans] = [byId("secret"), screen.secret ?? []];
  if (secret.lastChild.textContent !== textOf(spans)) secret.open = !isForTheRoom(screen) || matchMedia("(max-width: 59.99rem)").matches;
  secret.hidden = !spans.length;
  secret.classList.toggle("clue", Boolean(screen.isClue));
  setWords(secret.lastChild, spans);
}
