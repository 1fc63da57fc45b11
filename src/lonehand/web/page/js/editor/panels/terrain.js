// The palette of terrain.

import { api } from "../../api.js";
import { sentence } from "../../board/notice.js";
import { drawing, html, svg } from "../../dom.js";
import { append } from "../draft/draft.js";
import { formOf, reshape } from "../draft/pieces.js";
import { cornersOf, ovalIn, plus } from "../geometry.js";
import { boxPen, circlePen, pathPen } from "../tools/pens.js";
import { joined, tick, toggle } from "./fields.js";

/** @import { Point } from "../../types.js" */
/** @import { Editor } from "../editor.js" */
/** @import { TableMap } from "../map/map.js" */
/** @import { Form, Kind, Scenario } from "../types.js" */

/** @type {[string, string][]} */
const SHAPES = [
  ["outline", "Area"],
  ["box", "Rectangle"],
  ["line", "Line"],
  ["circle", "Circle"],
];
/** The kinds of area that are drawn square, unless the player says otherwise. */
const SQUARE = ["building", "bridge"];
/** The samples are painted so many to a row of a blank table. */
const IN_A_ROW = 6;

/** @type {{kind: Kind, shape: string} | null} */
let chosen = null;

/** @param {Kind} kind */
const usualShape = ({ kind, shape }) => (shape === "outline" && SQUARE.includes(kind) ? "box" : shape);

/** @type {(scenario: Scenario, kind: Kind, form: Form) => import("../types.js").Place} */
function lay(scenario, { kind }, form) {
  const place = append(scenario, ["terrain"], { kind });
  const drawn = form.shape === "box" ? formOf("outline", cornersOf(form.points)) : form;
  reshape(scenario, { role: "terrain", place }, drawn);
  return place;
}

/** @type {(map: TableMap, kind: Kind, shape: string) => void} */
function takePen(map, kind, shape) {
  const { editor } = map;
  const size = shape === kind.shape ? kind.size : 2 * editor.palette.step;
  /** @param {Form} form */
  function done(form) {
    if (!editor.view.keepsPen) editor.tool = null;
    editor.make((scenario) => [lay(scenario, kind, form)]);
  }
  const pens = {
    box: () => boxPen(map, done),
    circle: () => circlePen(map, size, done),
    line: () => pathPen(map, "line", size / 2, done),
    outline: () => pathPen(map, "outline", 0, done),
  };
  chosen = { kind, shape };
  editor.take({ name: sentence(kind.label), ...pens[/** @type {keyof typeof pens} */ (shape)]() });
}

/** @type {(editor: Editor, number: number) => {corner: Point, side: number}} */
function cellOf({ palette }, number) {
  const side = Math.min(palette.blank.table.width, palette.blank.table.depth) / IN_A_ROW;
  return { corner: [(number % IN_A_ROW) * side, Math.floor(number / IN_A_ROW) * side], side };
}

/** @param {Editor} editor is given a picture of each kind, painted as in play */
export async function paintSamples(editor) {
  const scenario = structuredClone(editor.palette.blank);
  for (const [number, kind] of editor.palette.terrain.slice(0, IN_A_ROW ** 2).entries()) {
    const { corner, side } = cellOf(editor, number);
    /** @type {(x: number, y: number) => Point} */
    const at = (x, y) => plus(corner, [x * side, y * side]);
    /** @type {Record<string, Form>} */
    const forms = {
      box: formOf("box", [at(0.27, 0.33), at(0.73, 0.67)]),
      circle: formOf("circle", [at(0.5, 0.5)], side / 5),
      line: formOf(
        "line",
        [at(0.2, 0.7), at(0.8, 0.3)],
        Math.min(Math.max(kind.size, side / 12), side / 4) / 2,
      ),
      outline: formOf("outline", ovalIn([at(0.21, 0.23), at(0.79, 0.77)])),
    };
    lay(scenario, kind, forms[usualShape(kind)]);
  }
  const { ground } = await api("/editor/survey", { scenario });
  const painted = svg("defs", {}, svg("g", { id: "sample" }, drawing(ground)));
  for (const title of painted.querySelectorAll("title")) title.remove();
  document.body.append(svg("svg", { id: "samples", "aria-hidden": "true" }, painted));
}

/** @param {TableMap} map */
export function terrainPanel(map) {
  const { editor } = map;
  const held = chosen && editor.tool?.name === sentence(chosen.kind.label) ? chosen : null;
  const kinds = editor.palette.terrain.map((kind, number) => {
    const { corner, side } = cellOf(editor, number);
    const viewBox = [...plus(corner, [0.18 * side, 0.18 * side]), 0.64 * side, 0.64 * side].join(" ");
    const sample = svg("svg", { viewBox, "aria-hidden": "true" }, svg("use", { href: "#sample" }));
    const words = html(
      "span",
      {},
      html("b", {}, sentence(kind.label)),
      html("small", {}, sentence(kind.effects)),
    );
    const on = held?.kind === kind;
    const press = () => (on ? editor.take(null) : takePen(map, kind, usualShape(kind)));
    return toggle([sample, words], on, press, { name: kind.kind });
  });
  const shapes = joined(SHAPES, held?.shape ?? "", (shape) => held && takePen(map, held.kind, shape));
  for (const each of shapes.children) each.toggleAttribute("disabled", !held);
  return [
    shapes,
    html("div", { class: "kinds" }, kinds),
    tick("Keep the tool in hand, to draw several", editor.view.keepsPen, (keepsPen) =>
      editor.show({ keepsPen }),
    ),
  ];
}
