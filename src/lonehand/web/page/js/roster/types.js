// What the server says of a roster (docs/squads.md).

/** @typedef {{label: string, text: string}} Fix its `text` takes the place of the line */
/**
 * @typedef {object} Line
 * @property {number} number counted from 1
 * @property {string} text
 * @property {"men" | "title" | "columns" | "total" | "note" | "question"} kind
 * @property {string} echo
 * @property {Fix[]} fixes
 */
/**
 * @typedef {object} Man
 * @property {string} name
 * @property {string} profile as the companion takes it
 * @property {number | null} points
 * @property {Record<string, any>} facts
 * @property {Record<string, any>} entry as a scenario lists him, with no place
 * @property {number} line
 */
/** @typedef {{name: string, men: Man[], points: number | null, echo: string}} Squad */
/**
 * @typedef {object} Roster
 * @property {string} ruleset
 * @property {string} game the ruleset's title
 * @property {{ruleset: string, game: string} | null} other the game that it is clearly for, if not this
 * @property {string} text
 * @property {Line[]} lines
 * @property {Squad[]} squads
 * @property {string[]} warnings
 */
/** @typedef {{name: string, heading: string, profile: string, points: number | null, evidence: string}} ReadyMade */
/**
 * @typedef {object} Depot
 * @property {string} how
 * @property {ReadyMade[]} ready_made
 * @property {{prompt: string, keys: {answer: string, label: string}[]}[]} picks
 * @property {Record<string, string[]>} usual for each answer to the first pick, those to the others
 * @property {string[]} nations
 * @property {number | null} usual_points
 */
/** @typedef {{name: string, ruleset: string | null, echo: string}} Kept */

export {};
