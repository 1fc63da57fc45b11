// A table of another size, with nothing lost.

import { footing, keptOn, middleOf, minus, rounded, shifted } from "../geometry.js";
import { partAt } from "./draft.js";
import { reshape } from "./pieces.js";

/** @import { Point } from "../../types.js" */
/** @import { Form, Piece, Scenario } from "../types.js" */

/** @type {(scenario: Scenario, pieces: Piece[]) => Piece[]} not the men and zones that follow an edge */
export const placed = (scenario, pieces) =>
  pieces.filter(({ role, place }) => partAt(scenario, role === "men" ? [...place, "at"] : place));

/** @type {(form: Form, table: Scenario["table"]) => boolean} */
export function fallsOff(form, { width, depth }) {
  const [, [right, bottom]] = footing(form);
  return right > width || bottom > depth;
}

/** @type {(form: Form, table: Scenario["table"]) => Form} a circle that falls off comes back whole */
const landing = (form, table) =>
  form.shape === "circle" && fallsOff(form, table) ? { ...form, shape: "bases" } : form;

/** @type {(pieces: Piece[]) => Piece[][]} a squad's men move as one, so that their bases stay apart */
function bodiesOf(pieces) {
  /** @type {Map<string, Piece[]>} */
  const bodies = new Map();
  for (const piece of pieces) {
    const key = String(piece.role === "men" ? piece.place.slice(0, 2) : piece.place);
    bodies.set(key, [...(bodies.get(key) ?? []), piece]);
  }
  return [...bodies.values()];
}

/**
 * Whatever would be off the new table is slid back onto it.
 * @param {Scenario} scenario
 * @param {Piece[]} pieces
 * @param {Scenario["table"]} table
 * @param {number} [grain] given, everything is scaled with the table, and rounded to this
 */
export function resize(scenario, pieces, table, grain) {
  const [across, down] = [table.width / scenario.table.width, table.depth / scenario.table.depth];
  /** @type {(point: Point) => Point} */
  const scaled = ([x, y]) => (grain ? [rounded(x * across, grain), rounded(y * down, grain)] : [x, y]);
  /** @type {(form: Form, middle: Point) => Form} */
  function stretched(form, middle) {
    if (!grain) return form;
    if (form.shape === "bases") return shifted(form, minus(scaled(middle), middle));
    const radius = form.radius && Math.max(rounded(form.radius * Math.sqrt(across * down), grain / 2), grain);
    return { ...form, points: form.points.map(scaled), radius };
  }
  scenario.table = { ...scenario.table, ...table };
  for (const body of bodiesOf(pieces)) {
    const middle = middleOf(body.flatMap((piece) => piece.form.points));
    const forms = body.map((piece) => stretched(piece.form, middle));
    const back = keptOn(
      forms.map((form) => landing(form, table)),
      [0, 0],
      table,
    );
    for (const [number, piece] of body.entries()) reshape(scenario, piece, shifted(forms[number], back));
  }
}
