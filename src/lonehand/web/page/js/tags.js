// Evidence tags.

import { html } from "./dom.js";

/**
 * @param {string} evidence
 * @param {string} [rule] shown before it
 * @param {import("./dom.js").Attributes} [link] makes it a link
 */
export function tag(evidence, rule, link) {
  const ours = /\bours?\b/.test(evidence);
  const words = rule ? `${rule} · ${evidence}` : evidence;
  return html(link ? "a" : "span", { class: ours ? "tag ours" : "tag", ...link }, words);
}
