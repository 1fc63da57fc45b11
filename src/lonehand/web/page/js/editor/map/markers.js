// What is drawn over the ground: zones, objectives, units, men and the check's marks.

import { caption, line } from "../../board/strokes.js";
import { drawing, svg } from "../../dom.js";
import { partAt } from "../draft/draft.js";
import { EDGES, edgeLine, listed } from "../draft/pieces.js";
import { between, boundsOf, middleOf, plus } from "../geometry.js";
import { outlineOf, pin } from "./shapes.js";

/** @import { Point } from "../../types.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Man, Piece } from "../types.js" */

const FLAG = "M-.25 .62V-.62L.55 -.28L-.25 .06";
const CROSS = "M-.42 -.42L.42 .42M.42 -.42L-.42 .42";

/** @type {Map<string, Node>} */
const tokens = new Map();

/** @type {(man: Man, at: Point) => SVGElement} */
function token({ art, radius, name }, [x, y]) {
  const drawn = tokens.get(art) ?? drawing(art);
  tokens.set(art, drawn);
  const transform = `translate(${x} ${y}) scale(${radius})`;
  return svg("g", { transform, "data-man": name }, drawn.cloneNode(true));
}

/** @type {(editor: Editor) => {man: Man, at: Point}[]} a unit's men are shown only once mustered */
export function menShown({ pieces, survey, view }) {
  const single = pieces.flatMap(({ men = [], form }) => men.map((man, n) => ({ man, at: form.points[n] })));
  const mustered = survey.figures.filter(({ place }) => view.mustered && (!place || place[0] === "units"));
  return [...single, ...mustered.map((man) => ({ man, at: /** @type {Point} */ ([man.x, man.y]) }))];
}

/** @param {Editor} editor */
export const tokensOf = (editor) => menShown(editor).map(({ man, at }) => token(man, at));

/** @type {(editor: Editor, piece: Piece, pixel: number) => SVGElement[]} */
function markerOf({ scenario, survey, view }, { role, place, label, form }, pixel) {
  const [[x, y]] = form.points;
  const name = caption([x, y + form.radius + 9 * pixel], label, "");
  if (role === "hold" || role === "site")
    return [outlineOf(form, "goal"), pin([x, y], "goal", svg("path", { d: "M0 3V-17L13 -12L0 -7" })), name];
  if (role === "unit") {
    const { standing } = partAt(scenario, place);
    const kind = `unit ${standing ? "standing" : "fallen"} ${view.mustered ? "faded" : ""}`;
    const transform = `translate(${x} ${y}) scale(${form.radius})`;
    const parts = [svg("circle", { r: 1 }), svg("path", { d: standing ? FLAG : CROSS })];
    return [svg("g", { class: kind, transform }, parts), ...(view.mustered ? [] : [name])];
  }
  if (role !== "zone") return [];
  const zone = outlineOf(form, "zone");
  zone.style.setProperty("--side", survey.sides[Number(place[1])]?.colour ?? "#fff");
  const [[left, top], [right, bottom]] = boundsOf(form.points);
  // Its name is at the back, since the men line its front.
  const { depth } = scenario.table;
  const back = top + bottom > depth ? bottom + 9 * pixel : top - 9 * pixel;
  const tall = bottom - top > 2 * (right - left);
  const level = tall ? (top + bottom) / 2 : between(back, 11 * pixel, depth - 11 * pixel);
  return [zone, caption([left + 7 * pixel, level], label, "start")];
}

/** @type {(editor: Editor, pixel: number) => SVGElement[]} */
function exitsOf({ scenario }, pixel) {
  const exits = listed(scenario, "objectives").filter((goal) => goal.kind === "exit");
  return EDGES.flatMap((edge) => {
    const sides = exits
      .filter((goal) => [edge, "any"].includes(goal.edge))
      .map((goal) => goal.side ?? "anyone");
    const ends = edgeLine(edge, scenario);
    const [x, y] = middleOf(ends);
    const inward = /** @type {Point} */ ([
      Math.sign(scenario.table.width / 2 - x) * 60 * pixel,
      Math.sign(scenario.table.depth / 2 - y) * 14 * pixel,
    ]);
    const words = caption(plus([x, y], inward), `Exit: ${sides.join(", ")}`, "");
    return sides.length > 0 ? [line(ends, "exit"), words] : [];
  });
}

/** @type {(editor: Editor, pixel: number) => SVGElement[]} */
export const markersOf = (editor, pixel) => [
  ...editor.pieces.flatMap((piece) => markerOf(editor, piece, pixel)),
  ...exitsOf(editor, pixel),
];

/**
 * Where a finding's number stands from its point, in pixels: aside, to hide nothing, and inwards.
 * Those that share a point stand in a row.
 * @type {(editor: Editor, at: Point, number: number) => Point}
 */
export function flagFrom({ scenario: { table }, survey }, [x, y], number) {
  const before = survey.findings.slice(0, number).filter(({ at }) => at?.[0] === x && at[1] === y);
  const aside = 15 + 20 * before.length;
  return [x > table.width / 2 ? -aside : aside, y > table.depth / 2 ? -19 : 19];
}

/** @param {Editor} editor */
export function flagsOf(editor) {
  return editor.survey.findings.flatMap(({ at, level }, number) => {
    if (!at) return [];
    const [x, y] = flagFrom(editor, at, number);
    const stalk = svg("path", { d: `M0 0L${x} ${y}` });
    const head = [svg("circle", { cx: x, cy: y, r: 9 }), svg("text", { x, y }, number + 1)];
    return pin(at, `finding ${level}`, stalk, ...head);
  });
}
