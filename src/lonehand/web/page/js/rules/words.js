// Cells that list known words, such as Lone Shako's behaviours: the words are offered.

import { button, html } from "../dom.js";

/** @import { Box } from "./box.js" */

/**
 * The rest of a word appears, selected, so that typing on replaces it. A comma or leaving takes it.
 * @param {HTMLInputElement} input
 * @param {string[]} words
 */
export function completeAsTyped(input, words) {
  const shortestFirst = [...words].sort((one, other) => one.length - other.length);
  input.addEventListener("beforeinput", ({ data }) => {
    const { value, selectionStart, selectionEnd } = input;
    if (data === "," && selectionStart && selectionEnd === value.length) input.selectionStart = value.length;
  });
  input.addEventListener("input", (event) => {
    const { value, selectionStart } = input;
    const isTyping = event instanceof InputEvent && event.inputType === "insertText";
    const begun = value.split(",").at(-1)?.trimStart().toLowerCase();
    if (!isTyping || !begun || selectionStart !== value.length) return;
    const word = shortestFirst.find((each) => each.toLowerCase().startsWith(begun));
    if (!word) return;
    input.value = value.slice(0, -begun.length).replace(/,$/, ", ") + word;
    input.setSelectionRange(input.value.length - word.length + begun.length, input.value.length);
  });
}

/**
 * Keys that put a word in the cell that has the cursor, for a mouse or a finger.
 * @param {Box[]} boxes
 */
export function wordKeys(boxes) {
  /** @param {string} word */
  function add(word) {
    const box = boxes.find(({ input }) => input === document.activeElement);
    if (!(box?.input instanceof HTMLInputElement)) return;
    const { value, selectionStart, selectionEnd } = box.input;
    const left = value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0);
    box.text = [...left.split(","), word]
      .map((each) => each.trim())
      .filter(Boolean)
      .join(", ");
    box.commit();
  }
  const keys = boxes[0].cell.choices.map((word) => button(word, () => add(word), { tabindex: -1 }));
  return html("div", { class: "word-keys", onmousedown: (event) => event.preventDefault() }, keys);
}
