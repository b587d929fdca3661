// Decides which sound may leave the device: a voice, with a moment before and after it.

export const RATE = 16000;
export const HOP = 256; // samples in a frame

const BEFORE = 22; // frames, for soft beginnings such as the "fr" of "frog"
const AFTER = 18;
const VOICED_FRAMES = 2; // in a row, to open
const LONGEST_UNVOICED = 40; // then what goes on is noise
const NOISE_MEMORY = 190;
const ABOVE_NOISE = 10 ** (8 / 10);
const QUIETEST = 10 ** (-65 / 10);
const PERIODIC = 0.6;
const [SHORTEST_PERIOD, LONGEST_PERIOD] = [12, 115]; // at half the rate: 670 to 70 Hz

export class Gate {
  isOpen = false;
  #earlier = [];
  #powers = [];
  #recent = new Float32Array((3 * HOP) / 2); // at half the rate, and without the rumble
  #lastIn = 0;
  #lastOut = 0;
  #voiced = 0;
  #sinceVoiced = 0;
  #sinceLoud = 0;

  // Takes `{ samples, at }`, and returns the frames that may now be sent.
  pass(frame) {
    const power = this.#filter(frame.samples);
    this.#powers.push(power);
    if (this.#powers.length > NOISE_MEMORY) this.#powers.shift();
    const noise = [...this.#powers].sort((a, b) => a - b)[Math.floor(this.#powers.length / 10)];
    const isLoud = power > Math.max(noise * ABOVE_NOISE, QUIETEST);
    const isVoiced = isLoud && periodicity(this.#recent) > PERIODIC;
    this.#voiced = isVoiced ? this.#voiced + 1 : 0;
    this.#sinceVoiced = isVoiced ? 0 : this.#sinceVoiced + 1;
    this.#sinceLoud = isLoud ? 0 : this.#sinceLoud + 1;
    this.#earlier.push(frame);
    if (this.#earlier.length > BEFORE) this.#earlier.shift();
    if (!this.isOpen && this.#voiced < VOICED_FRAMES) return [];
    this.isOpen = this.#sinceLoud < AFTER && this.#sinceVoiced < LONGEST_UNVOICED;
    return this.#earlier.splice(0);
  }

  #filter(samples) {
    const start = this.#recent.length - HOP / 2;
    let power = 0;
    this.#recent.copyWithin(0, HOP / 2);
    for (let at = 0; at < HOP / 2; at++) {
      const value = (samples[2 * at] + samples[2 * at + 1]) / 2;
      this.#lastOut = 0.85 * (this.#lastOut + value - this.#lastIn);
      this.#lastIn = value;
      this.#recent[start + at] = this.#lastOut;
      power += this.#lastOut ** 2;
    }
    return power / (HOP / 2);
  }
}

// How well the sound matches itself one period of a voice later. Knocks and rustling do not.
function periodicity(wave) {
  let best = 0;
  for (let period = SHORTEST_PERIOD; period <= LONGEST_PERIOD; period++) {
    let [both, early, late] = [0, 1e-12, 1e-12];
    for (let at = LONGEST_PERIOD; at < wave.length; at++) {
      both += wave[at] * wave[at - period];
      early += wave[at - period] ** 2;
      late += wave[at] ** 2;
    }
    best = Math.max(best, both / Math.sqrt(early * late));
  }
  return best;
}
