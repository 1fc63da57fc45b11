// A calculator's form, made from the fields that the server lists.

import { sentence } from "../board/notice.js";
import { byId, fill, html } from "../dom.js";
import { remarks } from "./panels.js";
import { optionsOf, picker } from "./pickers.js";

/** @typedef {import("./types.js").Field} Field */
/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {(name: string, value: string, typed?: boolean) => void} Changed */
/** @typedef {{ elements: HTMLElement[], show: (answer: Answer) => void }} Control */

/**
 * @param {Field[]} fields
 * @param {import("./types.js").Values} values
 * @param {Changed} changed
 * @returns {(answer: Answer) => void} shows what the server made of the values
 */
export function drawForm(fields, values, changed) {
  const isFigure = (/** @type {Field} */ field) => field.kind === "figure";
  const figures = fields.filter(isFigure).map((field) => figure(field, values[field.name], changed));
  const others = fields
    .filter((field) => !isFigure(field))
    .map((field) => setting(field, values[field.name], changed));
  const situation = { class: "card situation", role: "group", "aria-label": "Situation" };
  fill(
    byId("form"),
    html(
      "div",
      { class: "figures" },
      figures.flatMap((each) => each.elements),
    ),
    html(
      "div",
      situation,
      others.flatMap((each) => each.elements),
    ),
  );
  return (answer) => {
    for (const control of [...figures, ...others]) control.show(answer);
  };
}

/**
 * @param {string} name
 * @param {Element | null} input
 */
function problemFor(name, input) {
  const element = html("p", { id: `${name}-problem`, class: "problem", role: "alert" });
  input?.setAttribute("aria-describedby", element.id);
  /** @param {Answer} answer */
  function show({ problems }) {
    const message = problems[name] ?? "";
    fill(element, sentence(message));
    input?.setAttribute("aria-invalid", String(message !== ""));
  }
  return { element, show };
}

/** @type {(field: Field, value: string, changed: Changed) => Control} */
function setting({ name, label, kind, choices }, value, changed) {
  const control = picker(
    kind === "switch" ? { label, kind, choices: [{ value: "yes", label }] } : { label, kind: "one", choices },
    () => changed(name, control.get()[0] ?? "no"),
  );
  const problem = problemFor(name, control.element.querySelector("input, select"));
  control.set([value]);
  return {
    elements: [control.element, problem.element],
    show(answer) {
      problem.show(answer);
      if (name in answer.values) control.set([answer.values[name]]);
    },
  };
}

/**
 * The text is what counts. The pickers write it, and are set from the server's reading of it.
 * @type {(field: Field, value: string, changed: Changed) => Control}
 */
function figure({ name, label, choices, parts }, value, changed) {
  const typing = { type: "text", spellcheck: "false", autocapitalize: "off" };
  const text = html("input", {
    ...typing,
    class: "whole",
    "aria-label": `${label}, as text`,
    value,
  });
  text.addEventListener("input", () => changed(name, text.value, true));
  const problem = problemFor(name, text);
  const said = html("div", { class: "whole", hidden: true });

  /** @param {string} written */
  function write(written) {
    text.value = written;
    changed(name, written);
  }

  /** @type {import("./pickers.js").Picker[]} */
  const pickers = parts.map((part) =>
    picker(part, () => write(pickers.flatMap((each) => each.get().filter(Boolean)).join(", "))),
  );
  const ready = html(
    "select",
    { "aria-label": "Ready-made" },
    html("option", { value: "" }, "Ready-made…"),
    optionsOf(choices),
  );
  ready.addEventListener("change", () => ready.value && write(ready.value));
  const element = html(
    "div",
    { class: `card figure ${name}`, role: "group", "aria-label": label },
    html("div", { class: "whole top" }, html("h2", {}, label), choices.length > 0 && ready),
    text,
    problem.element,
    pickers.map((each) => each.element),
    said,
  );
  return {
    elements: [element],
    show(answer) {
      const reading = answer.figures[name];
      problem.show(answer);
      ready.value = choices.some((choice) => choice.value === text.value) ? text.value : "";
      said.hidden = !reading?.remarks.length;
      fill(said, reading && remarks(reading.remarks));
      for (const [index, picked] of reading?.picked.entries() ?? []) pickers[index].set(picked);
    },
  };
}
