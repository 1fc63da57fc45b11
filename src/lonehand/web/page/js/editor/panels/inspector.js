// The selected piece.

import { sentence } from "../../board/notice.js";
import { button, html } from "../../dom.js";
import { partAt, samePlace } from "../draft/draft.js";
import { split } from "../draft/forces.js";
import { copies, duplicate, remove, removePoint, turn, turns } from "../tools/edits.js";
import { sizeOf } from "../tools/handles.js";
import { aside, choiceAt, field, joined, lengthAt, row, wordsAt } from "./fields.js";
import { kitFields } from "./kit.js";
import { holdFields } from "./mission.js";
import { sideName } from "./sides.js";
import { STATES } from "./units.js";

/** @import { Child } from "../../dom.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Piece } from "../types.js" */

/** @type {Record<Piece["role"], (editor: Editor, piece: Piece) => Child[]>} */
const FIELDS = {
  terrain(editor, { place, form }) {
    const { terrain } = editor.palette;
    const { kind } = partAt(editor.scenario, place);
    return [
      aside(sizeOf(editor, form)),
      choiceAt(
        editor,
        "Kind",
        [...place, "kind"],
        terrain.map((each) => [each.kind, sentence(each.label)]),
      ),
      aside(sentence(terrain.find((each) => each.kind === kind)?.effects ?? "")),
      row(
        wordsAt(editor, "Name", [...place, "name"]),
        form.shape === "line" && lengthAt(editor, "Width", [...place, "width"]),
        form.shape === "circle" && lengthAt(editor, "Radius", [...place, "radius"]),
      ),
    ];
  },
  zone: (editor, { place, form }) => [
    aside(sizeOf(editor, form)),
    partAt(editor.scenario, place)
      ? row(button("Go back to the usual zone", () => editor.set(place, undefined)))
      : aside(
          "No zone is drawn, so this is the usual one, along their edge; or, if a man stands outside that, the ground that they are on. Move or resize it to make it your own.",
        ),
  ],
  hold: (editor, { place }) => holdFields(editor, place),
  site: (editor, { place }) => [
    wordsAt(editor, "Name", [...place, "name"], { required: true }),
    lengthAt(editor, "Radius of each site", [...place.slice(0, 2), "radius"]),
  ],
  unit(editor, { place }) {
    const { palette, scenario, survey, view } = editor;
    const men = survey.figures.filter((man) => view.mustered && man.place && samePlace(man.place, place));
    return [
      joined(STATES, partAt(scenario, place).standing, (standing) =>
        editor.set([...place, "standing"], standing),
      ),
      choiceAt(
        editor,
        "Troop type",
        [...place, "troop"],
        palette.troops.map((each) => [each.name, sentence(each.label)]),
      ),
      wordsAt(editor, "Name", [...place, "name"]),
      ...men.map((man) => aside(`${man.name}: ${man.profile}`)),
    ];
  },
  men(editor, piece) {
    const { place, men = [] } = piece;
    const entry = partAt(editor.scenario, place);
    const single = men.length === 1 && !entry.names;
    const taken = editor.survey.figures.map((man) => man.name);
    const name = () =>
      place[0] === "men"
        ? field("Name", sideName(editor, place, taken, "Name"))
        : wordsAt(editor, "Name", [...place, "name"]);
    const apart = () =>
      editor.make((scenario) => {
        split(scenario, editor.selected[0]);
        return [];
      });
    const { troop, kit = "" } = men[0].entry;
    return [
      aside(men[0].profile),
      single ? name() : row(button("Split into single men", apart)),
      ...(troop ? kitFields(editor, place, { troop, kit }) : []),
      entry.at && row(button("Let Lonehand find the place", () => editor.set([...place, "at"], undefined))),
    ];
  },
};

/** @param {import("../map/map.js").TableMap} map */
export function inspectorPanel({ editor }) {
  const { selected, corner } = editor;
  const [piece] = selected;
  if (!piece)
    return [
      html("h2", { class: "idle" }, "Nothing selected"),
      aside("Click anything on the table to change it."),
    ];
  const single = selected.length === 1;
  const parts = [
    html("h2", {}, single ? piece.label : `${selected.length} things`),
    ...(single ? FIELDS[piece.role](editor, piece) : []),
    row(
      selected.some(turns) &&
        button("↺", () => turn(editor, -15), { name: "left", "aria-label": "Turn left" }),
      selected.some(turns) &&
        button("↻", () => turn(editor, 15), { name: "right", "aria-label": "Turn right" }),
      selected.some(copies) && button("Duplicate", () => duplicate(editor), { name: "duplicate" }),
      (!single || piece.role !== "zone") && button("Delete", () => remove(editor, editor.selected)),
      corner >= 0 && button("Remove this point", () => removePoint(editor, editor.corner)),
    ),
  ];
  return [html("div", { "data-about": String(editor.selection) }, parts)];
}
