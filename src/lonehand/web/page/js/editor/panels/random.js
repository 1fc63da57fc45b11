// A random table.

import { api } from "../../api.js";
import { messageOf, notify } from "../../board/notice.js";
import { button, html } from "../../dom.js";
import { aside, choice, choicesOf, field, row, typed } from "./fields.js";

/** @import { Editor } from "../editor.js" */

const DENSITIES = ["open", "usual", "close"];
const anySeed = () => 1 + Math.floor(Math.random() * 9999);
const wanted = { seed: anySeed(), density: "usual" };
let asked = 0;
/** The last random terrain. A new seed replaces it unasked only while the player has not touched it. */
let laid = "";

/** @type {(editor: Editor, changes: Partial<typeof wanted>) => Promise<void>} */
async function lay(editor, changes) {
  const { scenario } = editor;
  const { width, depth } = scenario.table;
  const request = { ruleset: scenario.ruleset, width, depth, scenario, ...Object.assign(wanted, changes) };
  const turn = ++asked;
  try {
    const { terrain } = await api("/editor/random", request);
    if (turn !== asked) return;
    laid = JSON.stringify(terrain);
    editor.make((draft) => {
      draft.terrain = terrain;
      return [];
    });
  } catch (error) {
    notify(messageOf(error));
  }
}

/** @param {Editor} editor */
export function randomPanel(editor) {
  /** @param {Partial<typeof wanted>} changes */
  function set(changes) {
    Object.assign(wanted, changes);
    editor.show();
    if (laid === JSON.stringify(editor.scenario.terrain)) lay(editor, {});
  }
  const limits = { type: "number", min: 0, max: 999_999_999, required: true };
  const seed = typed({ name: "seed", value: wanted.seed, ...limits }, (value) =>
    set({ seed: Number(value) }),
  );
  return [
    html("h2", {}, "Random table"),
    aside("It takes the place of the terrain that is there. Undo brings that back."),
    row(
      field(
        "Ground",
        choice("density", choicesOf(DENSITIES), wanted.density, (density) => set({ density })),
      ),
      field("Seed", seed),
    ),
    row(
      button("Lay it out", () => lay(editor, {}), { name: "lay" }),
      button("Another", () => lay(editor, { seed: anySeed() }), { name: "another" }),
    ),
  ];
}
