// The table's size.

import { notify } from "../../board/notice.js";
import { openDialog } from "../../dialog.js";
import { button, html } from "../../dom.js";
import { fallsOff, placed, resize } from "../draft/resizing.js";
import { aside, choice, field, row } from "./fields.js";

/** @import { Editor } from "../editor.js" */
/** @import { Entry } from "../types.js" */

const MOST_NAMED = 30;

/** @param {Editor} editor */
export function sizeFields(editor) {
  const { sizes } = editor.palette;
  const { table } = editor.scenario;
  const usual = sizes.find(({ width, depth }) => width === table.width && depth === table.depth);
  /** @param {string} label */
  function choose(label) {
    const size = sizes.find((each) => each.label === label);
    if (size) changeSize(editor, { width: size.width, depth: size.depth }, size.options);
  }
  return [
    field(
      "Size",
      choice(
        "size",
        sizes.map(({ label }) => [label, label]),
        usual?.label ?? "Your own",
        choose,
      ),
    ),
    typedSize(editor),
  ];
}

/** @param {Editor} editor is given both sides at once, on Enter or when the player leaves the pair */
function typedSize(editor) {
  const { unit, least_side, most_side } = editor.palette;
  const { table } = editor.scenario;
  const limits = { type: "number", min: least_side, max: most_side, step: "any", required: true };
  const across = html("input", { name: "width", value: table.width, ...limits });
  const down = html("input", { name: "depth", value: table.depth, ...limits });
  const pair = row(field(`Width (${unit})`, across), field(`Depth (${unit})`, down));
  function take() {
    const valid = across.checkValidity() && down.checkValidity();
    const [width, depth] = [across.valueAsNumber, down.valueAsNumber];
    for (const input of [across, down]) input.value = input.defaultValue;
    if (!valid) notify(`A table's sides are from ${least_side} to ${editor.inWords(most_side)}.`);
    else if (width !== table.width || depth !== table.depth) changeSize(editor, { width, depth });
  }
  pair.addEventListener("keyup", ({ key }) => key === "Enter" && take());
  pair.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget !== across && relatedTarget !== down) take();
  });
  return pair;
}

/** @type {(editor: Editor, table: {width: number, depth: number}, options?: Entry) => void} */
function changeSize(editor, table, options = {}) {
  const pieces = placed(editor.scenario, editor.pieces);
  /** @param {boolean} scaled */
  const apply = (scaled) =>
    editor.draft.change((scenario) => {
      resize(scenario, pieces, table, scaled ? editor.grain : undefined);
      if (Object.keys(options).length > 0) scenario.options = { ...scenario.options, ...options };
    });
  const { photo } = editor.draft.sheet;
  if (pieces.length === 0 && !photo) return apply(false);
  const off = pieces.filter((piece) => fallsOff(piece.form, table)).map((piece) => piece.label);
  const named =
    off.slice(0, MOST_NAMED).join("; ") +
    (off.length > MOST_NAMED ? `; and ${off.length - MOST_NAMED} more` : "");
  /** @type {(words: string, scaled: boolean) => HTMLElement} */
  const way = (words, scaled) =>
    button(words, () => {
      dialog.close();
      apply(scaled);
    });
  const dialog = openDialog(
    `Make the table ${editor.inWords(table.width, table.depth)}`,
    row(way("Scale everything", true)),
    aside("The layout stays the same, and distances change."),
    row(way("Keep sizes and places", false)),
    off.length > 0
      ? html(
          "p",
          { class: "trouble" },
          `These would fall off, and will be pushed back on or cut short: ${named}.`,
        )
      : aside("Everything fits, measured from the top left corner."),
    photo && aside("Either way, the photo is stretched to the new size."),
  );
}
