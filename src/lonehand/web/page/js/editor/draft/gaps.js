// Gaps in a line: for a bridge in a river, or a gate in a wall.

import { apart } from "../../board/strokes.js";
import { minus, offForm, plus, rounded, sidesOf } from "../geometry.js";
import { append, partAt } from "./draft.js";

/** @import { Point } from "../../types.js" */
/** @import { Form, Piece, Scenario } from "../types.js" */

const TRIES_A_SIDE = 400;

/** @type {(line: Form, area: Form) => Point[][]} what is left of it, when its round ends just touch the area */
function stretchesOf({ points, radius }, area) {
  /** @type {(point: Point) => boolean} */
  const clear = (point) => offForm(point, area) >= radius;
  /** @type {Point[][]} */
  const stretches = [clear(points[0]) ? [points[0]] : []];
  for (const [from, to] of sidesOf(points, false)) {
    const [right, down] = minus(to, from);
    /** @type {(tried: number) => Point} */
    const along = (tried) => plus(from, [(right * tried) / TRIES_A_SIDE, (down * tried) / TRIES_A_SIDE]);
    for (let tried = 1; tried <= TRIES_A_SIDE; tried++) {
      const [before, now] = [along(tried - 1), along(tried)];
      if (clear(before) && !clear(now)) stretches.at(-1)?.push(before);
      if (!clear(before) && clear(now)) stretches.push([now]);
    }
    if (clear(to)) stretches.at(-1)?.push(to);
  }
  return stretches.filter((stretch) => stretch.some((point) => apart(point, stretch[0]) > radius / 10));
}

/**
 * Cuts a line where it runs through an area. Each further stretch becomes a piece of its own.
 * @type {(scenario: Scenario, line: Piece, area: Form, grain: number) => void}
 */
export function cutGap(scenario, { place, form }, area, grain) {
  const entry = partAt(scenario, place);
  const stretches = stretchesOf(form, area);
  if (String(stretches) === String(form.points)) return;
  for (const [number, stretch] of stretches.entries()) {
    const line = stretch.map((point) => point.map((length) => rounded(length, grain)));
    if (number === 0) entry.line = line;
    else append(scenario, ["terrain"], { ...entry, line });
  }
}
