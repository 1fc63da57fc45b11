// The story so far: a line for each event, with its rule and evidence tag.

import { byId, html } from "../dom.js";
import { rulesOf } from "../links.js";
import { tag } from "../tags.js";
import { diceOf } from "./dice.js";

/** @import { Line } from "../types.js" */

/** @param {Line} line */
export const isByHand = (line) => line.manner === "deploy" || line.manner === "umpire";

/** @param {Line} line a man who marches off for an objective (O4) is no loss */
export const isALoss = (line) => line.event === "removed" && line.rule !== "O4";

export class Log {
  #list = byId("log");

  /** @param {{id: string, ruleset: string}} game */
  constructor(game) {
    this.game = game;
    new ResizeObserver(() => this.add([])).observe(this.#list);
    const workings = /** @type {HTMLInputElement} */ (byId("workings"));
    workings.checked = localStorage.getItem("workings") === "true";
    workings.onchange = () => {
      localStorage.setItem("workings", String(workings.checked));
      this.add([]);
    };
  }

  get length() {
    return this.#list.childElementCount;
  }

  /** @param {number} length */
  cutTo(length) {
    while (this.length > length) this.#list.lastElementChild?.remove();
  }

  /** @param {Line[]} lines */
  add(lines) {
    for (const line of lines) this.#list.append(this.#item(line));
    requestAnimationFrame(() => this.#list.scrollTo(0, this.#list.scrollHeight));
  }

  /** @param {Line} line */
  #item(line) {
    const link = { href: rulesOf(this.game, line.rule), target: "lonehand-rules", title: "Read this rule" };
    const attributes = {
      "data-event": line.event,
      class: isALoss(line) && "lost",
      hidden: isByHand(line) || !line.text,
      style: `--indent: ${Number(line.indent)}`,
    };
    const words = [html("span", { class: "gist" }, line.gist), html("span", { class: "words" }, line.text)];
    return html("li", attributes, diceOf(line), words, " ", line.rule && tag(line.evidence, line.rule, link));
  }
}
