// A heat map: a real table, whose cells arrive a few at a time.

import { fill, html } from "../dom.js";
import { addressWith } from "./address.js";
import { ramp, shade } from "./colors.js";
import { remarks } from "./panels.js";

/** @typedef {import("./types.js").Chart} Chart */
/** @typedef {import("./types.js").Cell} Cell */

/** @param {Chart} chart */
export function heatMap(chart) {
  const width = chart.columns.length;
  const boxes = chart.rows.flatMap(() => chart.columns.map(() => html("td", {})));
  /** @type {(Cell | null)[]} */
  const cells = [];
  const rows = chart.rows.map((name, row) =>
    html("tr", {}, html("th", { scope: "row" }, name), boxes.slice(row * width, (row + 1) * width)),
  );
  const table = html(
    "table",
    { class: "heat", "aria-label": chart.title },
    html("colgroup", {}, html("col")),
    heading(chart),
    html("tbody", {}, rows),
  );
  steerByArrows(table, boxes, width);
  const help = [
    chart.marks_best && "★ marks the best in each column.",
    chart.opens && "Choose a cell to see that case in full.",
  ];
  const hint = { text: help.filter(Boolean).join(" "), rule: "", evidence: "" };
  const element = html(
    "section",
    { class: "card wide" },
    html("h2", {}, chart.title),
    html("div", { class: "scroller" }, table),
    legend(chart),
    remarks(hint.text ? [hint, ...chart.remarks] : chart.remarks),
  );

  /** @param {(Cell | null)[]} more */
  function add(more) {
    for (const cell of more) paint(chart, boxes[cells.push(cell) - 1], cell);
    if (!table.querySelector("[tabindex='0']")) table.querySelector("a")?.setAttribute("tabindex", "0");
    if (chart.marks_best && cells.length === boxes.length) markBest(cells, boxes, width);
  }

  add(chart.cells);
  return { element, add };
}

/** @param {Chart} chart */
function heading({ down, across, columns }) {
  return html(
    "thead",
    {},
    html(
      "tr",
      {},
      html("th", { class: "axis down", rowspan: 2, scope: "col" }, down),
      html("th", { class: "axis", colspan: columns.length }, across),
    ),
    html(
      "tr",
      {},
      columns.map((name) => html("th", { scope: "col" }, name)),
    ),
  );
}

/**
 * @param {Chart} chart
 * @param {HTMLElement} box
 * @param {Cell | null} cell
 */
function paint(chart, box, cell) {
  box.classList.toggle("none", !cell);
  if (!cell) return fill(box, "–");
  const { percent, fraction, value } = cell.odds;
  const shown = [percent, cell.note && html("small", {}, cell.note)];
  const title = [Object.values(cell.values).join(" against "), `Exactly ${fraction}`].join("\n").trim();
  const href = addressWith({ calculator: chart.opens, ...cell.values });
  box.style.cssText = shade(chart.scale, value);
  fill(box, chart.opens ? html("a", { href, title, tabindex: -1 }, shown) : html("div", { title }, shown));
}

/**
 * @param {(Cell | null)[]} cells
 * @param {HTMLElement[]} boxes
 * @param {number} width
 */
function markBest(cells, boxes, width) {
  for (const [index, cell] of cells.entries()) {
    const column = cells.filter((_, other) => other % width === index % width);
    const best = Math.max(...column.map((each) => each?.odds.value ?? 0));
    boxes[index].classList.toggle("best", cell?.odds.value === best);
  }
}

/**
 * The table is one stop for the Tab key.
 * @param {HTMLElement} table
 * @param {HTMLElement[]} boxes
 * @param {number} width
 */
function steerByArrows(table, boxes, width) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
  table.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = boxes.findIndex((box) => box.contains(document.activeElement));
    let to = from + step;
    while (boxes[to] && !boxes[to].querySelector("a")) to += step;
    const link = boxes[to]?.querySelector("a");
    if (!link) return;
    table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    link.tabIndex = 0;
    link.focus();
  });
}

/** @param {Chart} chart */
function legend({ scale, ends }) {
  const ticks = ["0%", "50%", "100%"].map((text) => html("span", {}, text));
  return html(
    "div",
    { class: "legend" },
    html("span", {}, ends[0]),
    html(
      "div",
      {},
      html("div", { class: "ramp", style: ramp(scale) }),
      html("div", { class: "ticks" }, ticks),
    ),
    html("span", {}, ends[1]),
  );
}
