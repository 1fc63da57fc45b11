// The panels' fields. A field's `name` lets it keep the focus when its panel is built again.

import { button, html } from "../../dom.js";
import { partAt, samePlace } from "../draft/draft.js";

/** @import { Attributes, Child } from "../../dom.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Piece, Place } from "../types.js" */
/** @import { Pen } from "../tools/hand.js" */

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => html("label", { class: "field" }, html("span", {}, label), control);
/** @type {(...parts: (Child | Child[])[]) => HTMLElement} */
export const row = (...parts) => html("div", { class: "row" }, ...parts);
/** @type {(...words: Child[]) => HTMLElement} */
export const aside = (...words) => html("p", { class: "faint" }, words);

/**
 * What is typed is handed on if it is valid. The field then shows whatever the draft has.
 * @type {(attributes: Attributes, take: (value: string) => unknown) => HTMLInputElement}
 */
export function typed(attributes, take) {
  const input = html("input", { autocomplete: "off", ...attributes });
  input.addEventListener("change", () => {
    if (!input.reportValidity()) return;
    const { value } = input;
    input.value = input.defaultValue;
    take(value.trim());
  });
  return input;
}

/** @type {(editor: Editor, label: string, place: Place, more?: Attributes) => HTMLElement} */
export function wordsAt(editor, label, place, more = {}) {
  const attributes = { name: String(place), value: partAt(editor.scenario, place), maxlength: 60, ...more };
  return field(
    label,
    typed(attributes, (value) => editor.set(place, value)),
  );
}

/** @type {(editor: Editor, label: string, place: Place, more: Attributes) => HTMLElement} */
export function numberAt(editor, label, place, more) {
  const attributes = { type: "number", name: String(place), value: partAt(editor.scenario, place), ...more };
  return field(
    label,
    typed(attributes, (value) => editor.set(place, value && Number(value))),
  );
}

/** @type {(editor: Editor, label: string, place: Place) => HTMLElement} */
export function lengthAt(editor, label, place) {
  const { unit, thinnest, most_side } = editor.palette;
  const limits = { min: thinnest, max: most_side, step: "any", required: true };
  return numberAt(editor, `${label} (${unit})`, place, limits);
}

/**
 * A value that is not among the choices is shown all the same.
 * @type {(name: string, choices: [string, string][], chosen: string, take: (value: string) => unknown) => HTMLElement}
 */
export function choice(name, choices, chosen, take) {
  const all = choices.some(([value]) => value === chosen) ? choices : [...choices, [chosen, chosen]];
  const options = all.map(([value, words]) => html("option", { value, selected: value === chosen }, words));
  const select = html("select", { name }, options);
  select.addEventListener("change", () => {
    const { value } = select;
    select.value = chosen;
    take(value);
  });
  return select;
}

/** @type {(editor: Editor, label: string, place: Place, choices: [string, string][]) => HTMLElement} */
export function choiceAt(editor, label, place, choices) {
  const chosen = partAt(editor.scenario, place) ?? "";
  return field(
    label,
    choice(String(place), choices, chosen, (value) => editor.set(place, value)),
  );
}

/** @type {(names: string[], none?: string) => [string, string][]} */
export function choicesOf(names, none) {
  /** @type {[string, string][]} */
  const choices = names.map((name) => [name, name]);
  return none ? [["", none], ...choices] : choices;
}

/** @type {(words: string, on: boolean, take: (on: boolean) => unknown, name?: string) => HTMLElement} */
export function tick(words, on, take, name = words) {
  const box = html("input", { type: "checkbox", name, checked: on });
  box.addEventListener("change", () => take(box.checked));
  return html("label", { class: "ticked" }, box, words);
}

/** @type {(words: Child | Child[], on: boolean, press: () => unknown, more?: Attributes) => HTMLElement} */
export const toggle = (words, on, press, more = {}) =>
  button(words, press, { "aria-pressed": String(on), name: typeof words === "string" && words, ...more });

/** @type {<T>(choices: [T, string][], chosen: T, take: (value: T) => unknown) => HTMLElement} */
export const joined = (choices, chosen, take) =>
  html(
    "div",
    { class: "joined" },
    choices.map(([value, words]) => toggle(words, value === chosen, () => take(value))),
  );

/** @type {(editor: Editor, words: Child | Child[], name: string, pen: () => Pen) => HTMLElement} */
export function toolButton(editor, words, name, pen) {
  const held = editor.tool?.name === name;
  return toggle(words, held, () => editor.take(held ? null : { name, ...pen() }), { name });
}

/** @type {(what: string, drop: () => unknown) => HTMLElement} */
export const dropButton = (what, drop) =>
  button("×", drop, { class: "drop", "aria-label": `Remove ${what}`, title: `Remove ${what}` });

/**
 * Pieces by name, each to be selected or removed.
 * @type {(editor: Editor, pieces: Piece[], detail: (piece: Piece) => string, drop: (piece: Piece) => void) => HTMLElement}
 */
export function rollOf(editor, pieces, detail, drop) {
  const rows = pieces.map((piece) => {
    const chosen = editor.selection.some((place) => samePlace(place, piece.place));
    const words = [piece.label, " ", html("small", { class: "faint" }, detail(piece))];
    const more = { class: "pick", name: `pick ${piece.place}`, title: detail(piece) };
    function pick() {
      editor.take(null);
      editor.select([piece.place]);
    }
    return html(
      "li",
      {},
      toggle(words, chosen, pick, more),
      dropButton(piece.label, () => drop(piece)),
    );
  });
  return html("ul", { class: "roll" }, rows);
}
