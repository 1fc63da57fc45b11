// The table as the editor shows it.

import { Camera } from "../../board/camera.js";
import { showNames } from "../../board/names.js";
import { byId, drawing, fill, svg } from "../../dom.js";
import { between, rounded } from "../geometry.js";
import { handlesOf } from "../tools/handles.js";
import { gridOf, spacingOf } from "./grid.js";
import { flagsOf, markersOf, menShown, tokensOf } from "./markers.js";
import { outlineOf, pin } from "./shapes.js";

/** @import { Point } from "../../types.js" */
/** @import { Editor } from "../editor.js" */

/** In pixels. A point this near an edge is on it. */
const BY_THE_EDGE = 6;

export class TableMap {
  #edge = svg("rect", { class: "edge" });
  #cloth = svg("rect", { class: "cloth" });
  #photo = svg("image", { preserveAspectRatio: "none" });
  #art = svg("g");
  #grid = svg("g", { class: "grid" });
  #markers = svg("g");
  #men = svg("g");
  #names = svg("g");
  #flags = svg("g");
  #selection = svg("g", { class: "selection" });
  /** What a tool is drawing or pointing at. */
  sketch = svg("g", { class: "sketch" });
  #shown = { ground: "", photo: "", men: "", pixel: 0 };

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const { width, depth } = editor.scenario.table;
    this.picture = svg("svg", { id: "table", tabindex: 0, role: "application", "aria-label": "The table" }, [
      this.#grid,
      this.#markers,
      this.#men,
      this.#names,
      this.#flags,
    ]);
    const layers = [this.#edge, this.#cloth, this.#photo, this.#art];
    const ground = svg("svg", { id: "ground", "aria-hidden": "true" }, layers);
    // The ground and the outlines are pictures of their own, so that a drag paints little.
    const drawn = svg("svg", { id: "drawn", "aria-hidden": "true" }, this.#selection, this.sketch);
    byId("board").prepend(ground, this.picture, drawn);
    this.camera = new Camera(this.picture, width, depth);
    this.camera.addEventListener("change", () => {
      for (const each of [ground, drawn])
        each.setAttribute("viewBox", this.picture.getAttribute("viewBox") ?? "");
      drawn.style.setProperty("--pixel", String(this.camera.pixel));
      if (this.camera.pixel !== this.#shown.pixel) this.#showMarks();
    });
    editor.addEventListener("change", () => {
      this.#showGround();
      this.#showMen();
      this.#showMarks();
    });
  }

  /** The shortest move that the pointer makes. */
  get step() {
    const { view, palette, grain } = this.editor;
    return view.snap ? spacingOf(palette.step, this.camera.pixel) : grain;
  }

  /** @type {(point: Point) => Point} on the table, and on the grid if it snaps */
  settled([x, y]) {
    const { width, depth } = this.editor.scenario.table;
    const near = BY_THE_EDGE * this.camera.pixel;
    /** @type {(value: number, side: number) => number} */
    const along = (value, side) =>
      value < near ? 0 : value > side - near ? side : between(rounded(value, this.step), 0, side);
    return [along(x, width), along(y, depth)];
  }

  #showGround() {
    const { scenario, survey, draft, view } = this.editor;
    const { width, depth } = scenario.table;
    const { photo } = draft.sheet;
    for (const layer of [this.#edge, this.#cloth, this.#photo]) {
      layer.setAttribute("width", String(width));
      layer.setAttribute("height", String(depth));
    }
    if (width !== this.camera.width || depth !== this.camera.depth)
      Object.assign(this.camera, { width, depth }).fit();
    if (survey.ground !== this.#shown.ground) fill(this.#art, drawing(survey.ground));
    if (photo && photo !== this.#shown.photo) this.#photo.setAttribute("href", photo);
    this.#photo.style.display = photo ? "" : "none";
    this.#art.classList.toggle("traced", photo !== "");
    this.#art.style.setProperty("--art", String(view.art));
    Object.assign(this.#shown, { ground: survey.ground, photo });
  }

  #showMen() {
    const men = JSON.stringify(menShown(this.editor));
    if (men !== this.#shown.men) fill(this.#men, tokensOf(this.editor));
    this.#shown.men = men;
  }

  #showMarks() {
    const { editor } = this;
    const { pixel } = this.camera;
    this.#shown.pixel = pixel;
    fill(this.#grid, editor.view.grid && gridOf(editor.scenario.table, editor.palette.step, pixel));
    fill(this.#markers, markersOf(editor, pixel));
    const men = menShown(editor).map(({ man, at: [x, y] }) => ({
      x,
      y,
      radius: man.radius,
      label: man.name,
    }));
    showNames(this.#names, men, pixel);
    fill(this.#flags, flagsOf(editor));
    const handles = handlesOf(editor, pixel).map(({ at, kind, number }) => {
      const chosen = kind === "corner" && number === editor.corner;
      const square = svg("rect", { x: -4.5, y: -4.5, width: 9, height: 9 });
      const mark = kind === "size" ? square : svg("circle", { r: kind === "between" ? 3.5 : 5.5 });
      const arrow = kind === "turn" ? [svg("text", {}, "↻")] : [];
      return pin(at, `handle ${kind} ${chosen ? "chosen" : ""}`, mark, ...arrow);
    });
    const outlines = editor.selected.map((piece) => outlineOf(piece.form, "selected"));
    fill(this.#selection, outlines, handles);
  }
}
