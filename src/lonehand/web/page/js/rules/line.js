// One row of a table. Under it come its house rules' evidence and whatever was refused.

import { messageOf } from "../board/notice.js";
import { button, fill, html } from "../dom.js";
import { tag } from "../tags.js";
import { Box } from "./box.js";
import { anchor } from "./sections.js";

/** @import { Book, Row } from "./types.js" */

/** @param {Row} row */
export const isHouseRule = (row) => row.added || row.cells.some((cell) => cell.ours !== null);

/** @type {(row: Row, book: Book) => boolean} */
const citesOurRule = (row, book) => book.rules.some(({ id }) => id === row.rule);

/** @type {(row: Row, book: Book) => HTMLElement} */
export const evidenceOf = (row, book) =>
  tag(row.evidence, row.rule, citesOurRule(row, book) ? { href: anchor(row.rule) } : undefined);

/**
 * @param {Row} row
 * @param {Book} book
 * @param {import("./house.js").Keeper} keeper
 * @param {boolean} withEvidence
 */
export function lineOf(row, book, keeper, withEvidence) {
  const boxes = row.cells.map((cell) => new Box(cell, keeper));
  const remove = () =>
    keeper.change([{ path: row.path, text: null }]).catch((error) => boxes[0].explain(messageOf(error)));
  const remover =
    row.added && !keeper.locked && button("Remove", remove, { "aria-label": `Remove ${row.label}` });
  const ours = html("span");
  const remark = html(
    "p",
    { class: "remark" },
    html("span", { class: "tag house" }, "house rule"),
    " ",
    ours,
    remover,
  );
  const isNewRule = row.added && row.rule === row.path.at(-1) && !citesOurRule(row, book);
  const under = [remark, ...boxes.map((box) => box.problem)];
  const element = html(
    "tbody",
    { class: "entry", id: isNewRule && `rule-${row.rule}` },
    html(
      "tr",
      {},
      html("th", { scope: "row" }, row.label, row.means && html("small", {}, row.means)),
      boxes.map((box) => html("td", {}, box.element)),
      withEvidence && html("td", { class: "notes" }, !row.added && evidenceOf(row, book)),
    ),
    html("tr", { class: "under" }, html("td", { colspan: boxes.length + 1 + Number(withEvidence) }, under)),
  );

  /** @param {Row} latest */
  function show(latest) {
    const sources = new Set(latest.cells.filter((cell) => cell.ours !== null).map((cell) => cell.evidence));
    fill(ours, sources.size > 0 && `Our evidence: ${[...sources].join("; ")}`);
    remark.hidden = !isHouseRule(latest);
    for (const [at, cell] of latest.cells.entries()) boxes[at].show(cell);
  }

  return { label: row.label, element, boxes, show };
}
