// One value that can be changed in place: a table's cell, or an option.

import { messageOf, sentence } from "../board/notice.js";
import { button, fill, html } from "../dom.js";
import { completeAsTyped } from "./words.js";

/** @import { Keeper } from "./house.js" */
/** @import { Cell } from "./types.js" */

export class Box {
  /** The text that the server last had, or has been sent. */
  #settled = "";
  #waiting = 0;

  /**
   * @param {Cell} cell
   * @param {Keeper} keeper
   */
  constructor(cell, keeper) {
    this.cell = cell;
    this.keeper = keeper;
    this.input = inputFor(cell);
    this.back = button("", () => this.keep(null), { class: "back", tabindex: -1 });
    this.element = html("div", { class: `box ${cell.kind}` }, this.input, this.back);
    this.problem = html("p", { class: "problem", role: "alert", id: `problem-${cell.path.join("-")}` });
    for (const event of ["change", "blur"]) this.input.addEventListener(event, () => this.commit());
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.restore());
    if (this.input instanceof HTMLInputElement && cell.kind === "words") {
      completeAsTyped(this.input, cell.choices);
    }
    this.restore();
  }

  get text() {
    const { input } = this;
    return isSwitch(input) ? (input.checked ? "yes" : "no") : input.value;
  }

  set text(text) {
    if (isSwitch(this.input)) this.input.checked = text === "yes";
    else if (this.input.value !== text) this.input.value = text;
  }

  /**
   * Whatever the player is typing, or has yet to put right, is left alone.
   * @param {Cell} cell
   */
  show(cell) {
    const isHis = this.#waiting > 0 || this.text !== this.#settled || this.problem.textContent;
    this.cell = cell;
    if (isHis) this.#mark();
    else this.restore();
  }

  restore() {
    this.#settled = this.cell.text;
    this.text = this.cell.text;
    this.explain("");
    this.#mark();
  }

  commit() {
    if (this.text !== this.#settled) this.keep(this.text);
  }

  /** @param {string | null} text null goes back to ours */
  async keep(text) {
    const typed = this.text;
    this.#settled = typed;
    this.#waiting++;
    const problem = await this.keeper.change([{ path: this.cell.path, text }]).then(() => "", messageOf);
    if (--this.#waiting > 0) return;
    const canBeMended = problem && this.input.type === "text";
    if (!canBeMended && this.text === typed) this.restore();
    this.explain(problem);
  }

  /** @param {string} problem */
  explain(problem) {
    fill(this.problem, problem && `${sentence(problem)} Nothing was changed.`);
    this.input.setAttribute("aria-invalid", String(problem !== ""));
    this.input.setAttribute("aria-errormessage", this.problem.id);
  }

  #mark() {
    const { ours, label, idle } = this.cell;
    const { locked } = this.keeper;
    this.element.classList.toggle("changed", ours !== null);
    this.element.classList.toggle("idle", idle);
    this.input.disabled = locked;
    this.back.hidden = ours === null;
    this.back.disabled = locked;
    this.back.title = locked ? "" : "Back to ours";
    this.back.ariaLabel = locked ? null : `Back to ours: ${label}`;
    fill(this.back, ours !== null && `${locked ? "" : "↺ "}ours: ${ours || "none"}`);
  }
}

/**
 * @param {HTMLElement} input
 * @returns {input is HTMLInputElement & {type: "checkbox"}}
 */
const isSwitch = (input) => input instanceof HTMLInputElement && input.type === "checkbox";

/** @param {Cell} cell */
function inputFor({ kind, label, choices }) {
  const named = { "aria-label": label };
  if (kind === "switch") return html("input", { ...named, type: "checkbox" });
  if (kind !== "choice") {
    return html("input", {
      ...named,
      type: "text",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
  }
  const options = choices.map((value) => html("option", { value }, value.replaceAll("_", " ")));
  return html("select", named, options);
}
