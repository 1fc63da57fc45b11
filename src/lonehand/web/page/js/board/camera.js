// Which part of the table is in view.

/** @import { Point } from "../types.js" */

const MOST_ZOOM = 12;
const CLOSEST_FRAME = 2.2;
/** These are shares of the table's longer side. */
const RIM = 0.014;
const ELBOW_ROOM = 0.15;
const GLIDE = 450;

export const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** It sends "change" whenever the view does. */
export class Camera extends EventTarget {
  zoom = 1;
  /** The table's units in one pixel. */
  pixel = 1;
  /** It keeps the men in frame, until the player pans or zooms for himself. */
  following = true;
  gliding = 0;

  /**
   * @param {SVGSVGElement} picture
   * @param {number} width
   * @param {number} depth
   */
  constructor(picture, width, depth) {
    super();
    this.picture = picture;
    this.width = width;
    this.depth = depth;
    this.x = width / 2;
    this.y = depth / 2;
    this.#apply();
    new ResizeObserver(() => this.#apply()).observe(picture);
  }

  /**
   * @param {Point} onScreen
   * @returns {Point}
   */
  onTable([x, y]) {
    const { left, top, width, height } = this.picture.getBoundingClientRect();
    return [this.x + (x - left - width / 2) * this.pixel, this.y + (y - top - height / 2) * this.pixel];
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  pan(right, down) {
    this.#byHand(this.x - right * this.pixel, this.y - down * this.pixel, this.zoom);
  }

  /**
   * @param {number} factor
   * @param {Point} [about] a point of the table that stays where it is
   */
  zoomBy(factor, [x, y] = [this.x, this.y]) {
    const zoom = Math.min(Math.max(this.zoom * factor, 1), MOST_ZOOM);
    this.#byHand(x + ((this.x - x) * this.zoom) / zoom, y + ((this.y - y) * this.zoom) / zoom, zoom);
  }

  fit() {
    this.#byHand(this.width / 2, this.depth / 2, 1);
  }

  /**
   * @param {Point[]} points are all brought into view, with room to move, if it is following
   * @param {boolean} smoothly
   */
  frame(points, smoothly) {
    if (!this.following || points.length === 0) return;
    const room = ELBOW_ROOM * Math.max(this.width, this.depth);
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, right] = [Math.max(Math.min(...xs) - room, 0), Math.min(Math.max(...xs) + room, this.width)];
    const [top, bottom] = [Math.max(Math.min(...ys) - room, 0), Math.min(Math.max(...ys) + room, this.depth)];
    const zoom = this.#pixelFor(this.width, this.depth) / this.#pixelFor(right - left, bottom - top);
    this.#glide((left + right) / 2, (top + bottom) / 2, Math.min(zoom, CLOSEST_FRAME), smoothly);
  }

  /** @param {Point} point is brought to the middle, if it is out of view */
  reveal([x, y]) {
    const { width, height } = this.picture.getBoundingClientRect();
    const seen =
      2 * Math.abs(x - this.x) < width * this.pixel && 2 * Math.abs(y - this.y) < height * this.pixel;
    if (!seen && !this.gliding) this.#glide(x, y, this.zoom, false);
  }

  /** @type {(x: number, y: number, zoom: number) => void} */
  #byHand(x, y, zoom) {
    this.following = false;
    this.#glide(x, y, zoom, false);
  }

  /** @type {(x: number, y: number, zoom: number, smoothly: boolean) => void} */
  #glide(x, y, zoom, smoothly) {
    cancelAnimationFrame(this.gliding);
    const from = { x: this.x, y: this.y, zoom: this.zoom, time: performance.now() };
    const frame = () => {
      const share = smoothly && !STILL.matches ? Math.min((performance.now() - from.time) / GLIDE, 1) : 1;
      const eased = share * (2 - share);
      this.x = from.x + (x - from.x) * eased;
      this.y = from.y + (y - from.y) * eased;
      this.zoom = from.zoom + (zoom - from.zoom) * eased;
      this.gliding = share < 1 ? requestAnimationFrame(frame) : 0;
      this.#apply();
    };
    frame();
  }

  /** @type {(across: number, down: number) => number} */
  #pixelFor(across, down) {
    const { width, height } = this.picture.getBoundingClientRect();
    const rims = 2 * RIM * Math.max(this.width, this.depth);
    return Math.max((across + rims) / (width || 1), (down + rims) / (height || 1));
  }

  #apply() {
    const { width, height } = this.picture.getBoundingClientRect();
    this.pixel = this.#pixelFor(this.width, this.depth) / this.zoom;
    const [across, down, rim] = [
      width * this.pixel,
      height * this.pixel,
      RIM * Math.max(this.width, this.depth),
    ];
    this.x = keptOn(this.x, across / 2 - rim, this.width);
    this.y = keptOn(this.y, down / 2 - rim, this.depth);
    this.picture.setAttribute("viewBox", `${this.x - across / 2} ${this.y - down / 2} ${across} ${down}`);
    this.picture.style.setProperty("--pixel", String(this.pixel));
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * The middle of a view that shows as little as it can beyond the table.
 * @type {(middle: number, half: number, side: number) => number}
 */
function keptOn(middle, half, side) {
  return 2 * half >= side ? side / 2 : Math.min(Math.max(middle, half), side - half);
}
