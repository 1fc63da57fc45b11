// A gate, set into the wall that it is drawn on.

import { apart } from "../../board/strokes.js";
import { bearing, between, middleOf, minus, offForm, plus, rounded, sidesOf, turned } from "../geometry.js";
import { formOf } from "./pieces.js";

/** @import { Point } from "../../types.js" */
/** @import { Form } from "../types.js" */

/**
 * It is laid along the nearest stretch of wall, at least `least` long. Away from walls it stays as drawn.
 * @type {(drawn: Form, walls: Form[], least: number, grain: number) => Form}
 */
export function inItsWall({ points, radius }, walls, least, grain) {
  const middle = middleOf(points);
  const [wall] = walls
    .flatMap((form) => sidesOf(form.points, false).map((side) => ({ ...form, points: side })))
    .filter((stretch) => offForm(middle, stretch) < least / 4)
    .sort((one, other) => offForm(middle, one) - offForm(middle, other));
  if (!wall) {
    const across = [minus(middle, [least / 2, 0]), plus(middle, [least / 2, 0])];
    return formOf("line", points.length > 1 ? points : across, radius);
  }
  const [from, to] = wall.points;
  const [way, length] = [bearing(from, to), apart(from, to)];
  const along = points.map((point) => turned(minus(point, from), -way)[0]);
  const [first, last] = [Math.min(...along), Math.max(...along)];
  const half = Math.min(Math.max(last - first, least), length) / 2;
  const centre = between((first + last) / 2, half, length - half);
  /** @type {(far: number) => Point} */
  function at(far) {
    const [x, y] = plus(from, turned([far, 0], way));
    return [rounded(x, grain), rounded(y, grain)];
  }
  return formOf("line", [at(centre - half), at(centre + half)], radius);
}
