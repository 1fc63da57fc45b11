// New terrain.

import { cornersOf } from "../geometry.js";
import { append } from "./draft.js";
import { formOf, reshape } from "./pieces.js";

/** @import { Form, Kind, Place, Scenario } from "../types.js" */

/** The kinds of area that are drawn square, unless the player says otherwise. */
const SQUARE = ["building", "bridge", "ford"];

/** @param {Kind} kind */
export const usualShape = ({ kind, shape }) => (shape === "outline" && SQUARE.includes(kind) ? "box" : shape);

/** @type {(scenario: Scenario, kind: Kind, form: Form) => Place} */
export function lay(scenario, { kind }, form) {
  const place = append(scenario, ["terrain"], { kind });
  const drawn = form.shape === "box" ? formOf("outline", cornersOf(form.points)) : form;
  reshape(scenario, { role: "terrain", place }, drawn);
  return place;
}
