// The controls. Each holds a list of the values picked.

import { fill, html } from "../dom.js";

/** @typedef {import("./types.js").Part} Part */
/** @typedef {{ element: HTMLElement, get: () => string[], set: (values: string[]) => void }} Picker */

/** @param {import("./types.js").Pick[]} choices */
export const optionsOf = (choices) => choices.map(({ value, label }) => html("option", { value }, label));

/**
 * @param {Part} part
 * @param {() => void} changed
 * @returns {Picker}
 */
export function picker(part, changed) {
  return { one, many, switch: tick }[part.kind](part, changed);
}

/** @type {typeof picker} */
function one({ label, choices }, onchange) {
  const select = html("select", { onchange, "aria-label": label }, optionsOf(choices));
  return {
    element: html("label", { class: "labelled" }, html("span", {}, label), select),
    get: () => [select.value],
    set: ([value]) => {
      select.value = value;
    },
  };
}

/** @type {typeof picker} */
function tick({ label, choices }, onchange) {
  const box = html("input", { type: "checkbox", onchange });
  return {
    element: html("label", { class: "tick" }, box, label),
    get: () => (box.checked ? [choices[0].value] : []),
    set: (values) => {
      box.checked = values.includes(choices[0].value);
    },
  };
}

/** @type {typeof picker} */
function many({ label, choices }, changed) {
  /** @type {string[]} */
  let picked = [];
  const chips = html("div", { style: "display: contents" });
  const adder = html(
    "select",
    { "aria-label": `${label}: add` },
    html("option", { value: "" }, "Add…"),
    optionsOf(choices),
  );
  adder.addEventListener("change", () => change([...picked, adder.value]));
  adder.addEventListener("keydown", (event) => {
    // An arrow on a closed list would add its first entry.
    if (event.key !== "ArrowDown" || !adder.showPicker) return;
    event.preventDefault();
    adder.showPicker();
  });

  /** @param {string[]} values */
  function change(values) {
    set(values);
    adder.value = "";
    adder.focus();
    changed();
  }

  /** @param {string[]} values */
  function set(values) {
    if (values.join() === picked.join()) return;
    picked = values;
    const buttons = values.map((value, index) => {
      const onclick = () => change(values.toSpliced(index, 1));
      return html("button", { type: "button", "aria-label": `Remove ${value}`, onclick }, value);
    });
    fill(chips, buttons);
  }

  const element = html("div", { class: "many whole" }, html("span", {}, label), chips, adder);
  return { element, get: () => picked, set };
}
