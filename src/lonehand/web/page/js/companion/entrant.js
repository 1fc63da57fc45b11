// Describing a man: by the game's own choices, or typed.

import { fill, gathered, html } from "../dom.js";
import { tickBoxes } from "./grids.js";
import { field } from "./parts.js";

/** @import { Key, Pick } from "./types.js" */

export const AS_TYPED = { type: "text", autocomplete: "off", spellcheck: "false", maxlength: 500 };

/**
 * The picks write his profile, which can then be typed over.
 * @param {Pick[]} picks
 */
export function profileFields(picks) {
  const profile = html("input", { ...AS_TYPED, required: true, autocapitalize: "off" });
  const parts = picks.map(() => "");
  const write = () => Object.assign(profile, { value: parts.filter(Boolean).join(", ") });
  const controls = picks.map((pick, at) =>
    (pick.several ? someOf : oneOf)(pick, (part) => {
      parts[at] = part;
      write();
    }),
  );
  return { fields: [html("div", { class: "fields" }, controls), field("Or type it", profile)], profile };
}

/**
 * @param {Pick} pick
 * @param {(part: string) => void} chosen
 */
function oneOf(pick, chosen) {
  const select = html("select", {}, optionsOf(pick.keys));
  select.onchange = () => chosen(select.value);
  chosen(select.value);
  return field(pick.prompt, select);
}

/**
 * @param {Pick} pick
 * @param {(part: string) => void} chosen
 */
function someOf(pick, chosen) {
  const boxes = html("div", { class: "field several", role: "group", "aria-label": pick.prompt });
  /** @param {string[]} ticked */
  function draw(ticked) {
    const part = ticked.join(", ") || pick.none;
    fill(boxes, html("span", {}, `${pick.prompt}: ${part}`), tickBoxes(pick, ticked, draw));
    chosen(part);
  }
  draw(pick.ticked);
  return boxes;
}

/** @param {Key[]} keys */
function optionsOf(keys) {
  /** @param {Key} key */
  const option = ({ answer, label, detail }) =>
    html("option", { value: answer }, label, detail && ` (${detail})`);
  return gathered(keys, (key) => key.heading).flatMap(
    /** @returns {HTMLElement[]} */
    ([label, under]) => (label ? [html("optgroup", { label }, under.map(option))] : under.map(option)),
  );
}

/**
 * So many labels that no man has yet. A bare number would read badly: "Take 2 off the table".
 * @param {string[]} taken
 * @param {number} count
 * @param {string} [stem]
 */
export function numbered(taken, count, stem = "No.") {
  const used = taken.map((label) => label.split(",")[0]);
  const labels = [];
  for (let number = 1; labels.length < count; number++)
    if (!used.includes(`${stem} ${number}`)) labels.push(`${stem} ${number}`);
  return labels;
}

/**
 * @param {import("../dom.js").Child[]} fields
 * @param {string} words on its key
 * @param {() => unknown} submit
 */
export function formOf(fields, words, submit) {
  const form = html("form", {}, fields, html("button", { class: "tap primary" }, html("b", {}, words)));
  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return form;
}
