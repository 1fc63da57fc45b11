// What the pointer is in the middle of doing, drawn as an outline.

import { caption } from "../../board/strokes.js";
import { fill } from "../../dom.js";
import { outlineOf } from "../map/shapes.js";

/** @import { Drag } from "../../board/gestures.js" */
/** @import { Point } from "../../types.js" */
/** @import { TableMap } from "../map/map.js" */
/** @import { Form } from "../types.js" */

/** @type {(map: TableMap, forms: Form[], words: string, at: Point) => void} */
export function sketch(map, forms, words, at) {
  fill(
    map.sketch,
    forms.map((form) => outlineOf(form, "drawn")),
    words && caption(at, words, "ruler"),
  );
}

/**
 * A drag that shows an outline and a measure as it goes, and changes the draft only when it is dropped.
 * @type {(map: TableMap, show: (to: Point) => {forms: Form[], words: string}, drop: (at: Point) => void) => Drag}
 */
export function sketching(map, show, drop) {
  function end() {
    fill(map.sketch);
    map.picture.classList.remove("dragging");
  }
  return {
    move(to) {
      const { forms, words } = show(to);
      map.picture.classList.add("dragging");
      sketch(map, forms, words, to);
    },
    drop(at) {
      end();
      drop(at);
    },
    cancel: end,
  };
}
