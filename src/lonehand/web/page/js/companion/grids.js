// Keys laid out under their headings.

import { button, gathered, html } from "../dom.js";
import { labelled } from "./parts.js";
import { steady } from "./steady.js";

/** @import { Key, Pick } from "./types.js" */

/** Short labels go in more columns: so many, with at least so many keys, of at most so many letters. */
const NARROW = [
  { columns: 4, keys: 13, letters: 8 },
  { columns: 3, keys: 5, letters: 11 },
  { columns: 3, keys: 3, letters: 7 },
];
const DETAIL_LINES = 2.5;

/** @typedef {{label: string, heading: string, detail?: string}} Labelled */

/**
 * @param {Labelled[]} keys
 * @param {number} least
 */
function columnsFor(keys, least) {
  const longest = Math.max(
    ...keys.map(({ label, detail = "" }) => Math.max(label.length, detail.length / DETAIL_LINES)),
  );
  const narrow = NARROW.find((each) => keys.length >= each.keys && longest <= each.letters);
  return Math.min(keys.length, Math.max(least, narrow?.columns ?? 1));
}

/**
 * @template {Labelled} K
 * @param {K[]} keys
 * @param {(key: K) => HTMLElement} drawn
 */
export function grids(keys, drawn, columns = 2) {
  return gathered(keys, (key) => key.heading).flatMap(([heading, under]) => [
    heading && html("h4", {}, heading),
    html("div", { class: "grid", "data-columns": columnsFor(under, columns) }, under.map(drawn)),
  ]);
}

/**
 * @param {Key} key
 * @param {() => unknown} onclick
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function keyOf(key, onclick, attributes) {
  const look = key.weight === "main" ? "tap primary" : "tap";
  return button(labelled(key.label, key.detail), onclick, { class: look, value: key.answer, ...attributes });
}

/**
 * @param {Pick} pick one that takes several
 * @param {string[]} ticked
 * @param {(ticked: string[]) => unknown} changed they are in the order in which he ticked them
 */
export function tickBoxes(pick, ticked, changed) {
  const isFull = pick.most > 0 && ticked.length >= pick.most;
  /** @param {Key} key */
  const box = (key) => {
    const isTicked = ticked.includes(key.answer);
    const toggle = () => {
      changed(isTicked ? ticked.filter((each) => each !== key.answer) : [...ticked, key.answer]);
      steady(key.answer);
    };
    return keyOf(key, toggle, {
      role: "checkbox",
      "aria-checked": String(isTicked),
      disabled: isFull && !isTicked,
    });
  };
  return grids(pick.keys, box, pick.columns);
}
