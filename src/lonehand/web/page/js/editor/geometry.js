// Points and shapes, as a drawing needs them.

import { apart } from "../board/strokes.js";

/** @import { Point } from "../types.js" */
/** @import { Form } from "./types.js" */

/** @type {Point} */
const ORIGIN = [0, 0];

/** @type {(one: Point, other: Point) => Point} */
export const plus = ([x, y], [right, down]) => [x + right, y + down];
/** @type {(one: Point, other: Point) => Point} */
export const minus = ([x, y], [right, down]) => [x - right, y - down];
/** @type {(value: number, least: number, most: number) => number} */
export const between = (value, least, most) => Math.max(Math.min(value, most), least);
/** @type {(value: number, step: number) => number} */
export const rounded = (value, step) => Number((Math.round(value / step) * step).toFixed(3));
/** @type {(from: Point, to: Point) => number} */
export const bearing = ([x, y], [toX, toY]) => Math.atan2(toY - y, toX - x);

/** @type {(points: Point[]) => Point} */
export function middleOf(points) {
  const [x, y] = points.reduce(plus, [0, 0]);
  return [x / points.length, y / points.length];
}

/** @type {(point: Point, angle: number, about?: Point) => Point} */
export function turned(point, angle, about = ORIGIN) {
  const [[x, y], cos, sin] = [minus(point, about), Math.cos(angle), Math.sin(angle)];
  return plus(about, [x * cos - y * sin, x * sin + y * cos]);
}

/** @type {(points: Point[], margin?: number) => [Point, Point]} the top left and the bottom right */
export function boundsOf(points, margin = 0) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    [Math.min(...xs) - margin, Math.min(...ys) - margin],
    [Math.max(...xs) + margin, Math.max(...ys) + margin],
  ];
}

/** @type {(opposite: Point[]) => Point[]} */
export const cornersOf = ([[x, y], [farX, farY]]) => [
  [x, y],
  [farX, y],
  [farX, farY],
  [x, farY],
];

/** @type {(points: Point[], closed: boolean) => [Point, Point][]} */
export function sidesOf(points, closed) {
  const starts = closed ? points : points.slice(0, -1);
  return starts.map((point, number) => [point, points[(number + 1) % points.length]]);
}

/** @param {Point[]} points */
export const lengthOf = (points) => sidesOf(points, false).reduce((sum, side) => sum + apart(...side), 0);

/** @type {(point: Point, side: [Point, Point]) => number} */
function offSide(point, [from, to]) {
  const [[x, y], [right, down]] = [minus(point, from), minus(to, from)];
  const share = between((x * right + y * down) / (right * right + down * down || 1), 0, 1);
  return Math.hypot(x - share * right, y - share * down);
}

/** @type {(point: Point, outline: Point[]) => boolean} */
function inside([x, y], outline) {
  const crossed = sidesOf(outline, true).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax),
  );
  return crossed.length % 2 === 1;
}

/** @type {(point: Point, form: Form) => number} nought or less, if it is inside */
export function offForm(point, { shape, points, radius }) {
  if (shape === "circle" || shape === "bases")
    return Math.min(...points.map((centre) => apart(point, centre))) - radius;
  const corners = shape === "box" ? cornersOf(points) : points;
  if (shape !== "line" && inside(point, corners)) return 0;
  return Math.min(...sidesOf(corners, shape !== "line").map((side) => offSide(point, side))) - radius;
}

/** @type {(stroke: Point[], slack: number) => Point[]} by Douglas and Peucker's method */
function thinned(stroke, slack) {
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  const offs = stroke.map((point) => offSide(point, [first, last]));
  const farthest = offs.indexOf(Math.max(...offs));
  if (offs[farthest] <= slack) return [first, last];
  return [
    ...thinned(stroke.slice(0, farthest + 1), slack),
    ...thinned(stroke.slice(farthest), slack).slice(1),
  ];
}

/** @type {(stroke: Point[], slack: number, most: number) => Point[]} */
export function simplified(stroke, slack, most) {
  const points = thinned(stroke, slack);
  return points.length > most ? simplified(stroke, slack * 1.3, most) : points;
}

/** @type {(opposite: Point[]) => Point[]} the eight-sided figure that fills a box */
export function ovalIn(opposite) {
  const [middle, [across, down]] = [middleOf(opposite), minus(opposite[1], opposite[0])];
  return Array.from({ length: 8 }, (_, number) => {
    const [x, y] = turned([0.5, 0], (number * Math.PI) / 4);
    return plus(middle, [x * across, y * down]);
  });
}

/** @type {(form: Form) => number} the angle at which a rectangle lies; nought for any other shape */
export function slantOf({ shape, points }) {
  if (shape !== "outline" || points.length !== 4) return 0;
  const angles = sidesOf(points, true).map((side) => bearing(...side));
  const square = angles.every((angle, number) => Math.abs(Math.cos(angle - angles[(number + 1) % 4])) < 0.08);
  return square ? angles[0] : 0;
}

/** @type {(form: Form, by: Point) => Form} */
export const shifted = (form, by) => ({ ...form, points: form.points.map((point) => plus(point, by)) });

/** @type {(form: Form) => Point[]} the points that must be on the table: a base, but not a circle, whole */
export const footing = ({ shape, points, radius }) => boundsOf(points, shape === "bases" ? radius : 0);

/** @type {(forms: Form[], by: Point, table: {width: number, depth: number}) => Point} as much of a move as fits */
export function keptOn(forms, [right, down], { width, depth }) {
  const [[left, top], [farX, farY]] = boundsOf(forms.flatMap(footing));
  return [between(right, -left, width - farX), between(down, -top, depth - farY)];
}
