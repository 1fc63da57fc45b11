// The arrow keys.

/** @type {Record<string, import("./types.js").Point>} the way that each points, by its name in small letters */
export const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
