// Forms, drawn as bare outlines.

import { svg } from "../../dom.js";
import { cornersOf } from "../geometry.js";

/** @import { Form } from "../types.js" */

/**
 * @param {Form} form
 * @param {string} kind
 */
export function outlineOf({ shape, points, radius }, kind) {
  const parts = {
    outline: () => [svg("polygon", { points: points.join(" ") })],
    box: () => [svg("polygon", { points: cornersOf(points).join(" ") })],
    line: () => [
      svg("polyline", { class: "thickness", points: points.join(" "), "stroke-width": 2 * radius }),
      svg("polyline", { points: points.join(" ") }),
    ],
    circle: () => points.map(([cx, cy]) => svg("circle", { cx, cy, r: radius })),
  };
  return svg("g", { class: `form ${kind}` }, parts[shape === "bases" ? "circle" : shape]());
}

/**
 * Something that keeps its size on the screen. Its own lengths are pixels.
 * @param {import("../../types.js").Point} at
 * @param {string} kind
 * @param {SVGElement[]} parts
 */
export function pin([x, y], kind, ...parts) {
  return svg("g", { transform: `translate(${x} ${y})` }, svg("g", { class: `pin ${kind}` }, parts));
}
