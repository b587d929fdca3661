// Requests to the server, and what this browser remembers.

export class Refusal extends Error {
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

const unsaved = new Map(); // where the browser allows no storage

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return unsaved.get(name) ?? null;
  }
}

export function remember(name, value) {
  unsaved.set(name, value);
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // It lasts until the page closes.
  }
}

// Gives the answer's JSON, or with `asBytes` its bytes. `stopper` can cut it short.
export async function request(path, { body, query, token, asBytes, seconds = 8, stopper = new AbortController() } = {}) {
  const search = new URLSearchParams({ lang: document.documentElement.lang, ...query });
  const timer = setTimeout(() => stopper.abort(), seconds * 1000);
  try {
    const response = await fetch(`/api/tables${path}?${search}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${token ?? ""}` },
      body: body && JSON.stringify(body),
      signal: stopper.signal,
    });
    if (!response.ok) throw new Refusal(response.status, (await response.text()).trim());
    return await (asBytes ? response.arrayBuffer() : response.json());
  } finally {
    clearTimeout(timer);
  }
}

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
