// Mouse, pen and fingers: a tap, a drag, a pinch and the wheel.

import { apart } from "./strokes.js";
import { showTooltip } from "./tooltip.js";

/** @import { Board } from "./board.js" */
/** @import { Figure, Point } from "../types.js" */
/** @typedef {{move(to: Point): void, drop(at: Point): void, cancel(): void}} Drag */
/**
 * A drag that the page does not claim pans the table.
 * @typedef {object} Hands
 * @property {(figure: Figure | undefined, adding: boolean) => void} tap
 * @property {(figure: Figure | undefined, from: Point, adding: boolean) => Drag | null} [grab]
 */
/**
 * The same, for anything that can be pointed at.
 * @template T
 * @typedef {object} Gestures
 * @property {(at: Point, pixels: number) => T} find what is within so many pixels of a point of the table
 * @property {(found: T, onScreen: Point) => void} hover
 * @property {(found: T, adding: boolean, onScreen: Point) => void} tap
 * @property {(found: T, from: Point, adding: boolean) => Drag | null} grab
 */

const SLACK = { mouse: 4, other: 9 };
const REACH = { mouse: 11, other: 24 };

/**
 * @param {Board} board
 * @param {Hands} hands
 */
export function listen(board, hands) {
  const putAway = () => showTooltip(board, undefined);
  listenFor(board.camera, {
    find: (at, pixels) => board.figureAt(at, pixels),
    hover: (figure, onScreen) => showTooltip(board, figure, onScreen),
    tap(figure, adding, onScreen) {
      hands.tap(figure, adding);
      if (!figure) showTooltip(board, undefined, onScreen);
    },
    grab: (figure, from, adding) => hands.grab?.(figure, from, adding) ?? null,
  });
  board.picture.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && putAway());
  document.addEventListener("pointerdown", putAway);
}

/**
 * @template T
 * @param {import("./camera.js").Camera} camera
 * @param {Gestures<T>} gestures
 */
export function listenFor(camera, gestures) {
  const { picture } = camera;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {{at: Point, found: T} | null} */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;

  /** @type {(event: MouseEvent) => Point} */
  const spot = (event) => [event.clientX, event.clientY];
  /** @type {(event: PointerEvent) => "mouse" | "other"} */
  const kind = (event) => (event.pointerType === "mouse" ? "mouse" : "other");
  /** @type {(event: PointerEvent) => T} */
  const under = (event) => gestures.find(camera.onTable(spot(event)), REACH[kind(event)]);

  function giveUp() {
    drag?.cancel();
    [drag, press] = [null, null];
  }

  picture.addEventListener("pointerdown", (event) => {
    picture.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, spot(event));
    giveUp();
    if (fingers.size === 1 && event.button === 0) press = { at: spot(event), found: under(event) };
  });

  picture.addEventListener("pointermove", (event) => {
    const [was, now] = [fingers.get(event.pointerId), spot(event)];
    if (!was) return gestures.hover(under(event), now);
    if (press && apart(press.at, now) < SLACK[kind(event)]) return;
    if (press) drag = gestures.grab(press.found, camera.onTable(press.at), event.shiftKey);
    press = null;
    fingers.set(event.pointerId, now);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (drag) drag.move(camera.onTable(now));
    else if (!other) camera.pan(now[0] - was[0], now[1] - was[1]);
    else {
      camera.pan((now[0] - was[0]) / 2, (now[1] - was[1]) / 2);
      const middle = camera.onTable([(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
      camera.zoomBy(apart(now, other) / (apart(was, other) || 1), middle);
    }
  });

  picture.addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (press) gestures.tap(press.found, event.shiftKey, spot(event));
    drag?.drop(camera.onTable(spot(event)));
    [drag, press] = [null, null];
  });

  picture.addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    giveUp();
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && giveUp());
  picture.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      camera.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), camera.onTable(spot(event)));
    },
    { passive: false },
  );
}
