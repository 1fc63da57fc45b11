// The handles of a selected piece, and what dragging each does to its form.

import { apart } from "../../board/strokes.js";
import {
  bearing,
  boundsOf,
  cornersOf,
  keptOn,
  lengthOf,
  middleOf,
  minus,
  plus,
  rounded,
  shifted,
  sidesOf,
  slantOf,
  turned,
} from "../geometry.js";

/** @import { Point } from "../../types.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Form } from "../types.js" */
/**
 * @typedef {object} Handle
 * @property {"corner" | "between" | "size" | "turn"} kind
 * @property {Point} at
 * @property {number} [number] of the point that a corner is
 * @property {Point} [holds] the point that it moves, if it stands off from it
 * @property {(to: Point) => {form: Form, words: string}} drag
 */

/** In pixels. */
const [STAND_OFF, STALK, ROOM_FOR_A_POINT] = [16, 38, 30];
const DEGREE = Math.PI / 180;

/** @type {(editor: Editor, pixel: number) => Handle[]} */
export function handlesOf(editor, pixel) {
  const { selected, tool } = editor;
  if (selected.length !== 1 || tool) return [];
  const { form } = selected[0];
  if (form.shape === "bases") return [];
  if (form.shape === "circle") return rim(editor, form);
  if (form.shape === "box") return frame(editor, form, 0);
  return [
    ...pointsOf(editor, form, pixel),
    ...(form.points.length > 2 ? frame(editor, form, STAND_OFF * pixel) : []),
    stalk(editor, form, pixel),
  ];
}

/** @type {(editor: Editor, form: Form) => string} */
export function sizeOf(editor, form) {
  if (form.shape === "circle") return `${editor.inWords(2 * form.radius)} across`;
  if (form.shape === "line") return editor.inWords(lengthOf(form.points));
  const slant = slantOf(form);
  const [near, far] = boundsOf(form.points.map((point) => turned(point, -slant)));
  return editor.inWords(...minus(far, near));
}

/** @type {(editor: Editor, form: Form) => {form: Form, words: string}} */
const measured = (editor, form) => ({ form, words: sizeOf(editor, form) });

/** @type {(editor: Editor, form: Form, points: Point[]) => Form} */
function redrawn({ grain, scenario }, form, points) {
  /** @type {Form} */
  const tidy = { ...form, points: points.map(([x, y]) => [rounded(x, grain), rounded(y, grain)]) };
  return shifted(tidy, keptOn([tidy], [0, 0], scenario.table));
}

/** @type {(editor: Editor, form: Form, centre: Point, to: Point) => Form} */
export function reaching({ grain }, form, centre, to) {
  return { ...form, points: [centre], radius: Math.max(rounded(apart(centre, to), grain), grain) };
}

/** @type {(editor: Editor, form: Form) => Handle[]} */
function rim(editor, form) {
  const [centre] = form.points;
  const inward = centre[0] > editor.scenario.table.width / 2 ? -1 : 1;
  const at = plus(centre, [inward * form.radius, 0]);
  return [{ kind: "size", at, drag: (to) => measured(editor, reaching(editor, form, centre, to)) }];
}

/** @type {(editor: Editor, form: Form, pixel: number) => Handle[]} */
function pointsOf(editor, form, pixel) {
  /** @type {(number: number, replaced: number) => Handle["drag"]} */
  const putting = (number, replaced) => (to) =>
    measured(editor, { ...form, points: form.points.toSpliced(number, replaced, to) });
  /** @type {Handle[]} */
  const handles = form.points.map((at, number) => ({ kind: "corner", at, number, drag: putting(number, 1) }));
  for (const [number, side] of sidesOf(form.points, form.shape === "outline").entries()) {
    if (apart(...side) > ROOM_FOR_A_POINT * pixel)
      handles.push({ kind: "between", at: middleOf(side), drag: putting(number + 1, 0) });
  }
  return handles;
}

/**
 * The corners of the box round it. A slanted rectangle's box slants too, so that it stays square.
 * @type {(editor: Editor, form: Form, margin: number) => Handle[]}
 */
function frame(editor, form, margin) {
  const slant = slantOf(form);
  const upright = form.points.map((point) => turned(point, -slant));
  const corners = cornersOf(boundsOf(upright));
  return cornersOf(boundsOf(upright, margin)).map((at, number) => {
    const [held, fixed] = [corners[number], corners[(number + 2) % 4]];
    /** @type {Handle["drag"]} */
    function drag(to) {
      const [was, now] = [minus(held, fixed), minus(turned(to, -slant), fixed)];
      const [across, down] = was.map((length, axis) =>
        Math.abs(length) < editor.grain ? 1 : Math.max(now[axis] / length, 0.05),
      );
      const points = upright.map((point) => {
        const [x, y] = minus(point, fixed);
        return turned(plus(fixed, [x * across, y * down]), slant);
      });
      return measured(editor, redrawn(editor, form, points));
    }
    return { kind: "size", at: turned(at, slant), holds: turned(held, slant), drag };
  });
}

/** @type {(editor: Editor, form: Form, degrees: number) => Form} clockwise */
export function rotated(editor, form, degrees) {
  const middle = middleOf(boundsOf(form.points));
  return redrawn(
    editor,
    form,
    form.points.map((point) => turned(point, degrees * DEGREE, middle)),
  );
}

/** @type {(editor: Editor, form: Form, pixel: number) => Handle} above the piece, or under one at the top */
function stalk(editor, form, pixel) {
  const [[, top], [, bottom]] = boundsOf(form.points, STALK * pixel);
  const middle = middleOf(boundsOf(form.points));
  /** @type {Point} */
  const at = [middle[0], top > 0 ? top : Math.min(bottom, editor.scenario.table.depth - STALK * pixel)];
  /** @type {Handle["drag"]} */
  function drag(to) {
    const swept = (bearing(middle, to) - bearing(middle, at)) / DEGREE;
    const degrees = rounded(((swept + 540) % 360) - 180, editor.view.snap ? 15 : 1);
    return { form: rotated(editor, form, degrees), words: `${degrees}°` };
  }
  return { kind: "turn", at, drag };
}
