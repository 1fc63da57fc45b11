// What the server says of a game's rules.

/** @typedef {string | number | boolean} Value */
/** @typedef {{ id: string, section: string, evidence: string, text: string, enforced: boolean }} Rule */
/** @typedef {(string | number)[]} Path */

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
 * @property {Rule[]} rules
 */

/**
 * @typedef {object} Cell
 * @property {Path} path
 * @property {string} label
 * @property {"numbers" | "text" | "words" | "choice" | "switch"} kind
 * @property {string} text
 * @property {string | null} ours null unless it has been changed
 * @property {string[]} choices
 * @property {string} evidence for our value
 * @property {boolean} idle its row has no use for it
 */

/** @typedef {{ path: Path, label: string, rule: string, evidence: string, added: boolean, means: string, cells: Cell[] }} Row */

/**
 * @typedef {object} Sheet
 * @property {string} id
 * @property {Path} path
 * @property {string} title
 * @property {string} part
 * @property {string} about
 * @property {string[]} legend
 * @property {string} adds
 * @property {string[]} columns
 * @property {Row[]} rows
 */

/**
 * @typedef {object} House
 * @property {string[]} lines
 * @property {Sheet[]} sheets
 * @property {Cell[]} options
 * @property {Rule[]} rules those that they amend
 * @property {string} stamp
 * @property {{ message: string, text: string } | null} damage
 * @property {{ id: string, title: string, page: "table" | "companion" } | null} game
 * @property {string} [before] the file that has just been replaced
 */

export {};
