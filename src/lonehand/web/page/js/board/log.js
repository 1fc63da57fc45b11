// The story so far: a line for each event, with its rule and evidence tag.

import { byId, html } from "../dom.js";
import { rulesOf } from "../links.js";
import { tag } from "../tags.js";
import { diceOf } from "./dice.js";

/** @import { Line } from "../types.js" */

export class Log {
  #list = byId("log");

  /** @param {{id: string, ruleset: string}} game */
  constructor(game) {
    this.game = game;
    new ResizeObserver(() => this.add([])).observe(this.#list);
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
      hidden: line.manner === "deploy" || !line.text,
      style: `--indent: ${Number(line.indent)}`,
    };
    return html(
      "li",
      attributes,
      diceOf(line),
      wordsOf(line),
      " ",
      line.rule && tag(line.evidence, line.rule, link),
    );
  }
}

/**
 * A script's `notes` are its reasons, and end its text.
 * @param {Line} line
 */
export function wordsOf(line) {
  const at = typeof line.notes?.[0] === "string" ? line.text.indexOf(line.notes[0]) : -1;
  if (at < 0) return html("span", { class: "words" }, line.text);
  return html("span", { class: "words" }, line.text.slice(0, at), html("i", {}, line.text.slice(at)));
}
