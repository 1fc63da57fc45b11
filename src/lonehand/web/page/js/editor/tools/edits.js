// What can be done to the selection by a button or a key.

import { notify } from "../../board/notice.js";
import { append, partAt, takeOut } from "../draft/draft.js";
import { menNames, referTo } from "../draft/forces.js";
import { unused } from "../draft/names.js";
import { listed, reshape } from "../draft/pieces.js";
import { keptOn, shifted } from "../geometry.js";
import { rotated } from "./handles.js";

/** @import { Point } from "../../types.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Piece, Scenario } from "../types.js" */

/** @type {(editor: Editor, pieces: Piece[], by: Point) => Point} */
export const fitting = (editor, pieces, by) =>
  keptOn(
    pieces.map((piece) => piece.form),
    by,
    editor.scenario.table,
  );

/** @type {(editor: Editor, by: Point, run?: string) => void} */
export function move(editor, by, run) {
  const { selected } = editor;
  const step = fitting(editor, selected, by);
  editor.draft.change((scenario) => {
    for (const piece of selected) reshape(scenario, piece, shifted(piece.form, step));
  }, run);
}

/** @type {(editor: Editor, by: Point) => void} the selected point, or else the whole selection */
export function nudge(editor, by) {
  const { selected, corner, selection } = editor;
  const run = `nudge ${selection} ${corner}`;
  if (corner < 0) return move(editor, by, run);
  const { form } = selected[0];
  const points = form.points.with(corner, shifted(form, by).points[corner]);
  editor.draft.change((scenario) => reshape(scenario, selected[0], { ...form, points }), run);
}

/** @param {Piece} piece */
export const turns = ({ form }) => form.shape === "outline" || form.shape === "line";

/** @type {(editor: Editor, degrees: number) => void} */
export function turn(editor, degrees) {
  editor.draft.change((scenario) => {
    for (const piece of editor.selected.filter(turns))
      reshape(scenario, piece, rotated(editor, piece.form, degrees));
  });
}

/** @type {(scenario: Scenario) => string[]} */
export const placeNames = (scenario) =>
  listed(scenario, "objectives").flatMap((goal) => [goal, ...listed(goal, "sites")].map((each) => each.name));

/** @param {Piece} piece */
export const copies = ({ role, men = [] }) => role !== "zone" && men.length < 2;

/** @param {Editor} editor */
export function duplicate(editor) {
  const pieces = editor.selected.filter(copies);
  if (pieces.length === 0) return;
  const aside = Math.max(...pieces.map(({ men }) => 2 * (men?.[0].radius ?? editor.palette.step)));
  const step = fitting(editor, pieces, [aside, aside]);
  const mustered = editor.survey.figures.map((man) => man.name);
  editor.make((scenario) =>
    pieces.map(({ role, place, form }) => {
      const { men, names, ...copy } = structuredClone(partAt(scenario, place));
      const others = [...listed(scenario, "terrain"), ...listed(scenario, "units")].map((each) => each.name);
      const taken = [...mustered, ...menNames(scenario), ...placeNames(scenario), ...others];
      if (copy.name) copy.name = unused(copy.name, taken);
      const copied = append(scenario, place.slice(0, -1), copy);
      reshape(scenario, { role, place: copied }, shifted(form, step));
      return copied;
    }),
  );
}

/** @type {(editor: Editor, pieces: Pick<Piece, "place" | "label">[]) => void} a search goes with its last site */
export function remove(editor, pieces) {
  editor.make((scenario) => {
    for (const { place, label } of pieces) if (place[0] === "men") referTo(scenario, label);
    takeOut(
      scenario,
      pieces.map((piece) => piece.place),
    );
    if (scenario.objectives)
      scenario.objectives = listed(scenario, "objectives").filter((goal) => goal.sites?.length !== 0);
    return [];
  });
}

/** @type {(editor: Editor, number: number) => void} */
export function removePoint(editor, number) {
  const [piece] = editor.selected;
  const { shape, points } = piece.form;
  if (points.length <= (shape === "line" ? 2 : 3)) return notify("It cannot do with fewer points.");
  editor.make((scenario) => {
    reshape(scenario, piece, { ...piece.form, points: points.toSpliced(number, 1) });
    return [piece.place];
  });
}
