// Which part of the table is in view.

/** @import { Point } from "../types.js" */

const MOST_ZOOM = 12;
const RIM = 0.018;

export class Camera {
  zoom = 1;
  /** The table's units in one pixel. */
  pixel = 1;

  /**
   * @param {SVGSVGElement} picture
   * @param {number} width
   * @param {number} depth
   */
  constructor(picture, width, depth) {
    this.picture = picture;
    this.width = width;
    this.depth = depth;
    this.x = width / 2;
    this.y = depth / 2;
    this.apply();
    new ResizeObserver(() => this.apply()).observe(picture);
  }

  apply() {
    const box = this.picture.getBoundingClientRect();
    if (!box.width || !box.height) return;
    const rim = 2 * RIM * Math.max(this.width, this.depth);
    this.pixel = Math.max((this.width + rim) / box.width, (this.depth + rim) / box.height) / this.zoom;
    const [across, down] = [box.width * this.pixel, box.height * this.pixel];
    this.x = Math.min(Math.max(this.x, 0), this.width);
    this.y = Math.min(Math.max(this.y, 0), this.depth);
    this.picture.setAttribute("viewBox", `${this.x - across / 2} ${this.y - down / 2} ${across} ${down}`);
    this.picture.style.setProperty("--pixel", String(this.pixel));
  }

  /**
   * @param {Point} onScreen
   * @returns {Point}
   */
  onTable([x, y]) {
    const box = this.picture.getBoundingClientRect();
    return [
      this.x + (x - box.left - box.width / 2) * this.pixel,
      this.y + (y - box.top - box.height / 2) * this.pixel,
    ];
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  pan(right, down) {
    this.x -= right * this.pixel;
    this.y -= down * this.pixel;
    this.apply();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] a point of the table that stays where it is
   */
  zoomBy(factor, [x, y] = [this.x, this.y]) {
    const zoom = Math.min(Math.max(this.zoom * factor, 1), MOST_ZOOM);
    if (zoom === 1) return this.fit();
    this.x = x + ((this.x - x) * this.zoom) / zoom;
    this.y = y + ((this.y - y) * this.zoom) / zoom;
    this.zoom = zoom;
    this.apply();
  }

  fit() {
    [this.zoom, this.x, this.y] = [1, this.width / 2, this.depth / 2];
    this.apply();
  }

  /** @param {Point} point is brought to the middle, if it is out of view */
  reveal([x, y]) {
    const box = this.picture.getBoundingClientRect();
    const seen = (/** @type {number} */ off, /** @type {number} */ side) =>
      Math.abs(off) < (side / 2 - 8) * this.pixel;
    if (seen(x - this.x, box.width) && seen(y - this.y, box.height)) return;
    [this.x, this.y] = [x, y];
    this.apply();
  }
}
