// On the audio thread: cuts the microphone's sound into frames at the recogniser's rate.

registerProcessor(
  "frames",
  class extends AudioWorkletProcessor {
    constructor({ processorOptions: { rate, hop } }) {
      super();
      this.step = sampleRate / rate;
      this.frame = new Float32Array(hop);
      this.filled = this.position = this.previous = 0;
    }

    process([[input]]) {
      if (!input) return true;
      for (; this.position < input.length - 1; this.position += this.step) {
        const at = Math.floor(this.position);
        const before = at < 0 ? this.previous : input[at];
        this.frame[this.filled++] = before + (input[at + 1] - before) * (this.position - at);
        if (this.filled === this.frame.length) {
          this.port.postMessage({ samples: this.frame, ended: currentTime + this.position / sampleRate });
          this.filled = 0;
        }
      }
      this.position -= input.length;
      this.previous = input[input.length - 1];
      return true;
    }
  },
);
