// The options, each with its switch.

import { html } from "../dom.js";
import { tag } from "../tags.js";
import { Box } from "./box.js";
import { anchor, linked } from "./sections.js";
import { inWords } from "./shared.js";

/** @import { Keeper } from "./house.js" */
/** @import { Book } from "./types.js" */

const WHERE_THEY_APPLY = "They are part of your house rules. Where a scenario sets one, its own holds.";

/**
 * @param {Book} book
 * @param {Keeper} keeper
 */
export function options(book, keeper) {
  const boxes = keeper.house.options.map((cell) => new Box(cell, keeper));
  keeper.watch((house) => {
    for (const [at, box] of boxes.entries()) box.show(house.options[at]);
  });
  return html(
    "section",
    { id: "options", class: "card" },
    html("h2", {}, "Options"),
    !keeper.house.game && html("p", { class: "faint" }, WHERE_THEY_APPLY),
    book.options.map((option, at) => optionRow(book, option, boxes[at])),
  );
}

/**
 * @param {Book} book
 * @param {import("./types.js").Option} option
 * @param {Box} box
 */
function optionRow(book, option, box) {
  box.input.id = `set-${option.name}`;
  if (box.cell.kind === "switch") box.input.setAttribute("role", "switch");
  return html(
    "div",
    { id: `option-${option.name}`, class: "entry option", tabindex: -1 },
    html(
      "div",
      {},
      html("label", { class: "name", for: box.input.id }, inWords(option.name)),
      " ",
      tag(option.evidence, option.rule, { href: anchor(option.rule) }),
      " ",
      html("p", {}, linked(book, option.text)),
    ),
    box.element,
    box.problem,
  );
}
