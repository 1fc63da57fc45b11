// What has happened: the last lines above the card, and the whole log.

import { diceOf } from "../board/dice.js";
import { fill, html } from "../dom.js";
import { tag } from "../tags.js";
import { insist } from "./line.js";
import { button, openSheet } from "./parts.js";

/** @import { Line } from "../types.js" */

/**
 * As many lines as there is room for. Those that tell of dice are the last to go.
 * @param {import("./game.js").Game} game
 */
export function newsOf(game) {
  const lines = game.view.news.filter((line) => line.gist && line.event !== "end");
  const items = lines.map((line) => html("li", { "data-event": line.event }, diceOf(line), line.gist));
  const more = html("small");
  const open = () => openSheet("Just now", logOf(game.view.ruleset, lines));
  const key = button([more, html("ol", {}, items)], open, { hidden: lines.length === 0 });
  const element = html("div", { id: "news" }, key);
  const hasDice = (/** @type {Element} */ item) => Number(item.querySelector(".dice") !== null);
  const leastWanted = items.slice(0, -1).sort((one, other) => hasDice(one) - hasDice(other));
  function fit() {
    for (const item of items) item.hidden = false;
    fill(more);
    for (const [gone, item] of leastWanted.entries()) {
      if (key.offsetHeight <= element.clientHeight) break;
      item.hidden = true;
      fill(more, `${gone + 1} more ${gone ? "lines" : "line"} ›`);
    }
  }
  new ResizeObserver(fit).observe(element);
  return element;
}

/**
 * @param {string} ruleset
 * @param {string} [rule]
 */
export const rulesAt = (ruleset, rule) => `/rules.html?ruleset=${ruleset}${rule ? `#rule-${rule}` : ""}`;

/**
 * @param {string} ruleset
 * @param {Line[]} lines
 */
function logOf(ruleset, lines) {
  /** @param {Line} line */
  const item = (line) =>
    html("li", { "data-event": line.event, style: `--indent: ${Number(line.indent)}` }, [
      diceOf(line),
      `${line.text} `,
      line.rule && tag(line.evidence, line.rule, { href: rulesAt(ruleset, line.rule), target: "_blank" }),
    ]);
  return html("ol", { class: "log" }, lines.filter((line) => line.text).map(item));
}

/** @param {import("./game.js").Game} game */
export async function showLog(game) {
  const log = logOf(game.view.ruleset, (await insist(`${game.path}/log`)).lines);
  openSheet("The log", log);
  log.lastElementChild?.scrollIntoView();
}
