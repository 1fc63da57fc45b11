// The heat maps' scales. Orange and blue stay apart for the color-blind, and each cell has its number.

const SCALES = {
  contest: [
    [166, 72, 4],
    [240, 168, 88],
    [248, 244, 234],
    [132, 180, 220],
    [22, 80, 142],
  ],
  risk: [
    [252, 246, 232],
    [240, 168, 88],
    [150, 58, 4],
  ],
};

/** @typedef {keyof typeof SCALES} Scale */

/** @param {number[]} color */
const css = (color) => `rgb(${color.map(Math.round).join(" ")})`;

/**
 * @param {Scale} scale
 * @param {number} value from 0 to 1
 * @returns {string} a cell's style: its color, and whichever of black and white reads better on it
 */
export function shade(scale, value) {
  const stops = SCALES[scale];
  const place = value * (stops.length - 1);
  const below = Math.min(Math.floor(place), stops.length - 2);
  const color = stops[below].map((low, index) => low + (stops[below + 1][index] - low) * (place - below));
  const [red, green, blue] = color.map((part) => (part / 255) ** 2.2);
  const isDark = 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18;
  return `background: ${css(color)}; color: ${isDark ? "#fff" : "#000"}`;
}

/** @param {Scale} scale */
export function ramp(scale) {
  return `background: linear-gradient(to right, ${SCALES[scale].map(css).join(", ")})`;
}
