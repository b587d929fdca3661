// Builds and updates elements. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A name in such a script would otherwise pull the numbers and commas around it out of order.
const RIGHT_TO_LEFT = /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?:[ \u200c\u200d-][\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*)/;

function isolated(text) {
  return text.split(RIGHT_TO_LEFT).map((piece, at) => (at % 2 ? element("bdi", {}, piece) : piece));
}

export function words(spans) {
  const home = document.documentElement.lang;
  return spans.flatMap(([text, lang]) => (home.startsWith(lang) ? isolated(text) : element("span", { lang }, text)));
}

export const textOf = (spans) => spans.map(([text]) => text).join("");

export function setText(target, text) {
  if (target.textContent !== text) target.replaceChildren(...(text ? isolated(text) : []));
}

export function setWords(target, spans) {
  if (target.textContent !== textOf(spans)) target.replaceChildren(...words(spans));
}

export function setAttribute(target, name, value) {
  if (target.getAttribute(name) !== String(value)) target.setAttribute(name, value);
}

export function drawing(id, colour) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${id}`);
  if (colour) use.setAttribute("fill", `url(#paint-${colour})`);
  svg.append(use);
  return svg;
}

export const picture = ({ item, colour }) => drawing(`item-${item}`, colour);

// For the eyes alone, where a screen reader is told the same in other words.
export function shownOnly(tag, properties, ...children) {
  const made = element(tag, properties, ...children);
  made.setAttribute("aria-hidden", "true");
  return made;
}

export const spokenOnly = (...children) => element("span", { className: "unseen" }, ...children);

// An element that stays is never replaced or moved, so focus and a reader's place stay too.
export function keep(parent, entries, keyOf, make, update = () => {}) {
  const keys = entries.map(keyOf);
  for (const child of [...parent.children]) if (!keys.includes(child.dataset.key)) child.remove();
  entries.forEach((entry, index) => {
    let child = [...parent.children].find((one) => one.dataset.key === keys[index]);
    if (!child) {
      child = make(entry);
      child.dataset.key = keys[index];
      parent.insertBefore(child, parent.children[index] ?? null);
    }
    update(child, entry, index);
  });
}
