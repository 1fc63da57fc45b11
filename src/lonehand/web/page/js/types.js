// What the server sends (docs/api.md). Lengths and points are in the table's own unit.

/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Figure
 * @property {number} id
 * @property {string} name
 * @property {string} label
 * @property {string} side
 * @property {string} profile
 * @property {string} status
 * @property {boolean} in_play
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} bearing
 * @property {number} token
 * @property {string[]} marks
 */
/**
 * @typedef {object} Scene
 * @property {Figure[]} figures
 * @property {{turning: string, upright: string}[]} tokens
 * @property {string} markers
 * @property {{x: number, y: number}[]} objectives
 */
/** @typedef {{kind: string, strength: string, temperament: string, about: string}} Style */
/** @typedef {{kind: string, about: string, styles: Style[]}} Entry a line in a list of players */
/** @typedef {{side: string, colour: string, swatch: string}} Livery */
/**
 * @typedef {object} Table
 * @property {number} width
 * @property {number} depth
 * @property {string} unit
 * @property {string} ground
 * @property {[string, string][]} key
 * @property {Livery[]} liveries
 * @property {Entry[]} players_offered
 */
/** @typedef {{value: number, reason: string, rule: string}} Modifier */
/** @typedef {{label: string, chance: number, percent: string, exact: string, tone: string}} Chance */
/** @typedef {{figure: number, way: Point[]}} Ghost */
/** @typedef {{kind: string, label: string, points: Point[]}} Outline */
/**
 * @typedef {object} Offer
 * @property {string} answer
 * @property {string} label
 * @property {string} detail
 * @property {string} heading
 * @property {number | null} target
 * @property {number[]} group
 * @property {Ghost[]} ghosts
 * @property {{who: string, roll: string, modifiers: Modifier[]}[]} sums
 * @property {Chance[]} chances
 * @property {string[][]} rows
 * @property {string} warning
 */
/**
 * @typedef {object} Ask
 * @property {"order" | "roll" | "seat" | "deploy"} kind
 * @property {string} prompt
 * @property {Offer[]} offers
 * @property {string[]} notes
 * @property {number[]} acting
 * @property {number[]} movable
 * @property {Outline[]} outlines
 * @property {boolean} picks
 * @property {boolean} groups
 * @property {string} handing_over
 * @property {boolean} open_to_all
 * @property {Ghost[]} ghosts
 * @property {boolean} [as_umpire]
 * @property {string} [skips] the answer that goes straight to the result
 * @property {number} [dice]
 * @property {number} [faces]
 */
/**
 * @typedef {object} Preview
 * @property {Offer[]} offers
 * @property {string} refusal
 * @property {Ghost[]} ghosts
 * @property {string} ruler
 * @property {string} snapped
 * @property {{figure: number, kind: string, detail: string}[]} threats
 * @property {string[]} notes
 * @property {string[][]} rows
 * @property {Point[]} blocked
 * @property {Outline[]} outlines
 * @property {{name: string, label: string}[]} [conditions]
 */
/** @typedef {{offer: Offer, reason: string}} Hint */
/** @typedef {{event: string, text: string, gist: string, indent: number, [key: string]: any}} Line */
/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} state
 * @property {string} title
 * @property {string} ruleset
 * @property {number} turn
 * @property {number | null} turn_limit
 * @property {boolean} over
 * @property {Ask | null} ask
 * @property {{name: string, player: string, in_play: boolean}[]} sides
 * @property {string} umpired
 * @property {string} dice
 * @property {boolean} can_undo
 * @property {number} undos
 * @property {number} undos_past_a_roll
 * @property {Scene} scene
 * @property {{from: number, lines: Line[]}} log
 * @property {string[]} notices
 */

export {};
