// What the server says of balances.

/**
 * @typedef {object} Wanted
 * @property {string} scenario
 * @property {number} games
 * @property {number | null} seed
 * @property {string[] | null} bots null for the usual ones
 * @property {Record<string, import("../rules/types.js").Value>} options
 */

/** @typedef {{kind: string, about: string, usual: boolean, slow: boolean}} Bot */
/** @typedef {import("../simulate/types.js").Form & {bots: Bot[]}} Form */

/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {string} title
 * @property {boolean} playing
 * @property {number} played
 * @property {number} done from 0 to 1
 * @property {string} tally
 * @property {string | null} trouble
 */
/** @typedef {Progress & {wanted: Wanted}} Opening */
/** @typedef {Progress & {markup: string}} View */

export {};
