// A photo with a handle for each corner of the table.

import { ARROWS } from "../../arrows.js";
import { html, svg } from "../../dom.js";
import { pixelsOf, turned } from "./warp.js";

/** @import { Corners } from "./warp.js" */

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
/** @type {Corners} */
const WHOLE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** How far outside the photo a corner may be, since the camera often just misses one. */
const BEYOND = 0.08;
const NUDGE = 0.002;
const STRIDE = 0.02;

export class Marker {
  /**
   * @param {HTMLCanvasElement} photo
   * @param {() => void} changed
   */
  constructor(photo, changed) {
    this.photo = photo;
    this.pixels = pixelsOf(photo);
    this.changed = changed;
    this.corners = WHOLE;
    this.outline = svg("polygon");
    this.handles = NAMES.map((name, number) => this.handle(name, number));
    const lines = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, this.outline);
    this.element = html("div", { class: "photo-marker" }, photo, lines, this.handles);
  }

  /** @param {Corners} corners */
  mark(corners) {
    this.corners = corners;
    this.element.style.setProperty("--shape", String(this.photo.width / this.photo.height));
    this.outline.setAttribute("points", corners.join(" "));
    for (const [number, [x, y]] of corners.entries()) {
      Object.assign(this.handles[number].style, { left: `${100 * x}%`, top: `${100 * y}%` });
    }
    this.changed();
  }

  markWhole() {
    this.mark(WHOLE);
  }

  /** The marks stay on the table's corners, and the bottom left one becomes the top left. */
  turn() {
    const photo = turned(this.photo);
    this.photo.replaceWith(photo);
    this.photo = photo;
    this.pixels = pixelsOf(photo);
    this.mark([3, 0, 1, 2].map((number) => [1 - this.corners[number][1], this.corners[number][0]]));
  }

  /**
   * @param {number} number
   * @param {number} x
   * @param {number} y
   */
  move(number, x, y) {
    const within = (/** @type {number} */ share) => Math.min(1 + BEYOND, Math.max(-BEYOND, share));
    this.mark(this.corners.with(number, [within(x), within(y)]));
  }

  /**
   * @param {string} name
   * @param {number} number
   */
  handle(name, number) {
    return html("button", {
      type: "button",
      "aria-label": `${name} corner`,
      title: `${name} corner`,
      onpointerdown: (event) => this.drag(number, event),
      onkeydown: (event) => this.nudge(number, event),
    });
  }

  /**
   * The handle keeps its distance from the finger, which would otherwise hide the corner.
   * @param {number} number
   * @param {PointerEvent} start
   */
  drag(number, start) {
    const [handle, [x, y]] = [this.handles[number], this.corners[number]];
    const { width, height } = this.photo.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      handle.hasPointerCapture(start.pointerId) &&
      this.move(number, x + (clientX - start.clientX) / width, y + (clientY - start.clientY) / height);
  }

  /**
   * @param {number} number
   * @param {KeyboardEvent} event
   */
  nudge(number, event) {
    const arrow = ARROWS[event.key.toLowerCase()];
    if (!arrow) return;
    event.preventDefault();
    const [across, down] = arrow.map((way) => way * (event.shiftKey ? STRIDE : NUDGE));
    const [x, y] = this.corners[number];
    this.move(number, x + across, y + down);
  }
}
