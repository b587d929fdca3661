// Who is at the table, how they stand, and how the last game ended.

import { byId, drawing, element, keep, setAttribute, setText, spokenOnly } from "./dom.js";

export function showPlayers({ players, lives }) {
  const make = ({ name }) =>
    element("li", {}, element("b", { dir: "auto" }, name), " ", element("small"), " ", element("span"));
  byId("company").hidden = false;
  byId("players-title").hidden = !players.length;
  byId("players").classList.toggle("many", players.length > 4);
  const keys = players.map((one, at) => ({ ...one, at }));
  keep(byId("players"), keys, (one) => `${one.at} ${one.name}`, make, (shown, { note, score, marks }) => {
    setText(shown.children[1], note);
    setText(shown.children[2], String(score ?? ""));
    shown.className = marks.join(" ");
  });
  const hearts = byId("lives");
  hearts.hidden = typeof lives !== "number";
  setAttribute(hearts, "aria-label", `${hearts.dataset.label}: ${lives}`);
  keep(hearts, [...Array(lives ?? 0).keys()], String, () => element("span", {}, drawing("heart")));
}

export function showPodium(standings) {
  const podium = byId("podium");
  const make = ({ name, score, place, hasWon }) =>
    element(
      "li",
      { className: `place-${place}` },
      element("span", { className: "step" }, spokenOnly(`${podium.dataset.place} `), String(place), spokenOnly(": ")),
      element("b", { dir: "auto" }, name),
      " ",
      element("span", { className: "score" }, String(score)),
      ...(hasWon ? [drawing("crown")] : []),
    );
  byId("podium-title").hidden = podium.querySelector("ol").hidden = !standings.length;
  keep(podium.querySelector("ol"), standings.map((one, at) => ({ ...one, at })), JSON.stringify, make);
}
