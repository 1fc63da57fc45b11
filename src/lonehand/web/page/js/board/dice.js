// Dice, drawn.

import { html, svg } from "../dom.js";

/** The cells of a three-by-three grid that hold a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {number} face
 * @param {string} [kind] "dark", or "numbered" for one with more than six faces
 */
export function die(face, kind = "") {
  const pips = [...((kind !== "numbered" && PIPS[face]) || "")].map(Number);
  return svg(
    "svg",
    { class: `die ${kind}`, viewBox: "0 0 20 20", role: "img", "aria-label": String(face) },
    svg("rect", { x: 0.6, y: 0.6, width: 18.8, height: 18.8, rx: 4 }),
    pips.map((cell) =>
      svg("circle", { cx: 5.3 + (cell % 3) * 4.7, cy: 5.3 + Math.floor(cell / 3) * 4.7, r: 1.8 }),
    ),
    pips.length === 0 && svg("text", { x: 10, y: 14.5 }, face),
  );
}

/**
 * Those of a line of the log. The second man's, or Lone Shako's C dice, are dark.
 * @param {import("../types.js").Line} line
 */
export function diceOf(line) {
  /** @type {unknown[][]} */
  const hands =
    line.throws?.map((/** @type {{dice: number[]}} */ each) => each.dice) ??
    (line.event === "sides_dice" ? line.dice : [line.dice, line.c_dice]);
  const plain = /\bd12\b/.test(line.text) ? "numbered" : "";
  const dice = hands.flatMap((faces, hand) =>
    (Array.isArray(faces) ? faces : []).flatMap((face) =>
      typeof face === "number" ? die(face, hand ? "dark" : plain) : [],
    ),
  );
  return dice.length > 0 && html("span", { class: "dice" }, dice);
}
