// The choices that are made before a game, and can be changed during it.

import { html } from "../dom.js";
import { labelled, tick } from "./parts.js";

/** @import { Choices } from "./types.js" */

/**
 * @param {Choices} choices
 * @param {boolean} light
 * @param {(light: boolean) => unknown} changed
 */
export function modeChoice(choices, light, changed) {
  const ticks = [false, true].map((each) => {
    const { label, detail } = each ? choices.light : choices.full;
    return tick("radio", labelled(label, detail), each === light, () => changed(each), "mode");
  });
  return html("fieldset", {}, html("legend", {}, "How much the app does"), ticks);
}

/**
 * @param {Choices} choices
 * @param {string[]} rolls
 * @param {(rolls: string[]) => unknown} changed
 */
export function rollsChoice(choices, rolls, changed) {
  const his = new Set(rolls);
  const ticks = choices.rolls.map(({ name, label }) =>
    tick("checkbox", label, his.has(name), (checked) => {
      if (checked) his.add(name);
      else his.delete(name);
      changed([...his]);
    }),
  );
  const rest = html("p", { class: "faint" }, "The app rolls the rest.");
  return html("fieldset", {}, html("legend", {}, "Dice that you roll"), ticks, rest);
}
