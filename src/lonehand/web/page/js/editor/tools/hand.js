// Gives each gesture to the tool in hand, and says in the strip what the tool wants.

import { listenFor } from "../../board/gestures.js";
import { byId, fill } from "../../dom.js";
import { foundAt } from "./aim.js";
import { Pointer } from "./pointer.js";

/** @import { Drag } from "../../board/gestures.js" */
/** @import { Point } from "../../types.js" */
/** @import { Editor } from "../editor.js" */
/** @import { TableMap } from "../map/map.js" */
/**
 * @typedef {object} Pen
 * @property {string} hint
 * @property {(at: Point) => unknown} hover
 * @property {(at: Point) => void} tap
 * @property {(from: Point, shift: boolean) => Drag} [grab] left out, a drag does what the pointer's does
 * @property {() => void} [finish]
 * @property {() => boolean} [back] takes back its last point, if it has one
 */
/** @typedef {Pen & {name: string}} Tool */

const HINTS = {
  none: "Click a thing to select it, and drag to move it. Shift-drag selects several. Drag the ground to pan.",
  points:
    "Drag a point to reshape it; a small one adds a point, and a double click removes one. Squares resize it.",
  sized: "Drag it to move it, or a square to resize it.",
  moved: "Drag to move, or nudge with the arrow keys.",
};

/** @param {Editor} editor */
function hintOf({ tool, selected }) {
  if (tool) return `${tool.name}. ${tool.hint}`;
  if (selected.length === 0) return HINTS.none;
  const shape = selected.length > 1 ? "bases" : selected[0].form.shape;
  return shape === "bases" ? HINTS.moved : shape === "circle" || shape === "box" ? HINTS.sized : HINTS.points;
}

/** @param {TableMap} map */
export function listenToHand(map) {
  const { editor, camera, picture } = map;
  const pointer = new Pointer(map);
  let held = editor.tool;

  listenFor(camera, {
    find: (at, pixels) => foundAt(map, at, pixels),
    hover: (found) => (editor.tool ? editor.tool.hover(found.at) : pointer.hover(found)),
    tap: (found, adding) => (editor.tool ? editor.tool.tap(found.at) : pointer.tap(found, adding)),
    grab: (found, from, shift) => editor.tool?.grab?.(from, shift) ?? pointer.grab(found, from, shift),
  });
  picture.addEventListener("pointerleave", () => editor.tool?.finish || fill(map.sketch));
  editor.draft.addEventListener("change", () => fill(map.sketch));
  editor.addEventListener("change", () => {
    if (held !== editor.tool) fill(map.sketch);
    held = editor.tool;
    picture.classList.toggle("drawing", held !== null);
    fill(byId("hint"), hintOf(editor));
    byId("finish").hidden = !held?.finish;
    byId("put-down").hidden = !held;
  });
  byId("finish").onclick = () => editor.tool?.finish?.();
  byId("put-down").onclick = () => editor.take(null);
}
