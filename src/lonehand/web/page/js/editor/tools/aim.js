// What is under the pointer.

import { apart } from "../../board/strokes.js";
import { boundsOf, minus, offForm } from "../geometry.js";
import { flagFrom } from "../map/markers.js";
import { handlesOf } from "./handles.js";

/** @import { Point } from "../../types.js" */
/** @import { TableMap } from "../map/map.js" */
/** @import { Finding, Form, Piece } from "../types.js" */
/** @import { Handle } from "./handles.js" */
/** @typedef {{at: Point, handle?: Handle, finding?: Finding, piece?: Piece}} Found */

/** Of two pieces, it takes the one with the lower number here, and then the nearer man or the smaller shape. */
const UPPERMOST = { men: 0, unit: 1, site: 2, hold: 3, terrain: 3, zone: 4 };

/** @param {Form} form */
function bulk({ shape, points, radius }) {
  const [across, down] = minus(...boundsOf(points, radius));
  return shape === "line" ? Math.hypot(across, down) * 2 * radius : across * down;
}

/** @type {(pieces: Piece[], at: Point, reach: number) => Piece | undefined} */
function pieceAt(pieces, at, reach) {
  /** @type {(piece: Piece) => number} */
  const order = ({ form }) => (form.shape === "bases" ? offForm(at, form) : bulk(form));
  return pieces
    .filter(({ form }) => offForm(at, form) <= reach)
    .sort((a, b) => UPPERMOST[a.role] - UPPERMOST[b.role] || order(a) - order(b))[0];
}

/** @type {(map: TableMap, at: Point, reach: number) => Handle | undefined} */
function handleAt({ editor, camera }, at, reach) {
  const [handle] = handlesOf(editor, camera.pixel)
    .filter((each) => apart(each.at, at) < reach)
    .sort((a, b) => apart(a.at, at) - apart(b.at, at));
  if (!handle) return undefined;
  // A small circle can still be taken by its middle.
  const { shape, points } = editor.selected[0].form;
  return shape === "circle" && apart(points[0], at) < apart(handle.at, at) ? undefined : handle;
}

/** @type {(map: TableMap, at: Point) => Finding | undefined} */
function findingAt({ editor, camera }, at) {
  return editor.survey.findings.find((finding, number) => {
    if (!finding.at) return false;
    const [x, y] = minus(at, finding.at);
    return apart([x / camera.pixel, y / camera.pixel], flagFrom(editor, finding.at, number)) < 10;
  });
}

/** @type {(map: TableMap, at: Point, pixels: number) => Found} */
export function foundAt(map, at, pixels) {
  const reach = pixels * map.camera.pixel;
  const piece = pieceAt(map.editor.pieces, at, reach / 2);
  return { at, handle: handleAt(map, at, 0.8 * reach), finding: findingAt(map, at), piece };
}
