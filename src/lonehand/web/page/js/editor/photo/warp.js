// Straightening a table that was photographed at an angle.

import { blank, penOf } from "../../pictures/photos.js";

/**
 * The table's corners, clockwise from its top left, as fractions of the photo's width and height.
 * @typedef {[number, number][]} Corners
 */

/**
 * Whether a rectangle can look like this: every corner turns clockwise.
 * @param {Corners} corners
 */
export function convex(corners) {
  return corners.every(([x, y], number) => {
    const [[x1, y1], [x2, y2]] = [corners[(number + 1) % 4], corners[(number + 2) % 4]];
    return (x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1) > 1e-4;
  });
}

/**
 * A quarter turn clockwise.
 * @param {HTMLCanvasElement} photo
 */
export function turned(photo) {
  const pen = blank(photo.height, photo.width);
  pen.setTransform(0, 1, -1, 0, photo.height, 0);
  pen.drawImage(photo, 0, 0);
  return pen.canvas;
}

/** @param {HTMLCanvasElement} photo */
export function pixelsOf(photo) {
  return penOf(photo).getImageData(0, 0, photo.width, photo.height);
}

/**
 * The perspective that takes (u, v) of a unit square to (au + bv + c, du + ev + f) / (gu + hv + 1).
 * @param {number[][]} corners
 */
function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  const [a, b] = [x1 * (1 + g) - x0, x3 * (1 + h) - x0];
  const [d, e] = [y1 * (1 + g) - y0, y3 * (1 + h) - y0];
  return { a, b, c: x0, d, e, f: y0, g, h };
}

/**
 * Paints the table over the whole canvas. What the photo missed is white.
 * @param {ImageData} photo
 * @param {Corners} corners
 * @param {HTMLCanvasElement} canvas
 */
export function straighten(photo, corners, canvas) {
  const { width, height } = canvas;
  const { a, b, c, d, e, f, g, h } = perspective(
    corners.map(([x, y]) => [x * photo.width, y * photo.height]),
  );
  const table = new ImageData(width, height);
  table.data.fill(255);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const u = (column + 0.5) / width;
      const v = (row + 0.5) / height;
      const far = g * u + h * v + 1;
      blend(photo, (a * u + b * v + c) / far, (d * u + e * v + f) / far, table.data, row * width + column);
    }
  }
  penOf(canvas).putImageData(table, 0, 0);
}

/**
 * Mixes the four pixels round (x, y) into one of the target's.
 * @param {ImageData} photo
 * @param {number} x
 * @param {number} y
 * @param {Uint8ClampedArray} target
 * @param {number} pixel
 */
function blend({ data, width, height }, x, y, target, pixel) {
  if (x < 0 || y < 0 || x > width || y > height) return;
  const left = Math.max(0, Math.floor(x - 0.5));
  const top = Math.max(0, Math.floor(y - 0.5));
  const across = Math.max(0, x - 0.5 - left);
  const down = Math.max(0, y - 0.5 - top);
  const right = left + 1 < width ? 4 : 0;
  const below = top + 1 < height ? 4 * width : 0;
  for (let colour = 0; colour < 3; colour++) {
    const at = 4 * (top * width + left) + colour;
    const upper = data[at] + across * (data[at + right] - data[at]);
    const lower = data[at + below] + across * (data[at + below + right] - data[at + below]);
    target[4 * pixel + colour] = upper + down * (lower - upper);
  }
}
