// What the companion's screens are built from.

import { messageOf, sentence } from "../board/notice.js";
import { openDialog } from "../dialog.js";
import { byId, fill, html } from "../dom.js";
import { steady } from "./steady.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} label
 * @param {Child} detail
 */
export const labelled = (label, detail) => [html("b", {}, label), detail && html("small", {}, detail)];

/**
 * A link that leaves the game open behind it.
 * @param {string} words
 * @param {string} href
 */
export const linkOut = (words, href) => html("a", { class: "button", href, target: "_blank" }, words);

/**
 * @param {"checkbox" | "radio"} type
 * @param {Child | Child[]} words
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} changed
 * @param {string} [name] of a set of radio buttons
 */
export function tick(type, words, checked, changed, name) {
  const input = html("input", { type, checked, name });
  input.onchange = () => changed(input.checked);
  return html("label", { class: "tick" }, input, html("span", {}, words));
}

/**
 * @param {string} words
 * @param {HTMLElement} control
 */
export const field = (words, control) => html("label", { class: "field" }, html("span", {}, words), control);

/**
 * A box that rises from the bottom of the screen. A tap above it closes it.
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function openSheet(title, ...children) {
  const trouble = html("p", { class: "trouble", role: "alert", hidden: true });
  const dialog = openDialog(title, html("div", { class: "inside" }, ...children), trouble);
  dialog.addEventListener("click", (event) => event.target === dialog && closeSheet(dialog));
  dialog.querySelector("header button")?.addEventListener("click", () => steady());
  steady();
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
export function closeSheet(dialog) {
  dialog.close();
  steady();
}

/** @param {unknown} trouble it is shown on whatever is uppermost. Empty takes it away */
export function complain(trouble) {
  const places = [byId("trouble"), ...document.querySelectorAll("dialog[open] > .trouble")];
  for (const place of places) {
    fill(place, sentence(messageOf(trouble)));
    place.toggleAttribute("hidden", !trouble || place !== places.at(-1));
  }
}
