// The options that the player has switched on the Rules page. New games and odds use them.

import { api } from "./api.js";

/** @typedef {Record<string, string | number | boolean>} Options */

/**
 * @param {string} ruleset
 * @returns {Options} only those that differ from the default
 */
export function chosenOptions(ruleset) {
  try {
    return JSON.parse(localStorage.getItem(`options.1.${ruleset}`) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} ruleset
 * @param {Options} options
 */
export function keepOptions(ruleset, options) {
  localStorage.setItem(`options.1.${ruleset}`, JSON.stringify(options));
}

/**
 * What the server makes of some options: by default the stored ones, which may be stale or broken.
 * @param {string} ruleset
 * @param {unknown} options
 * @returns {Promise<{ options: Options, problems: Record<string, string> }>}
 */
export async function checked(ruleset, options = chosenOptions(ruleset)) {
  const usable = options?.constructor === Object && JSON.stringify(options).length < 10_000;
  return api(`/rules/${ruleset}/options`, { options: usable ? options : {} });
}
