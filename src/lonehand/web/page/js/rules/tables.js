// The tables, in which any cell can be typed over.

import { messageOf, sentence } from "../board/notice.js";
import { fill, html } from "../dom.js";
import { workAsGrid } from "./grid.js";
import { evidenceOf, lineOf } from "./line.js";
import { linked } from "./sections.js";
import { wordKeys } from "./words.js";

/** @import { Keeper } from "./house.js" */
/** @import { Book, Sheet } from "./types.js" */

const KEYS = "Tab goes across and Enter goes down. Cells copied from a spreadsheet can be pasted in.";
const [WIDEST, LAST_OF_MANY, MANY] = [44, 16, 5];

/**
 * @param {Book} book
 * @param {Keeper} keeper
 */
export function tables(book, keeper) {
  const groups = keeper.house.sheets.map((_, number) => group(book, keeper, number));
  const hint = !keeper.locked && html("p", { class: "faint" }, KEYS);
  return html("section", { id: "tables", class: "card" }, html("h2", {}, "Tables"), hint, groups);
}

/**
 * @param {Book} book
 * @param {Keeper} keeper
 * @param {number} number of the sheet
 */
function group(book, keeper, number) {
  const { id, title, part, about, legend, adds, rows } = keeper.house.sheets[number];
  const sources = new Set(rows.filter((row) => !row.added).map((row) => `${row.rule} ${row.evidence}`));
  const byRow = sources.size > 1;
  const holder = html("div");
  /** @type {ReturnType<typeof lineOf>[]} */
  let lines = [];
  keeper.watch(({ sheets }) => {
    const sheet = sheets[number];
    if (sheet.rows.map(({ label }) => label).join("\n") !== lines.map(({ label }) => label).join("\n")) {
      lines = sheet.rows.map((row) => lineOf(row, book, keeper, byRow));
      fill(holder, tableOf(sheet, lines, byRow));
    }
    for (const [at, line] of lines.entries()) line.show(sheet.rows[at]);
  });
  return html(
    "div",
    { id, class: "group" },
    html("h3", {}, title, part && `: ${part}`, " ", !byRow && evidenceOf(rows[0], book)),
    about && html("p", { class: "faint" }, linked(book, about)),
    holder,
    legend.length > 0 &&
      html(
        "p",
        { class: "faint legend" },
        legend.flatMap((line) => linked(book, `${sentence(line)}. `)),
      ),
    adds && !keeper.locked && adder(keeper, number, holder),
  );
}

/**
 * @param {Sheet} sheet
 * @param {ReturnType<typeof lineOf>[]} lines
 * @param {boolean} byRow whether each row has evidence of its own
 */
function tableOf({ columns, rows }, lines, byRow) {
  const heads = (byRow ? [...columns, "our evidence"] : columns).map((text) =>
    html("th", { scope: "col" }, sentence(text)),
  );
  const table = html(
    "table",
    { class: "sheet" },
    html("thead", {}, html("tr", {}, html("td"), heads)),
    lines.map(({ element }) => element),
  );
  for (const column of columns.keys()) {
    const widest = Math.max(...rows.map(({ cells }) => cells[column].text.length));
    const letters = Math.min(widest, column >= MANY && column === columns.length - 1 ? LAST_OF_MANY : WIDEST);
    for (const { boxes } of lines) boxes[column].element.style.setProperty("--letters", `${letters}`);
  }
  workAsGrid(table, columns, lines);
  const worded = lines.flatMap(({ boxes }) => boxes.filter(({ cell }) => cell.kind === "words"));
  return [html("div", { class: "scroller" }, table), worded.length > 0 && wordKeys(worded)];
}

/**
 * A new row starts as a copy, so that it can be played at once.
 * @param {Keeper} keeper
 * @param {number} number of the sheet
 * @param {HTMLElement} holder of its table
 */
function adder(keeper, number, holder) {
  const { path, adds, rows } = keeper.house.sheets[number];
  const name = html("input", {
    required: true,
    "aria-label": `Name of your ${adds}`,
    placeholder: `Your own ${adds}`,
  });
  const models = rows
    .filter((row) => !row.added)
    .map((row) => html("option", { value: row.path.at(-1) }, row.label));
  const like = html("select", {}, models);
  const problem = html("p", { class: "problem", role: "alert" });

  /** @param {SubmitEvent} event */
  async function add(event) {
    event.preventDefault();
    try {
      await keeper.send("/rows", { table: path, name: name.value, like: like.value });
    } catch (error) {
      return fill(problem, sentence(messageOf(error)));
    }
    name.value = "";
    fill(problem);
    holder.querySelector("tbody:last-child")?.querySelector("input")?.focus();
  }

  const key = html("button", { "aria-label": `Add your ${adds}` }, "Add");
  return html(
    "form",
    { class: "row adder", onsubmit: add },
    name,
    html("label", {}, "like ", like),
    key,
    problem,
  );
}
