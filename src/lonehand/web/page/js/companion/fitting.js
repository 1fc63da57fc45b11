// The order is as large as the screen allows, with its keys and the news still in view.

import { byId } from "../dom.js";

/** The order's size in pixels, and whether all else is set tight. The first that fits is taken. */
const SETTINGS = [
  ...[46, 40, 35].map((size) => ({ size, tight: false })),
  ...[35, 30, 26].map((size) => ({ size, tight: true })),
];
const MOST_LINES = 2;

export function fitToScreen() {
  const [screen, order] = [byId("screen"), byId("order")];
  for (const { size, tight } of SETTINGS) {
    screen.classList.toggle("tight", tight);
    order.style.fontSize = `${size}px`;
    const showsTheDice = fitNews();
    const scrolls = [screen, ...screen.querySelectorAll(".choice")].some(
      (each) => each.scrollHeight > each.clientHeight + 1,
    );
    if (showsTheDice && !scrolls && order.clientHeight < size * (MOST_LINES + 0.5)) return;
  }
}

/** As many lines as there is room for. Says whether all that tell of dice are among them. */
function fitNews() {
  const [news, more] = [byId("news"), byId("more-news")];
  const lines = [...news.querySelectorAll("li")];
  /** @param {HTMLElement} line */
  const worth = (line) => Number(line.dataset.worth);
  const fits = () => (news.firstElementChild?.clientHeight ?? 0) <= news.clientHeight;
  for (const line of lines) line.hidden = false;
  more.textContent = "";
  lines.sort((one, other) => worth(one) - worth(other));
  for (const [gone, line] of lines.slice(0, -1).entries()) {
    if (fits()) break;
    line.hidden = true;
    more.textContent = `${gone + 1} more ›`;
  }
  return fits() && !lines.some((line) => line.hidden && worth(line) > 0);
}
