// What the server says of a game's rules.

/** @typedef {string | number | boolean} Value */
/** @typedef {{ id: string, section: string, evidence: string, text: string, enforced: boolean }} Rule */
/** @typedef {{ title: string, rows: string[][] }} Sheet */
/** @typedef {{ id: string, title: string, options: Record<string, Value> }} Game */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} rule
 * @property {string} evidence
 * @property {Value} default
 * @property {string} text
 * @property {string[]} choices
 * @property {number} least
 * @property {number} most
 */

/**
 * @typedef {object} Book
 * @property {string} name
 * @property {string[]} credit
 * @property {{ tag: string, meaning: string }[]} tags
 * @property {Option[]} options
 * @property {Record<string, string>} planned
 * @property {Rule[]} rules
 * @property {Sheet[]} sheets
 */

export {};
