// The tools that draw a new shape. Each hands its finished form on.

import { notify } from "../../board/notice.js";
import { apart } from "../../board/strokes.js";
import { fill, svg } from "../../dom.js";
import { EDGES, edgeLine, formOf } from "../draft/pieces.js";
import { boundsOf, lengthOf, minus, offForm, ovalIn, simplified } from "../geometry.js";
import { pin } from "../map/shapes.js";
import { reaching, sizeOf } from "./handles.js";
import { sketch, sketching } from "./sketch.js";

/** @import { Point } from "../../types.js" */
/** @import { TableMap } from "../map/map.js" */
/** @import { Form } from "../types.js" */
/** @import { Pen } from "./hand.js" */
/** @typedef {(form: Form) => void} Done */

/** In pixels: two clicks this near are on one point. */
const SAME_POINT = 10;
/** How many pixels a stroke may stray from what is kept of it, and how many points are kept at most. */
const [AREA, LINE] = [
  { slack: 5, most: 14 },
  { slack: 3, most: 20 },
];

/** @type {(map: TableMap, points: Point[]) => boolean} */
function roomy(map, points) {
  return minus(...boundsOf(points)).every((side) => -side >= (SAME_POINT / 2) * map.camera.pixel);
}

/** @type {(map: TableMap, stroke: Point[], closed: boolean) => Point[]} a straight stroke spans an oval */
function freehand(map, stroke, closed) {
  const { pixel } = map.camera;
  const { slack, most } = closed ? AREA : LINE;
  const kept = simplified(stroke, slack * pixel, most);
  const looped = closed && kept.length > 3 && apart(kept[0], kept[kept.length - 1]) < 2 * SAME_POINT * pixel;
  const points = closed && kept.length < 3 ? ovalIn(kept) : kept.slice(0, looped ? -1 : undefined);
  return points
    .map((point) => map.settled(point))
    .filter((point, number, all) => number === 0 || apart(point, all[number - 1]) > 0);
}

/** @type {(map: TableMap, shape: "outline" | "line", radius: number, done: Done) => Pen} */
export function pathPen(map, shape, radius, done) {
  const { editor } = map;
  const closed = shape === "outline";
  /** @type {Point[]} */
  let corners = [];

  /** @param {Point[]} points */
  function finish(points) {
    const enough = closed ? points.length > 2 && roomy(map, points) : points.length > 1;
    if (!enough)
      return notify(closed ? "An area needs three corners, not in a row." : "A line needs two ends.");
    corners = [];
    done(formOf(shape, points, radius));
  }

  /** @param {Point} at */
  function hover(at) {
    const points = [...corners, map.settled(at)];
    const [last, all] = [editor.inWords(lengthOf(points.slice(-2))), editor.inWords(lengthOf(points))];
    const words = corners.length > 1 && !closed ? `${last}, ${all} in all` : last;
    sketch(map, [formOf(shape, points, radius)], corners.length > 0 ? words : "", at);
    map.sketch.append(...points.map((point) => pin(point, "handle", svg("circle", { r: 4 }))));
  }

  /** @param {Point} at */
  function tap(at) {
    const ends = corners.filter((_, number) => number === corners.length - 1 || (closed && number === 0));
    const again = (/** @type {Point} */ end) =>
      apart(end, at) < SAME_POINT * map.camera.pixel || apart(end, map.settled(at)) === 0;
    if (ends.some(again)) return finish(corners);
    corners.push(map.settled(at));
    hover(at);
  }

  return {
    hint: closed
      ? "Drag round its outline; or click each corner, and the first again to finish."
      : "Drag along it (with Shift: straight); or click each bend, and the last twice.",
    hover,
    tap,
    grab(from, straight) {
      if (corners.length > 0) return { move: hover, drop: tap, cancel: () => undefined };
      const stroke = [from];
      /** @param {Point} to */
      function extend(to) {
        stroke.splice(straight ? 1 : stroke.length, 1, to);
        const form = formOf(shape, stroke, radius);
        return { forms: [form], words: sizeOf(editor, form) };
      }
      return sketching(map, extend, () => finish(freehand(map, stroke, closed)));
    },
    finish: () => finish(corners),
    back() {
      const last = corners.pop();
      fill(map.sketch);
      if (last) hover(last);
      return last !== undefined;
    },
  };
}

/** @type {(map: TableMap, done: Done) => Pen} */
export function boxPen(map, done) {
  /** @type {Point | null} */
  let first = null;
  /** @type {(from: Point, to: Point) => Form} */
  const box = (from, to) => formOf("box", boundsOf([map.settled(from), map.settled(to)]));
  /** @type {(from: Point, to: Point) => void} */
  function finish(from, to) {
    first = null;
    if (roomy(map, box(from, to).points)) done(box(from, to));
    else notify("That is too thin. Drag from one corner to the opposite one.");
  }
  /** @type {(from: Point, to: Point) => {forms: Form[], words: string}} */
  const shown = (from, to) => ({ forms: [box(from, to)], words: sizeOf(map.editor, box(from, to)) });
  return {
    hint: "Drag from one corner to the opposite one.",
    hover: (at) => first && sketch(map, shown(first, at).forms, shown(first, at).words, at),
    tap(at) {
      if (first) finish(first, at);
      else first = at;
    },
    grab: (from) =>
      sketching(
        map,
        (to) => shown(from, to),
        (to) => finish(from, to),
      ),
  };
}

/** @type {(map: TableMap, radius: number, done: Done) => Pen} */
export function circlePen(map, radius, done) {
  /** @param {Point} at */
  const usual = (at) => formOf("circle", [map.settled(at)], radius);
  /** @type {(from: Point, to: Point) => Form} */
  const sized = (from, to) => reaching(map.editor, usual(from), map.settled(from), map.settled(to));
  return {
    hint: "Click to place it, or drag outwards from its middle.",
    hover: (at) => sketch(map, [usual(at)], "", at),
    tap: (at) => done(usual(at)),
    grab: (from) =>
      sketching(
        map,
        (to) => ({ forms: [sized(from, to)], words: sizeOf(map.editor, sized(from, to)) }),
        (to) => done(sized(from, to)),
      ),
  };
}

/** @type {(map: TableMap, radius: number, hint: string, done: Done) => Pen} for a thing of a fixed size */
export function stamp(map, radius, hint, done) {
  const { hover, tap } = circlePen(map, radius, done);
  return { hint, hover, tap };
}

/** @type {(map: TableMap, done: (edge: string) => void) => Pen} */
export function edgePen(map, done) {
  /** @param {string} edge */
  const form = (edge) => formOf("line", edgeLine(edge, map.editor.scenario), 8 * map.camera.pixel);
  /** @param {Point} at */
  const nearest = (at) => EDGES.toSorted((a, b) => offForm(at, form(a)) - offForm(at, form(b)))[0];
  return {
    hint: "Click by the edge that they must leave by.",
    hover: (at) => sketch(map, [form(nearest(at))], "", at),
    tap: (at) => done(nearest(at)),
  };
}
