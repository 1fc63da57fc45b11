// Who or what is under the pointer.

import { byId, fill, html } from "../dom.js";

/**
 * @param {import("./board.js").Board} board
 * @param {import("../types.js").Figure | undefined} figure
 * @param {import("../types.js").Point} [at] on the screen; left out, it is put away
 */
export function showTooltip(board, figure, at) {
  const tip = byId("tooltip");
  const name = at && (figure?.name ?? scenery(...at));
  tip.hidden = !name;
  if (!at || !name) return;
  const about = figure && [html("div", {}, figure.profile), html("i", {}, figure.status)];
  fill(tip, figure && board.portrait(figure), html("div", {}, html("b", {}, name), about));
  tip.style.left = `${Math.min(at[0] + 16, innerWidth - tip.offsetWidth - 6)}px`;
  tip.style.top = `${Math.min(at[1] + 18, innerHeight - tip.offsetHeight - 6)}px`;
}

/** @type {(x: number, y: number) => string | undefined} the title of the terrain or marker there */
function scenery(x, y) {
  const drawn = document.elementsFromPoint(x, y).map((element) => element.closest("g:has(> title)"));
  return drawn.find(Boolean)?.querySelector("title")?.textContent ?? undefined;
}
