// The card: when it begins on this device, when it is shown, and the clock that runs out on it.

import { tick } from "./audio.js";
import { device, vibrate } from "./device.js";
import { byId, element, picture, setText } from "./dom.js";
import { log } from "./narration.js";
import { seat } from "./seat.js";

const URGENT = 2; // seconds

export class Card {
  shown = null;
  #reveal = 0;
  #clock = 0;

  // `onTurn` is called when it has been turned face up.
  constructor(voice, onTurn) {
    Object.assign(this, { voice, onTurn });
  }

  show({ card, isAwaited }, isFirst) {
    byId("card").hidden = !card;
    if (isFirst || card?.id !== this.shown?.id) this.#turnOver(card);
    if (card?.figures && !this.shown?.figures) this.#begin(card, isFirst, isAwaited);
  }

  again() {
    this.voice.hush();
    if (device.output === "reader") log(this.shown);
    else this.voice.say(this.shown);
  }

  #turnOver(card) {
    clearTimeout(this.#reveal);
    clearInterval(this.#clock);
    this.shown = card && { id: card.id };
    seat.cardBegan = null;
    byId("clock").hidden = true;
    byId("card").classList.remove("open");
    byId("card").querySelector(".figures").replaceChildren();
    if (card && device.output !== "reader") this.voice.prepare(card.id);
  }

  // A player's time runs from when the card begins on their own device.
  #begin(card, isFirst, isAwaited) {
    const isRead = device.output === "reader";
    const begin = () => {
      if (this.shown !== card || byId("card").classList.contains("open")) return;
      clearTimeout(this.#reveal);
      seat.cardBegan = performance.now() - (isFirst ? card.age * 1000 : 0);
      const wait = seat.cardBegan + card.hiddenFor * 1000 - performance.now();
      this.#reveal = setTimeout(() => this.#turnUp(card, isRead), wait);
    };
    this.shown = card;
    begin();
    vibrate(20);
    this.voice.hush();
    if (isRead) log(card);
    else this.voice.say(card, begin);
    if (card.limit) this.#runClock(card, isAwaited || !isRead);
  }

  #turnUp(card, isLogged) {
    const figures = card.figures.map((one) => element("p", {}, picture(one), element("span", {}, one.label)));
    byId("card").querySelector(".figures").replaceChildren(...figures);
    byId("card").querySelector(".figures").classList.toggle("timed", Boolean(card.limit));
    byId("card").classList.add("open");
    if (!isLogged) log(card);
    this.onTurn();
  }

  // It ticks each second, and three times as fast at the end.
  #runClock({ limit, spokenFor }, isHeard) {
    const clock = byId("clock");
    let lastBeat = null;
    const run = () => {
      const left = Math.max(0, Math.min(limit, limit + spokenFor - (performance.now() - seat.cardBegan) / 1000));
      const isUrgent = left <= URGENT;
      const beat = isUrgent ? -Math.ceil(left * 3) : Math.ceil(left);
      clock.firstChild.style.transform = `scaleX(${left / limit})`;
      clock.classList.toggle("urgent", isUrgent);
      setText(clock.lastChild, String(Math.ceil(left)));
      if (left < limit && left > 0 && beat !== lastBeat && isHeard) tick(isUrgent);
      if (left < limit) lastBeat = beat;
    };
    clock.hidden = false;
    run();
    this.#clock = setInterval(run, 50);
  }
}
