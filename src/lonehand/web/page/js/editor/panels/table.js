// The Table tab.

import { button, html } from "../../dom.js";
import { whenChosen } from "../../uploads.js";
import { fitPhoto } from "../photo/fit.js";
import { aside, field, row } from "./fields.js";
import { randomPanel } from "./random.js";
import { sizeFields } from "./size.js";

/** @import { Editor } from "../editor.js" */
/** @import { TableMap } from "../map/map.js" */

/** @param {TableMap} map */
export function tablePanel({ editor }) {
  const { title, description } = editor.scenario;
  /** @param {Event} event */
  function oninput({ target }) {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    editor.set([name], value, name);
  }
  return [
    field(
      "Title",
      html("input", { name: "title", value: title, maxlength: 100, autocomplete: "off", oninput }),
    ),
    field("Description", html("textarea", { name: "description", rows: 3, oninput }, description)),
    ...sizeFields(editor),
    ...photoFields(editor),
    ...randomPanel(editor),
  ];
}

/** @param {Editor} editor */
function photoFields(editor) {
  const { draft } = editor;
  const file = html("input", {
    type: "file",
    accept: "image/*",
    "aria-label": "A photo of your table",
    hidden: true,
  });
  whenChosen(file, async (chosen) => {
    const { width, depth } = editor.scenario.table;
    const photo = await fitPhoto(chosen, width, depth);
    if (photo) draft.become({ ...draft.sheet, photo });
  });
  const { photo } = draft.sheet;
  return [
    html("h2", {}, "Photo"),
    aside("Trace your own table. The photo is a guide only: the game uses what you draw."),
    row(
      file,
      button(photo ? "Another photo…" : "Draw over a photo…", () => file.click()),
      photo && button("Remove the photo", () => draft.become({ ...draft.sheet, photo: "" })),
    ),
  ];
}
