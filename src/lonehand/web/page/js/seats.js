// Choosing who plays a side, and who rolls.

import { drawing, html, svg } from "./dom.js";

/** @type {Record<string, string>} */
const PLAYERS = {
  human: "You",
  "lone-shako": "Lone Shako",
  fighter: "Fighter (bot)",
  random: "Random (bot)",
  rush: "Rush (bot)",
  idle: "Idle (bot)",
};
const DICE = { auto: "Lonehand rolls them all", mine: "I roll my own", typed: "I roll them all" };

/** @param {import("./types.js").Livery} livery */
export function swatchOf(livery) {
  return svg(
    "svg",
    { class: "swatch", viewBox: "-1.1 -1.1 2.2 2.2", "aria-hidden": "true" },
    drawing(livery.swatch),
  );
}

/**
 * @param {string} label
 * @param {[string, string][]} choices values and their words
 * @param {string} chosen
 */
function picker(label, choices, chosen) {
  const options = choices.map(([value, words]) =>
    html("option", { value, selected: value === chosen }, words),
  );
  return html("select", { "aria-label": label }, options);
}

/**
 * @param {string} side
 * @param {string[]} kinds
 * @param {string} chosen
 */
export function playerPicker(side, kinds, chosen) {
  return picker(
    `Who plays ${side}`,
    kinds.map((kind) => [kind, PLAYERS[kind] ?? kind]),
    chosen,
  );
}

/** @param {string} chosen */
export const dicePicker = (chosen) => picker("Dice", Object.entries(DICE), chosen);
