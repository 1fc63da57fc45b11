// A message over the table: why something was refused, or what went wrong.

import { byId, fill } from "../dom.js";

/** @param {string} message empty takes it away */
export function notify(message) {
  fill(byId("notice"), sentence(message));
  byId("notice").hidden = !message;
}

/** @param {string} words */
export const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
