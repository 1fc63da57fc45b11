// The options that the scenario sets.

import { sentence } from "../../board/notice.js";
import { html } from "../../dom.js";
import { inWords } from "../../rules/shared.js";
import { tag } from "../../tags.js";
import { aside, choice, dropButton, typed } from "./fields.js";

/** @import { Option } from "../../rules/types.js" */
/** @import { Editor } from "../editor.js" */

/** @param {import("../map/map.js").TableMap} map */
export function optionsPanel({ editor }) {
  return [
    aside("What you set here goes with the scenario. The rest is left to whoever plays it."),
    editor.scenario.house_rules &&
      aside("It also carries house rules of its own, which are kept as they are."),
    ...editor.palette.options.map((option) => optionRow(editor, option)),
  ];
}

/** @type {(editor: Editor, option: Option) => HTMLElement} */
function controlOf(editor, { name, default: usual, choices, least, most }) {
  const value = editor.scenario.options?.[name] ?? usual;
  /** @param {unknown} wanted */
  const set = (wanted) => editor.set(["options", name], wanted);
  if (typeof usual === "boolean")
    return html("input", { type: "checkbox", name, checked: value, onchange: () => set(!value) });
  if (typeof usual === "number")
    return typed({ type: "number", name, value, min: least, max: most }, (typed) =>
      set(typed && Number(typed)),
    );
  return choice(
    name,
    choices.map((each) => [each, inWords(each)]),
    value,
    set,
  );
}

/** @type {(editor: Editor, option: Option) => HTMLElement} */
function optionRow(editor, option) {
  const { name, evidence, rule, text } = option;
  const isSet = editor.scenario.options?.[name] !== undefined;
  const control = Object.assign(controlOf(editor, option), { id: `option-${name}` });
  const link = {
    href: `/rules.html?ruleset=${editor.scenario.ruleset}#rule-${rule}`,
    target: "lonehand-rules",
  };
  return html("div", { class: isSet ? "option set" : "option" }, [
    html("div", {}, [
      html("label", { for: control.id }, sentence(inWords(name))),
      control,
      isSet && dropButton(`the setting of ${inWords(name)}`, () => editor.set(["options", name], undefined)),
    ]),
    aside(text, " ", tag(evidence, rule, link)),
  ]);
}
