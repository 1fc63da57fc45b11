// Who is under the pointer.

import { byId, fill, html } from "../dom.js";

/**
 * @param {import("../types.js").Figure | undefined} figure
 * @param {import("../types.js").Point} at on the screen
 */
export function showTooltip(figure, [x, y]) {
  const tip = byId("tooltip");
  tip.hidden = !figure;
  if (!figure) return;
  fill(tip, html("b", {}, figure.name), html("div", {}, figure.profile), html("i", {}, figure.status));
  tip.style.left = `${Math.min(x + 16, innerWidth - tip.offsetWidth - 6)}px`;
  tip.style.top = `${Math.min(y + 18, innerHeight - tip.offsetHeight - 6)}px`;
}
