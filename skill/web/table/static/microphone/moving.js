// A plain page gets no microphone. This explains the browser's warning, and moves the seat to HTTPS.

import { byId } from "../dom.js";
import { code, token } from "../seat.js";
import { recall } from "../server.js";

const { secure } = byId("microphone").dataset;
const warning = byId("microphone-warning");

export const canMove = Boolean(secure);

export function offerToMove() {
  if (!warning) return move();
  warning.hidden = false;
  byId("microphone-warning-title").focus();
}

// What follows the # is never sent anywhere.
function move() {
  const carried = { token: token(), device: recall("device"), isPushed: recall("push-to-talk") };
  location.assign(`${secure}/t/${code}/secure#${encodeURIComponent(JSON.stringify(carried))}`);
}

function stay() {
  warning.hidden = true;
  byId("microphone-switch").focus();
}

byId("microphone-go")?.addEventListener("click", move);
byId("microphone-stay")?.addEventListener("click", stay);
addEventListener("focusin", ({ target }) => {
  if (warning?.hidden === false && !warning.contains(target)) byId("microphone-go").focus();
});
warning?.addEventListener("keydown", ({ key }) => key === "Escape" && stay());
