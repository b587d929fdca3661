// Taking a seat, what a player types, and inviting others.

import { byId, element, setText } from "./dom.js";
import { post, send } from "./outbox.js";
import { setToken, token } from "./seat.js";

const nameIn = (form) => form.elements.name.value;
let joining = null;

// The token is made here, so that a Join whose answer is lost finds the same seat again.
async function join() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  if (!token()) setToken(Array.from(bytes, (one) => one.toString(16).padStart(2, "0")).join(""));
  const answer = await post("seats", { name: nameIn(byId("join")) }, byId("join"));
  if (answer) {
    setToken(answer.token);
    dispatchEvent(new Event("table-joined"));
  }
  joining = null;
  return Boolean(answer);
}

// A host who has typed a name and presses Start means to play.
export async function joinAsTyped() {
  return byId("join").hidden || !nameIn(byId("join")).trim() || (joining ??= join());
}

byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  joining ??= join();
});

byId("be-stage").addEventListener("click", async () => {
  const answer = await post("stages", {}, byId("join"));
  if (!answer) return;
  setToken(answer.token);
  dispatchEvent(new Event("table-joined"));
});

for (const id of ["rename", "claim", "challenge"]) {
  const form = byId(id);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await send({ kind: "command", id, value: form.querySelector("input").value }, form)) form.reset();
  });
}

byId("invite").addEventListener("click", async (event) => {
  const link = byId("invite");
  event.preventDefault();
  try {
    if (navigator.share) return await navigator.share({ title: document.title, url: link.href });
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  setText(byId("copied"), copied(link.href) ? link.dataset.copied : link.href);
  link.focus();
});

// Plain HTTP has no `navigator.clipboard`.
function copied(text) {
  const field = element("textarea", { value: text, readOnly: true, className: "unseen" });
  byId("invitation").append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const isDone = document.execCommand("copy");
  field.remove();
  return isDone;
}
