// What the server says of a game at a real table (docs/api.md).

/** @typedef {{answer: string, label: string, detail: string, weight: string, heading: string}} Key */
/**
 * @typedef {object} Pick
 * @property {string} prompt
 * @property {Key[]} keys
 * @property {boolean} several
 * @property {string[]} ticked
 * @property {string} none
 * @property {number} columns
 * @property {number} most 0 if there is no limit
 * @property {boolean} against the man picked before is left out, with all under his heading
 */
/**
 * @typedef {object} Card
 * @property {string} who
 * @property {string} order
 * @property {string[]} details
 * @property {Key[]} keys
 * @property {Pick[]} picks
 * @property {string[]} why
 * @property {number} dice
 * @property {number} sides
 * @property {string} handing_over
 */
/** @typedef {{label: string, detail: string}} Mode */
/**
 * @typedef {object} Choices
 * @property {boolean} in_squads
 * @property {Pick[]} picks
 * @property {Mode} full
 * @property {Mode} light
 * @property {{name: string, label: string}[]} rolls
 */
/** @typedef {{label: string, profile: string, side: string}} Entrant */
/**
 * @typedef {object} Form
 * @property {string} ruleset
 * @property {string} title
 * @property {string} description
 * @property {string} plan
 * @property {Entrant[]} men
 * @property {string[]} rolls
 * @property {Record<string, string | number | boolean>} options
 * @property {Choices} choices
 * @property {object | null} house_rules
 */
/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} state
 * @property {string} title
 * @property {string} ruleset
 * @property {number} turn
 * @property {number | null} turn_limit
 * @property {string} result
 * @property {Card | null} card
 * @property {import("../rules/types.js").Rule | null} rule
 * @property {string[]} chores
 * @property {string[]} put_back
 * @property {(import("../types.js").Line & {upshot: string})[]} news
 * @property {string[]} sides
 * @property {boolean} light
 * @property {string[]} rolls
 * @property {Choices} choices
 * @property {number} memos
 * @property {boolean} can_undo
 * @property {string[]} notices
 */
/**
 * @typedef {object} Man
 * @property {number} id
 * @property {string} name
 * @property {string} side
 * @property {string} profile
 * @property {string} status
 * @property {boolean} in_play
 * @property {boolean} own
 * @property {string[]} waiting
 * @property {{name: string, label: string, heading: string}[]} corrections
 */

export {};
