// A draft, and what the server says of one (docs/checking.md). Lengths are as the draft writes them.

/** @import { Livery, Point } from "../types.js" */

/** @typedef {Record<string, any>} Entry any part of a scenario file, which may hold keys unknown here */
/** @typedef {Entry & {ruleset: string, table: {width: number, depth: number}}} Scenario */
/** @typedef {(string | number)[]} Place the keys that lead to a part of a scenario */

/** @typedef {{kind: string, label: string, shape: string, size: number, effects: string}} Kind */
/** @typedef {{label: string, width: number, depth: number, options: Entry}} Size */
/**
 * @typedef {object} Palette
 * @property {string} unit
 * @property {number} least_side
 * @property {number} most_side
 * @property {number} thinnest
 * @property {number} step
 * @property {number} gate the width of one
 * @property {Size[]} sizes
 * @property {"squads" | "units"} forces those of a blank. A game of units can be played in squads too
 * @property {Kind[]} terrain
 * @property {{name: string, label: string, fights: boolean}[]} troops
 * @property {import("../rules/types.js").Option[]} options
 * @property {Scenario} blank
 */
/**
 * @typedef {object} Man
 * @property {Place | null} place
 * @property {string} name
 * @property {string} profile
 * @property {string} side
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {string} art
 * @property {{troop?: string, kit?: string}} entry
 */
/**
 * @typedef {object} Zone
 * @property {string} side
 * @property {number} side_number
 * @property {number} left
 * @property {number} top
 * @property {number} right
 * @property {number} bottom
 */
/** @typedef {{level: "error" | "warning" | "note", text: string, place: Place, at: Point | null}} Finding */
/**
 * @typedef {object} Survey
 * @property {string} ground
 * @property {Man[]} figures
 * @property {Zone[]} zones
 * @property {(Livery & {heads: number, points: number | null})[]} sides
 * @property {string[]} muster
 * @property {Finding[]} findings
 * @property {boolean} playable
 */

/**
 * A box has two opposite corners. Bases have a point for each man. A line's radius is half its width.
 * @typedef {{shape: "outline" | "line" | "circle" | "box" | "bases", points: Point[], radius: number}} Form
 */
/**
 * Anything on the table that can be selected.
 * @typedef {object} Piece
 * @property {"zone" | "terrain" | "hold" | "site" | "unit" | "men"} role
 * @property {Place} place
 * @property {string} label
 * @property {Form} form
 * @property {Man[]} [men]
 */

export {};
