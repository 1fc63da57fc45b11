// The field at the end of a battle: its units, their muster, and single men.

import { sentence } from "../../board/notice.js";
import { button, html } from "../../dom.js";
import { append, partAt } from "../draft/draft.js";
import { markerOn } from "../draft/pieces.js";
import { remove } from "../tools/edits.js";
import { stamp } from "../tools/pens.js";
import { aside, joined, rollOf, row, toggle, toolButton } from "./fields.js";
import { menRoll, recruit } from "./sides.js";

/** @import { Editor } from "../editor.js" */
/** @import { TableMap } from "../map/map.js" */

/** @type {[boolean, string][]} */
export const STATES = [
  [true, "Standing"],
  [false, "Fallen"],
];
let standing = true;

/** @type {(map: TableMap, troop: string) => import("../tools/hand.js").Pen} */
function unitPen(map, troop) {
  const { editor } = map;
  return stamp(
    map,
    markerOn(editor.scenario),
    "Click where each such unit stands or fell.",
    ({ points: [at] }) => editor.make((scenario) => [append(scenario, ["units"], { troop, standing, at })]),
  );
}

/** @param {TableMap} map */
export function unitsPanel(map) {
  const { editor } = map;
  const troops = editor.palette.troops.map(({ name, label }) =>
    toolButton(editor, sentence(label), sentence(label), () => unitPen(map, name)),
  );
  /** @param {boolean} state */
  function choose(state) {
    standing = state;
    editor.show();
  }
  /** @param {import("../types.js").Piece} piece */
  function detail({ place }) {
    const unit = partAt(editor.scenario, place);
    return `${unit.name ? `${unit.troop}, ` : ""}${unit.standing ? "standing" : "fallen"}`;
  }
  const units = editor.pieces.filter((piece) => piece.role === "unit");
  return [
    html("h2", {}, "The units of your last battle"),
    aside("Pick a troop type, then click where it was at the end."),
    joined(STATES, standing, choose),
    html("div", { class: "troops" }, troops),
    ...musterOf(editor, units.length > 0),
    rollOf(editor, units, detail, (piece) => remove(editor, [piece])),
    html("h2", {}, "Single men"),
    aside("They take the field as they are, beside any who are mustered."),
    menRoll(editor, ["men"]),
    row(button("Paste or build men", () => recruit(editor, "Men for the arena", -1))),
  ];
}

/** @type {(editor: Editor, any: boolean) => import("../../dom.js").Child[]} */
function musterOf(editor, any) {
  const { view, survey } = editor;
  function muster() {
    view.mustered = !view.mustered;
    editor.take(null);
  }
  const notes = survey.muster.map((line) => html("li", {}, line));
  return [
    row(
      toggle("Muster", view.mustered, muster, { class: "primary", disabled: !any && !view.mustered }),
      view.mustered && `${survey.figures.length} men take the field.`,
    ),
    view.mustered && html("ul", { class: "notes", "aria-label": "The muster" }, notes),
  ];
}
