// Editing by keys.

import { ARROWS } from "../../arrows.js";
import { openDialog } from "../../dialog.js";
import { sheet } from "../../dom.js";
import { duplicate, nudge, remove, removePoint, turn } from "./edits.js";

/** @import { Point } from "../../types.js" */
/** @import { TableMap } from "../map/map.js" */

const KEYS = [
  ["Keys", "Do"],
  ["Arrows", "Nudge the selection (Shift: finely), or pan"],
  ["[ and ]", "Turn it"],
  ["Ctrl-D", "Duplicate it"],
  ["Delete", "Remove it, or the point that is selected or was last drawn"],
  ["N and P", "Select the next thing, or the one before"],
  ["Enter", "Finish a line or an area"],
  ["Escape", "Put the tool down, or select nothing"],
  ["Ctrl-Z, Ctrl-Shift-Z", "Undo, redo"],
  ["Ctrl-S", "Save"],
  ["G", "Show the grid"],
  ["+, − and 0", "Zoom in and out, and show the whole table"],
];
const TYPED_IN = "input:not([type=checkbox], [type=range]), textarea";

export const showKeys = () => openDialog("Keys", sheet(KEYS));

/**
 * @param {TableMap} map
 * @param {() => void} save
 */
export function listenToKeys(map, save) {
  const { editor, camera } = map;

  /** @type {(way: Point, finely: boolean) => void} */
  function arrow([right, down], finely) {
    const step = finely ? editor.grain : Math.max(map.step, editor.palette.step);
    if (editor.selected.length > 0) nudge(editor, [right * step, down * step]);
    else camera.pan(-60 * right, -60 * down);
  }

  function erase() {
    if (editor.tool?.back?.() || editor.selected.length === 0) return;
    if (editor.corner >= 0) removePoint(editor, editor.corner);
    else remove(editor, editor.selected);
  }

  /** @param {number} way */
  function next(way) {
    const { pieces, selected } = editor;
    const now = pieces.indexOf(selected[0]);
    const piece = pieces.at((now < 0 ? Math.min(way, 0) : now + way) % pieces.length);
    if (!piece) return;
    editor.select([piece.place]);
    camera.reveal(piece.form.points[0]);
  }

  function letGo() {
    if (editor.tool) editor.take(null);
    else editor.select([]);
  }

  /** @type {Record<string, (shift: boolean) => unknown>} */
  const actions = {
    "ctrl-z": (shift) => (shift ? editor.step("redo") : editor.tool?.back?.() || editor.step("undo")),
    "ctrl-y": () => editor.step("redo"),
    "ctrl-d": () => duplicate(editor),
    "ctrl-s": save,
    delete: erase,
    backspace: erase,
    escape: letGo,
    "[": () => turn(editor, -15),
    "]": () => turn(editor, 15),
    n: () => next(1),
    p: () => next(-1),
    g: () => editor.show({ grid: !editor.view.grid, snap: false }),
    "+": () => camera.zoomBy(1.5),
    "=": () => camera.zoomBy(1.5),
    "-": () => camera.zoomBy(1 / 1.5),
    0: () => camera.fit(),
    "?": showKeys,
  };
  for (const [key, way] of Object.entries(ARROWS)) actions[key] = (shift) => arrow(way, shift);

  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey;
    const key = `${chord ? "ctrl-" : ""}${event.key?.toLowerCase()}`;
    const taken = target.matches(chord ? TYPED_IN : `${TYPED_IN}, select, [type=range]`) && key !== "ctrl-s";
    const action = key === "enter" && target.id === "table" ? editor.tool?.finish : actions[key];
    if (!action || taken || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "ctrl-s") target.blur();
    action(event.shiftKey);
  });
}
