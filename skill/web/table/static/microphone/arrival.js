// Takes over the seat that the plain page has sent, and goes on to the table.

import { remember } from "../server.js";

const { code } = document.body.dataset;
try {
  const { token, device, isPushed } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  if (token) remember(`token-${code}`, token);
  if (device) remember("device", device);
  if (isPushed) remember("push-to-talk", true);
  sessionStorage.setItem("microphone-wanted", code);
} catch {
  // With no seat to take over, the table asks for a name.
}
location.replace(`/t/${code}`);
