// Makes a game's screen fit without scrolling, and without cutting a word or a sentence.

import { byId } from "./dom.js";

const SIZES = [1.2, 1.1, 1, 0.92, 0.85, 0.78]; // rem
const SMALLEST_WORD = 9; // pixels

export function fit() {
  if (!document.body.classList.contains("playing") || !byId("room").offsetParent) return;
  fitStage();
  const labels = [...byId("controls").querySelectorAll(".fitted")];
  for (const label of labels) label.style.fontSize = "";
  const sizes = labels.map((label) => {
    const isTooWide = label.scrollWidth > label.clientWidth;
    return isTooWide && (parseFloat(getComputedStyle(label).fontSize) * (label.clientWidth - 1)) / label.scrollWidth;
  });
  labels.forEach((label, at) => sizes[at] && (label.style.fontSize = `${Math.max(SMALLEST_WORD, sizes[at])}px`));
}

// Smaller type first. Then a card that is still face down makes way, and last what was said.
function fitStage() {
  const stage = byId("stage");
  for (const squeeze of ["", "tight", "tightest"]) {
    stage.dataset.squeeze = squeeze;
    byId("read-all").hidden = squeeze !== "tightest" || !byId("said").textContent;
    for (const size of SIZES.slice(0, squeeze ? undefined : 4)) {
      stage.style.fontSize = `${size}rem`;
      if (stage.scrollHeight <= stage.clientHeight + 1) return;
    }
  }
}

// The microphone's line, an error and the browser's own bars all take room.
const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
watcher.observe(byId("room"));
byId("secret").addEventListener("toggle", fit);
