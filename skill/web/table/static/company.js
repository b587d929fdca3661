// Who is at the table, how they stand, and how the last game ended.

import { scene } from "./beats.js";
import { byId, drawing, element, keep, setAttribute, setText, shownOnly, spokenOnly } from "./dom.js";
import { seat } from "./seat.js";

const CREATURES = ["ghost", "witch", "vampire", "werewolf", "mummy", "knight", "snake", "skeleton"];
const COMPUTERS = ["creature-horseman", "creature-butler", "devil", "creature-frog"];

export const face = (look) =>
  framed(look < CREATURES.length ? `creature-${CREATURES[look ?? 0]}` : COMPUTERS[look % COMPUTERS.length], look);

// A number stands for the player in that seat.
export const sign = (one) => (typeof one === "number" ? face(seat.screen.players[one].look) : drawing(one));

function framed(art, look) {
  const svg = drawing(art);
  svg.setAttribute("class", `face look-${look}`);
  return svg;
}

export function showPlayers({ players, lives, life }) {
  const make = ({ name, look }) =>
    element("li", {}, element("b", { dir: "auto" }, name), " ", element("small"), " ", element("span"), face(look), element("div", { className: "badge" }));
  byId("company").hidden = false;
  byId("players-title").hidden = !players.length;
  byId("players").classList.toggle("many", players.length > 2);
  const keys = players.map((one, at) => ({ ...one, at }));
  keep(byId("players"), keys, (one) => `${one.at} ${one.name} ${one.look}`, make, (shown, player) => {
    const { at, name, note, marks } = player;
    const hasWon = scene.winners.includes(at);
    const past = scene.isTelling && !hasWon && scene.players[at]?.name === name ? scene.players[at] : player;
    setText(shown.children[1], note);
    setText(shown.children[2], String(past.score ?? ""));
    shown.className = marks.filter((one) => one !== "to-move" || !scene.isTelling).join(" ");
    const badge = hasWon ? "star" : scene.winners.length ? "" : betOf(at);
    keep(shown.lastChild, badge ? [badge] : [], String, drawing);
  });
  const hearts = byId("lives");
  hearts.hidden = typeof lives !== "number";
  setAttribute(hearts, "aria-label", `${hearts.getAttribute(`data-${life}`)}: ${lives}`);
  keep(hearts, [...Array(lives ?? 0).keys()], (at) => `${life} ${at}`, () => element("span", {}, drawing(life)));
}

const betOf = (at) => (scene.believers.includes(at) ? "thumb-up" : scene.doubters.includes(at) ? "thumb-down" : "");

export function showPodium(standings, players) {
  const faceOf = (name) => players.filter((one) => one.name === name).map((one) => face(one.look));
  const podium = byId("podium");
  const make = ({ name, score, place, hasWon, art, stars }) =>
    element(
      "li",
      { className: `place-${place}` },
      element("span", { className: "step" }, spokenOnly(`${podium.dataset.place} `), String(place), shownOnly("span", {}, "."), spokenOnly(": ")),
      element("b", { dir: "auto" }, name),
      " ",
      element("span", { className: "score" }, String(score)),
      ...(art ? [framed(art)] : faceOf(name)),
      ...(hasWon ? [element("p", { className: "honours" }, ...(stars ? Array(stars).fill("star") : ["crown"]).map((one) => drawing(one)))] : []),
    );
  byId("podium-title").hidden = podium.querySelector("ol").hidden = !standings.length;
  keep(podium.querySelector("ol"), standings.map((one, at) => ({ ...one, at })), JSON.stringify, make);
}
