// Runs the page's own gate on 16-bit sound from stdin, and prints which frames it lets out when.
import { readFileSync } from "node:fs";

const source = readFileSync(new URL("../skill/web/table/static/microphone/gate.js", import.meta.url));
const { Gate, HOP } = await import(`data:text/javascript;base64,${source.toString("base64")}`);
const pieces = [];
for await (const piece of process.stdin) pieces.push(piece);
const sound = new Int16Array(Uint8Array.from(Buffer.concat(pieces)).buffer);
const gate = new Gate();
const passed = [];
for (let at = 0; (at + 1) * HOP <= sound.length; at++) {
  const samples = Float32Array.from(sound.subarray(at * HOP, (at + 1) * HOP), (one) => one / 32767);
  const frames = gate.pass({ samples, at });
  if (frames.length) passed.push([frames[0].at, at + 1, !gate.isOpen]);
}
console.log(JSON.stringify(passed));
