// The card: when it begins on this device, when it is shown, and the clock that runs out on it.

import { tick } from "./audio.js";
import { device, vibrate } from "./device.js";
import { byId, drawing, element, picture, setText } from "./dom.js";
import { log, said } from "./narration.js";
import { seat } from "./seat.js";

const URGENT = 2; // seconds

// What the Baron claims is also drawn, for a child who cannot read.
const captionOf = ({ caption, claimed }) => [...claimed.flatMap((one) => [drawing("baron"), picture(one)]), element("span", {}, caption)];

export class Card {
  shown = null;
  #reveal = 0;
  #clock = 0;
  #told = 0;
  #count = 0;
  #restsAt = null;

  // `onTurn` is called when it has been turned face up.
  constructor(voice, onTurn) {
    Object.assign(this, { voice, onTurn });
  }

  show({ card, isAwaited, countdown, verdict }, isFirst) {
    byId("card").hidden = !card;
    if (isFirst || card?.id !== this.shown?.id) this.#turnOver(card, Boolean(verdict?.answer));
    if (card?.figures && !this.shown?.figures) this.#begin(card, isFirst, isAwaited);
    this.#rest(Boolean(card?.isResting));
    this.#countDown(countdown);
  }

  #rest(isResting) {
    if (!isResting && this.#restsAt !== null) seat.cardBegan += performance.now() - this.#restsAt;
    this.#restsAt = isResting ? (this.#restsAt ?? performance.now()) : null;
  }

  #countDown(seconds) {
    const [digit, isCounting] = [byId("countdown"), typeof seconds === "number"];
    if (isCounting !== digit.hidden) return;
    clearInterval(this.#count);
    digit.hidden = !isCounting;
    byId("card").classList.toggle("counting", isCounting);
    if (!isCounting) return;
    let left = Math.max(1, Math.round(seconds));
    const beat = () => {
      digit.replaceChildren(element("b", {}, String(left)));
      tick(left === 1);
      if (!--left) clearInterval(this.#count);
    };
    this.voice.hush();
    log(said(byId("card").dataset.getReady));
    this.#count = setInterval(beat, 1000);
    beat();
  }

  again() {
    this.voice.hush();
    if (device.output === "reader") log(this.shown);
    else this.voice.say(this.shown);
  }

  // A clock that runs through all the cards stands still during a verdict.
  #turnOver(card, hasVerdict) {
    const keepsClock = Boolean(card && hasVerdict && this.shown?.outOf && this.shown.limit);
    clearTimeout(this.#reveal);
    clearInterval(this.#clock);
    this.shown = card && { id: card.id };
    clearTimeout(this.#told);
    seat.cardBegan = this.#restsAt = null;
    this.#setTold(false);
    byId("clock").hidden = !keepsClock;
    byId("card").classList.toggle("timed", keepsClock);
    byId("caption").replaceChildren();
    byId("card").classList.remove("open");
    byId("card").querySelector(".figures").replaceChildren();
    if (card && device.output !== "reader") this.voice.prepare(card.id);
  }

  // Until its first figure has been told, a tap is still meant for the card before.
  #setTold(isTold) {
    seat.isTold = isTold;
    dispatchEvent(new Event("table-outbox"));
  }

  // A player's time runs from when the card begins on their own device.
  #begin(card, isFirst, isAwaited) {
    const isRead = device.output === "reader";
    const begin = () => {
      if (this.shown !== card || byId("card").classList.contains("open")) return;
      clearTimeout(this.#reveal);
      seat.cardBegan = performance.now() - (isFirst ? card.age * 1000 : 0);
      clearTimeout(this.#told);
      this.#told = setTimeout(() => this.#setTold(true), seat.cardBegan + card.toldAfter * 1000 - performance.now());
      const wait = seat.cardBegan + card.hiddenFor * 1000 - performance.now();
      this.#reveal = setTimeout(() => this.#turnUp(card, isRead), wait);
    };
    this.shown = card;
    if (card.figures.length && card.caption) byId("caption").replaceChildren(...captionOf(card));
    byId("card").classList.toggle("timed", Boolean(card.limit));
    begin();
    vibrate(20);
    this.voice.hush();
    if (isRead) log(card);
    else this.voice.say(card, begin);
    if (card.limit) this.#runClock(card, isAwaited || !isRead);
  }

  #turnUp(card, isLogged) {
    const figures = card.figures.map((one) => element("p", {}, picture(one), element("span", {}, one.label)));
    byId("card").querySelector(".figures").replaceChildren(...(figures.length ? figures : [element("p", {}, card.caption)]));
    byId("card").classList.add("open");
    if (!isLogged) log(card);
    this.onTurn();
  }

  // It ticks each second, and three times as fast at the end.
  #runClock({ limit, outOf, spokenFor }, isHeard) {
    const clock = byId("clock");
    let lastBeat = null;
    const run = () => {
      const left = Math.max(0, Math.min(limit, limit + spokenFor - ((this.#restsAt ?? performance.now()) - seat.cardBegan) / 1000));
      const isUrgent = left <= URGENT;
      const beat = isUrgent ? -Math.ceil(left * 3) : Math.ceil(left);
      clock.firstChild.style.transform = `scaleX(${left / (outOf ?? limit)})`;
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
