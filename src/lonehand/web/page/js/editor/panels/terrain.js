// The palette of terrain.

import { notify, sentence } from "../../board/notice.js";
import { html } from "../../dom.js";
import { partAt } from "../draft/draft.js";
import { cutGap } from "../draft/gaps.js";
import { inItsWall } from "../draft/gates.js";
import { lay, usualShape } from "../draft/terrain.js";
import { boxPen, circlePen, pathPen, stamp } from "../tools/pens.js";
import { joined, row, tick, toggle, toolButton } from "./fields.js";

/** @import { Editor } from "../editor.js" */
/** @import { TableMap } from "../map/map.js" */
/** @import { Form, Kind } from "../types.js" */

/** @type {[string, string][]} */
const SHAPES = [
  ["outline", "Area"],
  ["box", "Rectangle"],
  ["line", "Line"],
  ["circle", "Circle"],
];
/** One of the first, drawn over one of the second, cuts its own gap. */
const CUTS = [
  [
    ["bridge", "ford"],
    ["river", "stream"],
  ],
  [["gate"], ["wall", "rampart", "tower"]],
];
const GATE_HINT = "Click a wall or a rampart that is drawn as a line, or drag along it or across a gap.";

/** @type {{kind: Kind, shape: string} | null} */
let chosen = null;

/** @param {Editor} editor */
const linesOf = ({ pieces }) => pieces.filter(({ form }) => form.shape === "line");

/** @param {TableMap} map */
function shears(map) {
  const { editor } = map;
  /** @param {Form} area */
  function cut(area) {
    const before = editor.scenario;
    editor.make((scenario) => {
      for (const line of linesOf(editor)) cutGap(scenario, line, area, editor.grain);
      return [];
    });
    if (editor.scenario === before) notify("No line runs through there.");
    else editor.take(null);
  }
  const hint = "Click a wall, hedge or river for an opening, or drag a box over the part that is to go.";
  return { ...stamp(map, editor.palette.gate / 2, hint, cut), grab: boxPen(map, cut).grab };
}

/** @type {(map: TableMap, kind: Kind, shape: string) => void} */
function takePen(map, kind, shape) {
  const { editor } = map;
  const size = shape === kind.shape ? kind.size : 2 * editor.palette.step;
  const cuts = CUTS.find(([kinds]) => kinds.includes(kind.kind))?.[1] ?? [];
  const gate = kind.kind === "gate" && shape === "line";
  /** @param {Form} drawn */
  function done(drawn) {
    if (!editor.view.keepsPen) editor.tool = null;
    const lines = linesOf(editor).filter(({ place }) => cuts.includes(partAt(editor.scenario, place).kind));
    const walls = lines.map((line) => line.form);
    const form = gate ? inItsWall(drawn, walls, 2 * editor.palette.gate, editor.grain) : drawn;
    const gap = gate ? { ...form, radius: 0 } : form; // So that a gate's ends lie in the wall, with no chink.
    editor.make((scenario) => {
      for (const line of lines) cutGap(scenario, line, gap, editor.grain);
      return [lay(scenario, kind, form)];
    });
  }
  const pens = {
    box: () => boxPen(map, done),
    circle: () => circlePen(map, size, done),
    line() {
      const pen = pathPen(map, "line", size / 2, done);
      return gate ? { ...stamp(map, size / 2, GATE_HINT, done), grab: pen.grab } : pen;
    },
    outline: () => pathPen(map, "outline", 0, done),
  };
  chosen = { kind, shape };
  editor.take({ name: sentence(kind.label), ...pens[/** @type {keyof typeof pens} */ (shape)]() });
}

/** @param {TableMap} map */
export function terrainPanel(map) {
  const { editor } = map;
  const held = chosen && editor.tool?.name === sentence(chosen.kind.label) ? chosen : null;
  const kinds = editor.palette.terrain.map((kind, number) => {
    const sample = html("i", { class: "sample", style: `--number: ${number}` });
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
    tick("Keep the tool in hand, to draw several", editor.view.keepsPen, (keepsPen) =>
      editor.show({ keepsPen }),
    ),
    html("div", { class: "kinds" }, kinds),
    row(toolButton(editor, "Cut a gap in a line", "Gap", () => shears(map))),
  ];
}
