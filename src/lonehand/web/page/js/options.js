// The options that the player has switched on the Rules page. New games and odds use them.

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
