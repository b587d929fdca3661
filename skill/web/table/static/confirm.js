// Asks before what cannot be undone. It takes the hall's place, so nothing else can be reached.

import { byId, setAttribute, setText } from "./dom.js";
import { isResting, rest } from "./outbox.js";

let answer = null;

export const isConfirming = () => Boolean(answer);

export async function confirmed(question, deed) {
  const opener = document.activeElement;
  const place = scrollY;
  setText(byId("confirm-question"), question);
  setText(byId("confirm-yes"), deed);
  rest();
  show(true);
  byId("confirm-no").focus();
  const isYes = await new Promise((resolve) => (answer = resolve));
  answer = null;
  show(false);
  opener?.focus();
  scrollTo(0, place);
  return isYes;
}

function show(isOpen) {
  byId("hall").hidden = isOpen;
  byId("confirm").hidden = !isOpen;
  showRest();
}

function showRest() {
  for (const id of ["confirm-yes", "confirm-no"]) setAttribute(byId(id), "aria-disabled", isResting());
}

addEventListener("table-outbox", showRest);
byId("confirm-yes").addEventListener("click", () => isResting() || answer?.(true));
byId("confirm-no").addEventListener("click", () => isResting() || answer?.(false));
addEventListener("keydown", (event) => event.key === "Escape" && answer?.(false));
