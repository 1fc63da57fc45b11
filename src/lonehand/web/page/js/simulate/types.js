// What the server says of simulations.

/** @typedef {import("../rules/types.js").Value} Value */

/**
 * @typedef {object} Wanted
 * @property {string} scenario
 * @property {number} games
 * @property {number | null} seed
 * @property {Record<string, string>} players
 * @property {Record<string, Value>} options
 * @property {Record<string, string>} rosters
 * @property {string[]} variants
 */

/**
 * @typedef {object} Choices
 * @property {import("../rules/types.js").Option[]} options
 * @property {Record<string, Value>} values
 * @property {string[]} warnings
 * @property {number} most_games
 * @property {number} most_variants
 */
/** @typedef {import("../start/scenarios.js").Scenario & Choices} Form */

/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {string} title
 * @property {boolean} playing
 * @property {number} played
 * @property {number} games
 * @property {number} seed
 * @property {string | null} trouble
 */
/** @typedef {Progress & {wanted: Wanted, grounds: string}} Opening */
/** @typedef {Progress & {stopped: string | null, seconds: number, markup: string}} View */

export {};
