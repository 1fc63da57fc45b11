// What the server says of the odds. core/reckoner.py explains each.

/** @typedef {Record<string, string>} Values */
/** @typedef {{ value: string, label: string }} Pick */
/** @typedef {{ label: string, kind: "one" | "many" | "switch", choices: Pick[] }} Part */
/** @typedef {{ name: string, label: string, kind: string, default: string, choices: Pick[], parts: Part[] }} Field */
/** @typedef {{ name: string, title: string, about: string, fields: Field[] }} Calculator */
/** @typedef {{ text: string, rule: string, evidence: string }} Remark */
/** @typedef {{ text: string, picked: string[][], remarks: Remark[] }} Reading */
/** @typedef {{ label: string, fraction: string, value: number, percent: string, tone: string, weight: number }} Odds */
/** @typedef {{ value: number, reason: string, rule: string, evidence: string }} Term */
/** @typedef {{ who: string, label: string, text: string, terms: Term[] }} Throw */
/** @typedef {{ title: string, odds: Odds[], throws: Throw[], table: string[][], remarks: Remark[], wide: boolean }} Panel */
/** @typedef {{ odds: Odds, note: string, values: Values }} Cell */

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} down
 * @property {string} across
 * @property {string[]} rows
 * @property {string[]} columns
 * @property {(Cell | null)[]} cells
 * @property {number | null} next
 * @property {"contest" | "risk"} scale
 * @property {[string, string]} ends
 * @property {Remark[]} remarks
 * @property {string} opens
 * @property {boolean} marks_best
 */

/** @typedef {{ panels: Panel[], chart: Chart | null, warning: string }} Result */
/** @typedef {{ values: Values, figures: Record<string, Reading>, problems: Values, result: Result | null }} Answer */

export {};
