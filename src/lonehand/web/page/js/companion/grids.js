// Keys laid out under their headings.

import { html } from "../dom.js";
import { gathered } from "./parts.js";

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
