// The tool that selects, moves and reshapes.

import { fill } from "../../dom.js";
import { partAt, samePlace } from "../draft/draft.js";
import { formOf, reshape } from "../draft/pieces.js";
import { minus, offForm, plus, rounded, shifted } from "../geometry.js";
import { outlineOf } from "../map/shapes.js";
import { showFinding } from "../panels/findings.js";
import { fitting, move, removePoint } from "./edits.js";
import { sketching } from "./sketch.js";

/** @import { Drag } from "../../board/gestures.js" */
/** @import { Point } from "../../types.js" */
/** @import { TableMap } from "../map/map.js" */
/** @import { Form, Piece } from "../types.js" */
/** @import { Handle } from "./handles.js" */
/** @import { Found } from "./aim.js" */

export class Pointer {
  /** @param {TableMap} map */
  constructor(map) {
    this.map = map;
    this.editor = map.editor;
  }

  /** @param {Found} found */
  hover({ handle, finding, piece }) {
    const over = handle?.kind ?? (finding ? "finding" : piece ? "piece" : "");
    this.map.picture.dataset.over = over;
    fill(this.map.sketch, over === "piece" && piece && outlineOf(piece.form, "pointed"));
  }

  /** @type {(found: Found, adding: boolean) => void} */
  tap({ handle, finding, piece }, adding) {
    const { editor } = this;
    if (handle?.number === editor.corner) return removePoint(editor, editor.corner);
    if (handle?.kind === "between") return this.#redraw(handle.drag(this.map.settled(handle.at)).form);
    if (handle) return editor.select(editor.selection, handle.number);
    if (finding) return showFinding(this.map, finding);
    const others = editor.selection.filter((place) => adding && !(piece && samePlace(place, piece.place)));
    const dropped = adding && others.length < editor.selection.length;
    editor.select(piece && !dropped ? [...others, piece.place] : others);
  }

  /** @type {(found: Found, from: Point, adding: boolean) => Drag | null} */
  grab({ handle, piece }, from, adding) {
    const { editor } = this;
    if (handle) return this.#pull(handle, from);
    if (adding) return this.#lasso(from);
    if (!piece) return null;
    const chosen = editor.selection.some((place) => samePlace(place, piece.place));
    // The usual zone covers so much ground that a drag on it pans, until it is selected.
    if (!chosen && !partAt(editor.scenario, piece.place)) return null;
    editor.select(chosen ? editor.selection : [piece.place]);
    return this.#carry(piece, from);
  }

  /** @param {Form} form */
  #redraw(form) {
    const [piece] = this.editor.selected;
    this.editor.make((scenario) => {
      reshape(scenario, piece, form);
      return [piece.place];
    });
  }

  /** @type {(handle: Handle, from: Point) => Drag} */
  #pull(handle, from) {
    /** @param {Point} to */
    const pulled = (to) => {
      const aim = plus(handle.holds ?? handle.at, minus(to, from));
      return handle.drag(handle.kind === "turn" ? aim : this.map.settled(aim));
    };
    return sketching(
      this.map,
      (to) => ({ forms: [pulled(to).form], words: pulled(to).words }),
      (to) => this.#redraw(pulled(to).form),
    );
  }

  /** @type {(held: Piece, from: Point) => Drag} */
  #carry(held, from) {
    const { editor, map } = this;
    const { selected } = editor;
    const [anchor] = held.form.points;
    /** @param {Point} to */
    function step(to) {
      const [right, down] = minus(to, from);
      const snapped = minus(map.settled(plus(anchor, [right, down])), anchor);
      const { grain, view } = editor;
      return fitting(editor, selected, view.snap ? snapped : [rounded(right, grain), rounded(down, grain)]);
    }
    return sketching(
      map,
      (to) => {
        const by = step(to);
        return {
          forms: selected.map(({ form }) => shifted(form, by)),
          words: editor.inWords(Math.hypot(...by)),
        };
      },
      (to) => move(editor, step(to)),
    );
  }

  /** @type {(from: Point) => Drag} */
  #lasso(from) {
    const { editor } = this;
    return sketching(
      this.map,
      (to) => ({ forms: [formOf("box", [from, to])], words: "" }),
      (to) => {
        const box = formOf("box", [from, to]);
        const caught = editor.pieces.filter(
          ({ role, form }) => role !== "zone" && form.points.every((point) => offForm(point, box) <= 0),
        );
        editor.select([...editor.selection, ...caught.map((piece) => piece.place)]);
      },
    );
  }
}
