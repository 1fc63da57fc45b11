// Lines and words on the table. They keep their size on the screen, whatever the zoom.

import { svg } from "../dom.js";

/** @import { Point } from "../types.js" */

/**
 * @param {Point} place
 * @param {string} words
 * @param {string} kind
 */
export function caption([x, y], words, kind) {
  return svg("g", { transform: `translate(${x} ${y})` }, svg("text", { class: `caption ${kind}` }, words));
}

/**
 * @param {(Point | undefined)[]} points
 * @param {string} kind
 */
export function line(points, kind) {
  return svg("polyline", { class: kind, points: points.filter(Boolean).join(" ") });
}

/** @type {(one: Point, other: Point) => number} */
export const apart = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
