// The state of the form lives in the address, so that a link can be shared.

/** @typedef {import("./types.js").Values} Values */

/** @returns {Values} */
export function inAddress() {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** @param {Values} changes */
export function addressWith(changes) {
  return `?${new URLSearchParams({ ...inAddress(), ...changes })}`;
}

/** @param {Values} changes */
export function changeAddress(changes) {
  history.replaceState(null, "", addressWith(changes));
}

/** @param {string} rule */
export function ruleAddress(rule) {
  return `/rules.html?ruleset=${inAddress().ruleset}#rule-${encodeURIComponent(rule)}`;
}
