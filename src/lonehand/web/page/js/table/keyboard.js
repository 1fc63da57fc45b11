// Playing by keys.

import { ARROWS } from "../arrows.js";
import { described } from "../board/board.js";
import { byId, fill } from "../dom.js";

/** @import { Drag } from "../board/gestures.js" */
/** @import { Point } from "../types.js" */
/** @import { Hand } from "./hand.js" */

export const KEYS = [
  ["To", "Mouse or touch", "Keys"],
  ["Pick a man, or look at him", "Click or tap him", "N and P go from man to man; Enter"],
  ["Move him", "Drag him", "M lifts him, arrows move him (Shift: finely), Enter sets him down"],
  ["Select several", "Shift-click or Shift-drag; or press Select", "N and P, then S"],
  ["Choose from the list", "Click or tap", "Tab and Enter; or 1 to 9, which also type dice"],
  ["Ask for a hint", "Hint; click the advice to take it", "H; then 1 takes it"],
  ["Pan", "Drag the ground", "Arrows"],
  ["Zoom", "Wheel, or pinch", "+ and −; 0 shows the whole table"],
  ["Next step of the computer", "Next step", "Space"],
  ["Undo", "Undo", "U, or Ctrl-Z"],
  ["Let go", "Click the ground", "Escape"],
];

/** @param {Hand} hand */
export function listenToKeys(hand) {
  const { board, flow } = hand;
  let pointed = -1;
  /** @type {{drag: Drag, at: Point} | null} */
  let lifted = null;
  flow.addEventListener("busy", () => {
    [lifted, pointed] = [null, -1];
    board.mark("pointed", []);
  });

  /** @param {number} way */
  function point(way) {
    const men = board.scene.figures.filter((figure) => figure.in_play);
    const now = men.findIndex((figure) => figure.id === pointed);
    const man = men.at((now < 0 ? Math.min(way, 0) : now + way) % men.length);
    if (!man) return;
    pointed = man.id;
    board.mark("pointed", [pointed]);
    board.camera.reveal([man.x, man.y]);
    board.picture.focus();
    fill(byId("spoken"), described(man));
  }

  function lift() {
    lifted?.drag.cancel();
    const ids = [pointed, ...hand.selected, ...(hand.ask?.movable ?? [])];
    const man =
      board.scene.figures[ids.find((id) => (hand.umpiring ? id >= 0 : hand.ask?.movable.includes(id))) ?? -1];
    const drag = man?.in_play && hand.lift(man);
    lifted = drag ? { drag, at: [man.x, man.y] } : null;
    lifted?.drag.move(lifted.at);
    board.picture.focus();
  }

  /** @type {(arrow: Point, finely: boolean) => void} */
  function steer([right, down], finely) {
    if (!lifted) return board.camera.pan(-60 * right, -60 * down);
    const stride = (finely ? 2 : 14) * board.camera.pixel;
    lifted.at = [lifted.at[0] + right * stride, lifted.at[1] + down * stride];
    board.camera.reveal(lifted.at);
    lifted.drag.move(lifted.at);
  }

  function enter() {
    if (lifted) lifted.drag.drop(lifted.at);
    else hand.tap(board.scene.figures[pointed], false);
    lifted = null;
  }

  function letGo() {
    lifted?.drag.cancel();
    lifted = null;
    hand.select([]);
  }

  /** @param {number} number */
  function choose(number) {
    const faces = document.querySelectorAll("[data-face]");
    const button = (faces.length > 0 ? faces : document.querySelectorAll("#desk .offer"))[number - 1];
    if (button instanceof HTMLElement && !hand.umpiring) button.click();
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    n: () => point(1),
    p: () => point(-1),
    s: () => hand.tap(board.scene.figures[pointed], true),
    m: lift,
    h: () => lifted || hand.askForHint(),
    u: () => byId("undo").click(),
    enter,
    escape: letGo,
    " ": () => flow.next(),
    "+": () => board.camera.zoomBy(1.5),
    "=": () => board.camera.zoomBy(1.5),
    "-": () => board.camera.zoomBy(1 / 1.5),
    0: () => board.camera.fit(),
    "?": () => byId("key").click(),
  };

  document.addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    const key = command && event.key === "z" ? "u" : event.key.toLowerCase();
    const control = event.target instanceof Element && event.target.closest("button, a, summary");
    if (document.querySelector("dialog") || event.altKey || (command && event.key !== "z")) return;
    if (control && (key === "enter" || key === " ")) return;
    if (ARROWS[key]) steer(ARROWS[key], event.shiftKey);
    else if (/^[1-9]$/.test(key)) event.repeat || choose(Number(key));
    else if (Object.hasOwn(actions, key)) actions[key]?.();
    else return;
    event.preventDefault();
  });
}
