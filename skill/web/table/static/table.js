// A table's page: waits for news from the server, and sends it the player's taps.

import { pressKey, showGroups } from "./controls.js";
import { device, onDeviceChange, showDevice, vibrate } from "./device.js";
import { byId, element, keep, setText } from "./dom.js";
import { Narration } from "./narration.js";
import { recall, Refusal, remember, request, showProblem } from "./server.js";
import { setScreen } from "./seat.js";
import { Voice } from "./voice.js";

const LONGEST_POLL = 20_000;
const RETRY = 1000;
const { code } = document.body.dataset;
const hasVoice = "hasVoice" in document.body.dataset;
let token = recall(`token-${code}`);
let screen = null;
let isFollowing = false;

const fetchClip = async (id) => (await request(`/${code}/clips/${id}`, { token })).arrayBuffer();
const narration = new Narration(new Voice(hasVoice ? fetchClip : null));

async function act(action, at) {
  const timing = { card: narration.card?.id, seconds: (at - narration.cardBegan) / 1000 };
  showProblem(null);
  vibrate(10);
  try {
    if (action.kind === "move") narration.forgetSecret();
    await request(`/${code}/actions`, { token, body: { ...action, ...timing } });
  } catch (error) {
    showProblem(error);
    showControls();
  }
}

function showControls() {
  showGroups(byId("controls"), screen.groups.filter((one) => !one.isFolded), act);
  const folded = [...screen.facts, ...screen.groups].filter((one) => one.isFolded);
  keep(byId("folded"), folded, (one) => one.id, () => element("div"), (shown, one) =>
    one.controls ? showGroups(shown, [one], act) : showFacts(shown, [one]),
  );
}

function showFacts(parent, facts) {
  keep(parent, facts, JSON.stringify, ({ title, lines, isFolded }) => {
    const list = element("ul", {}, ...lines.map((line) => element("li", {}, line)));
    const heading = element(isFolded ? "summary" : "h2", {}, title);
    return element(isFolded ? "details" : "section", { className: "panel" }, heading, list);
  });
}

function showPlayers() {
  const make = ({ name }) => element("li", {}, element("b", {}, name), " ", element("small"), " ", element("span"));
  keep(byId("players"), screen.players, (one) => one.name, make, (shown, { note, score, isAwaited }) => {
    setText(shown.children[1], note);
    setText(shown.children[2], String(score ?? ""));
    shown.classList.toggle("awaited", isAwaited);
  });
}

function show(next) {
  const focused = document.activeElement;
  const isFirst = next.epoch !== screen?.epoch;
  if (isFirst) narration.reset();
  if (next.isPlaying !== screen?.isPlaying) {
    byId("device").open = !next.isPlaying;
    narration.forgetSecret();
    if (screen) scrollTo(0, 0);
  }
  screen = next;
  setScreen(next);
  showDevice(screen.isHost);
  document.body.classList.toggle("playing", screen.isPlaying);
  byId("join").hidden = screen.isSeated || screen.isPlaying;
  byId("invitation").hidden = screen.isPlaying;
  byId("again").hidden = !screen.isPlaying;
  byId("company").hidden = !screen.players.length;
  setText(byId("question"), screen.question);
  setText(byId("status"), screen.status);
  showPlayers();
  showFacts(byId("facts"), screen.facts.filter((one) => !one.isFolded));
  showControls();
  narration.tell(screen, isFirst);
  // Focus moves only when what had it is gone, and then to where the next move will be.
  const isGone = !focused.isConnected || !focused.getClientRects().length;
  if (isGone) byId("controls").focus({ preventScroll: true });
}

async function follow() {
  let hasFailed = false;
  for (isFollowing = true; isFollowing; ) {
    const query = screen ? { epoch: screen.epoch, version: hasFailed ? "" : screen.version, heard: narration.heard } : {};
    try {
      const response = await request(`/${code}`, { token, query, signal: AbortSignal.timeout(LONGEST_POLL) });
      show(await response.json());
      if (hasFailed) showProblem(null);
      hasFailed = false;
    } catch (error) {
      hasFailed = true;
      showProblem(error);
      isFollowing = !(error instanceof Refusal && [401, 404, 409].includes(error.status));
      if (error.status === 401) askForName();
      await new Promise((resolve) => setTimeout(resolve, isFollowing ? RETRY : 0));
    }
  }
}

function askForName() {
  remember(`token-${code}`, (token = null));
  byId("join").hidden = false;
}

byId("join").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (event.target.ariaBusy) return;
  event.target.ariaBusy = "true";
  showProblem(null);
  try {
    const body = { name: new FormData(event.target).get("name") };
    ({ token } = await (await request(`/${code}/seats`, { token, body })).json());
    remember(`token-${code}`, token);
    if (!isFollowing) follow();
  } catch (error) {
    showProblem(error);
  }
  event.target.ariaBusy = null;
});

byId("again").addEventListener("click", () => narration.again());
onDeviceChange(() => narration.voice.hush());

addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("select, input:not([type=checkbox], [type=radio])");
  if (!device.keys || isTyping || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
  // The digits by their place, since some keyboards need Shift for them.
  if (pressKey(event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toLowerCase())) event.preventDefault();
});

showDevice(false);
if (token) follow();
else askForName();
