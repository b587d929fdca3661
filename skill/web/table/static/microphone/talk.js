// Push-to-talk. Hold it while you speak, or just press it, as a screen reader does, and then speak.

const LONGEST_PRESS = 0.3; // seconds; longer is a hold
const WAITS_FOR_A_WORD = 6;
const LAST_SYLLABLE = 0.25;
const now = () => performance.now() / 1000;

export class Talk {
  #since = Infinity;
  #until = -Infinity;
  #isHeld = false;

  constructor(button) {
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      this.press();
    });
    for (const type of ["pointerup", "pointercancel"]) button.addEventListener(type, () => this.release());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("click", (event) => {
      if (event.detail > 0 && this.#until > now()) return;
      this.press();
      this.release();
    });
    addEventListener("blur", () => this.release());
  }

  press() {
    [this.#since, this.#until, this.#isHeld] = [now(), Infinity, true];
  }

  release() {
    if (!this.#isHeld) return;
    this.#isHeld = false;
    this.#until = now() + (now() - this.#since < LONGEST_PRESS ? WAITS_FOR_A_WORD : LAST_SYLLABLE);
  }

  // A pause may be one between two sliders, so a little more is let through.
  wordEnded() {
    if (!this.#isHeld) this.#until = Math.min(this.#until, now() + 1);
  }

  covers(at) {
    return this.#since <= at && at < this.#until;
  }
}
