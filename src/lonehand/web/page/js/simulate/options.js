// The options of the run. Only those that the player changes are sent.

import { sentence } from "../board/notice.js";
import { byId, fill, html } from "../dom.js";
import { inWords } from "../rules/shared.js";
import { tag } from "../tags.js";

/** @import { Option } from "../rules/types.js" */
/** @import { Form, Value, Wanted } from "./types.js" */

/** @type {(option: Option, value: Value, set: (value: Value) => void) => HTMLElement} */
function controlOf({ choices, least, most }, value, set) {
  if (typeof value === "boolean")
    return html("input", { type: "checkbox", checked: value, onchange: ({ target }) => set(target.checked) });
  if (typeof value === "number") {
    const limits = { type: "number", min: least, max: most, required: true };
    return html("input", { ...limits, value, onchange: ({ target }) => set(Number(target.value)) });
  }
  const all = choices.map((each) => html("option", { value: each, selected: each === value }, inWords(each)));
  return html("select", { onchange: ({ target }) => set(target.value) }, all);
}

/**
 * @param {Form} form its `values` are the scenario's own
 * @param {Pick<Wanted, "options">} wanted
 * @param {() => unknown} changed
 */
export function showOptions(form, wanted, changed) {
  function count() {
    const set = Object.keys(wanted.options).length;
    fill(byId("options-set"), set > 0 && `${set} changed`);
  }
  const rows = form.options.map((option) => {
    const { name, evidence, rule, text } = option;
    const control = controlOf(option, wanted.options[name] ?? form.values[name], (value) => {
      wanted.options[name] = value;
      if (value === form.values[name]) delete wanted.options[name];
      count();
      changed();
    });
    const link = { href: `/rules.html?ruleset=${form.ruleset}#rule-${rule}`, target: "lonehand-rules" };
    return html("div", { class: "setting" }, [
      html("label", {}, sentence(inWords(name)), control),
      html("p", {}, text, " ", tag(evidence, rule, link)),
    ]);
  });
  fill(byId("option-list"), rows);
  count();
}
