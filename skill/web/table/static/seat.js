// This device's place at the table, for every module that speaks for it.

import { recall, remember } from "./server.js";

export const { code } = document.body.dataset;
export const seat = { screen: null, cardBegan: null, isTold: false };

export const token = () => recall(`token-${code}`);
export const setToken = (value) => remember(`token-${code}`, value);
export const isSeated = () => Boolean(seat.screen?.isSeated);

// `began` is the `performance.now()` at which the open card began on this device, or null.
export const asked = () => ({ prompt: seat.screen?.prompt ?? null, began: seat.cardBegan });

export function setScreen(screen) {
  if (screen?.game !== seat.screen?.game) remember("last-table", screen && { code, at: Date.now() });
  seat.screen = screen;
  dispatchEvent(new CustomEvent("table-screen", { detail: screen }));
}
