// The men's names, each by his base, wherever it covers no other name and no other man.

import { fill } from "../dom.js";
import { caption } from "./strokes.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const LETTER = 5.8;
const HEIGHT = 11;

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** @type {(x: number, y: number, across: number, down: number) => Box} */
const about = (x, y, across, down) => ({
  left: x - across,
  right: x + across,
  top: y - down,
  bottom: y + down,
});

/**
 * A name with no room is left out, until the player zooms in or points at him.
 * @param {SVGGElement} layer
 * @param {{x: number, y: number, radius: number, label: string}[]} figures
 * @param {number} pixel
 */
export function showNames(layer, figures, pixel) {
  const taken = figures.map(({ x, y, radius }) => about(x, y, 0.8 * radius, 0.8 * radius));
  const names = figures.map(({ x, y, radius, label }) => {
    const [across, down] = [((label.length * LETTER + 5) * pixel) / 2, (HEIGHT * pixel) / 2];
    const [under, beside] = [radius + down + pixel, radius + across + 3 * pixel];
    /** @type {import("../types.js").Point[]} */
    const places = [
      [x, y + under],
      [x, y - under],
      [x + beside, y],
      [x - beside, y],
      [x, y + under + 2 * down + pixel],
      [x, y - under - 2 * down - pixel],
    ];
    const free = places.find((place) => !taken.some((box) => overlap(box, about(...place, across, down))));
    if (free) taken.push(about(...free, across, down));
    return free && caption(free, label, "name");
  });
  fill(layer, names);
}
