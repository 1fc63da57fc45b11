// The measured grid.

import { caption } from "../../board/strokes.js";
import { svg } from "../../dom.js";
import { rounded } from "../geometry.js";

/** In pixels: the least room between two lines, and between two numbers. */
const [LINES, NUMBERS] = [13, 44];

/** @type {(step: number, least: number) => number} the first of 1, 2, 4, 10, 20... steps that is long enough */
function roundLength(step, least) {
  const times = [1, 2, 4].find((each) => each * step >= least);
  return times ? times * step : roundLength(10 * step, least);
}

/** @type {(step: number, pixel: number) => number} */
export const spacingOf = (step, pixel) => roundLength(step, LINES * pixel);

/** @type {(table: {width: number, depth: number}, step: number, pixel: number) => SVGElement[]} */
export function gridOf({ width, depth }, step, pixel) {
  const fine = spacingOf(step, pixel);
  const bold = roundLength(fine, NUMBERS * pixel);
  /** @type {(side: number, gap: number) => number[]} */
  const marks = (side, gap) =>
    Array.from({ length: Math.ceil(side / gap) - 1 }, (_, number) => rounded((number + 1) * gap, 0.001));
  /** @type {(gap: number) => SVGElement} */
  const lines = (gap) => {
    const downs = marks(width, gap).map((x) => `M${x} 0V${depth}`);
    const acrosses = marks(depth, gap).map((y) => `M0 ${y}H${width}`);
    return svg("path", { d: [...downs, ...acrosses].join("") });
  };
  return [
    lines(fine),
    lines(bold),
    ...marks(width, bold).map((x) => caption([x, 8 * pixel], String(x), "")),
    ...marks(depth, bold).map((y) => caption([14 * pixel, y], String(y), "")),
  ];
}
