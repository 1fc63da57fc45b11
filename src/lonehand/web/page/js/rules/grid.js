// A table worked like a spreadsheet: Enter and the arrows go up and down, and a block can be pasted.

import { messageOf } from "../board/notice.js";

/** @import { Box } from "./box.js" */
/** @typedef {{label: string, element: HTMLElement, boxes: Box[]}} Line */

/** @type {Record<string, number>} */
const STEPS = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };
const FIELD = /(?:"((?:[^"]|"")*)"(?=[\t\n])|([^\t\n]*))([\t\n])/gy;
const LONGEST_PASTE = 20_000;

/**
 * @param {HTMLElement} table
 * @param {string[]} columns
 * @param {Line[]} lines
 */
export function workAsGrid(table, columns, lines) {
  /** @param {Event} event */
  function placeOf({ target }) {
    const shown = lines.filter(({ element }) => !element.hidden);
    /** @param {Box} box */
    const isTarget = (box) => box.input === target;
    const row = shown.findIndex(({ boxes }) => boxes.some(isTarget));
    const box = shown[row]?.boxes.find(isTarget);
    return box && { shown, row, column: shown[row].boxes.indexOf(box), box };
  }

  table.addEventListener("keydown", (event) => {
    const [place, step] = [placeOf(event), STEPS[event.key]];
    if (!place || !step || place.box.input instanceof HTMLSelectElement) return;
    event.preventDefault();
    place.box.commit();
    const up = step < 0 || event.shiftKey;
    const onward = up ? place.shown.slice(0, place.row).reverse() : place.shown.slice(place.row + 1);
    onward[0]?.boxes[place.column].input.focus();
  });

  table.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());

  table.addEventListener("paste", (event) => {
    const [place, text] = [placeOf(event), event.clipboardData?.getData("text/plain") ?? ""];
    if (!place || !/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    const below = place.shown.slice(place.row);
    const block = place.column === 0 ? withoutHeadings(blockOf(text), columns, below) : blockOf(text);
    pasteOver(
      below.map(({ boxes }) => boxes.slice(place.column)),
      block,
      place.box,
    );
  });
}

/**
 * A spreadsheet quotes a cell that has several lines.
 * @param {string} text
 */
function blockOf(text) {
  const lines = `${text.slice(0, LONGEST_PASTE).replace(/\r\n?/g, "\n").replace(/^\n+/, "").trimEnd()}\n`;
  /** @type {string[][]} */
  const block = [[]];
  for (const [, quoted, plain, end] of lines.matchAll(FIELD)) {
    block.at(-1)?.push((plain ?? quoted.replaceAll('""', '"').replace(/,?\s*\n/g, ", ")).trim());
    if (end === "\n") block.push([]);
  }
  return block.slice(0, -1);
}

/**
 * Headings may have been copied too. They are known by saying what ours say, or by their numbers.
 * @param {string[][]} block
 * @param {string[]} columns
 * @param {Line[]} lines
 */
function withoutHeadings(block, columns, lines) {
  /** @param {string} text */
  const gist = (text) => text.match(/\d+/)?.[0] ?? text.toLowerCase();
  /** @type {(pasted: string[], ours: string[]) => boolean} */
  const agree = (pasted, ours) =>
    pasted.every((text, at) => at < ours.length && gist(text) === gist(ours[at]));
  const isHeaded = block.length > lines.length && agree(block[0].slice(-columns.length), columns);
  const body = isHeaded ? block.slice(1) : block;
  const labels = lines.map(({ label }) => label);
  const isLabelled = agree(
    body.map(([first]) => first),
    labels,
  );
  const isWide = body.some((row) => row.length > columns.length) || /\D\D/.test(body[0][0]);
  return isLabelled && isWide ? body.map((row) => row.slice(1)) : body;
}

/**
 * All of the block is kept, or none of it.
 * @param {Box[][]} boxes
 * @param {string[][]} block
 * @param {Box} first
 */
async function pasteOver(boxes, block, first) {
  const pairs = block.flatMap((row, down) =>
    row.map((text, across) => ({ box: boxes[down]?.[across], text })),
  );
  if (pairs.some(({ box, text }) => !box && text)) {
    const wide = Math.max(...block.map((row) => row.length));
    return first.explain(`The pasted cells, ${block.length} down by ${wide} across, do not fit from here.`);
  }
  const cells = pairs.flatMap(({ box, text }) => (box ? [{ path: box.cell.path, text }] : []));
  for (const { box } of pairs) box?.restore();
  await first.keeper.change(cells).catch((error) => first.explain(messageOf(error)));
}
