// What stands on a draft's table, read as shapes and written back from them.

import { sentence } from "../../board/notice.js";
import { between, boundsOf, middleOf, minus, rounded, shifted } from "../geometry.js";
import { partAt, put } from "./draft.js";

/** @import { Point } from "../../types.js" */
/** @import { Entry, Form, Man, Palette, Piece, Place, Scenario, Survey } from "../types.js" */

/** A unit's marker, as a share of the table's longer side. */
const MARKER = 0.02;
export const EDGES = ["top", "bottom", "left", "right"];

/** @type {(scenario: Entry, key: string) => Entry[]} */
export const listed = (scenario, key) => (Array.isArray(scenario[key]) ? scenario[key] : []);

/** @type {(shape: Form["shape"], points: Point[], radius?: number) => Form} */
export const formOf = (shape, points, radius = 0) => ({ shape, points, radius });

/** @type {(scenario: Scenario, survey: Survey, palette: Palette) => Piece[]} from the bottom up */
export function piecesOf(scenario, survey, palette) {
  const { width, depth } = scenario.table;
  /** @type {(entry: Entry) => Point[]} */
  const at = (entry) => [entry.at ?? [width / 2, depth / 2]];
  /** @type {Piece[]} */
  const pieces = zonesOf(scenario, survey);
  /** @type {(role: Piece["role"], place: Place, label: string, form: Form) => unknown} */
  const add = (role, place, label, form) => pieces.push({ role, place, label: sentence(label), form });

  /** @type {Map<string, number>} */
  const drawn = new Map();
  listed(scenario, "terrain").forEach((each, number) => {
    const count = (drawn.get(each.kind) ?? 0) + 1;
    drawn.set(each.kind, count);
    let form = formOf("circle", at(each), each.radius ?? palette.step);
    if (each.line?.length > 1) form = formOf("line", each.line, (each.width ?? palette.thinnest) / 2);
    if (each.outline?.length > 2) form = formOf("outline", each.outline);
    add(
      "terrain",
      ["terrain", number],
      each.name ?? (count > 1 ? `${each.kind} ${count}` : `${each.kind}`),
      form,
    );
  });
  listed(scenario, "objectives").forEach((goal, number) => {
    /** @param {Entry} entry */
    const ring = (entry) => formOf("circle", at(entry), goal.radius ?? palette.step);
    if (goal.at) add("hold", ["objectives", number], goal.name ?? "", ring(goal));
    listed(goal, "sites").forEach((site, which) => {
      add("site", ["objectives", number, "sites", which], site.name ?? "", ring(site));
    });
  });
  listed(scenario, "units").forEach((unit, number) => {
    const form = formOf("bases", at(unit), markerOn(scenario));
    add("unit", ["units", number], unit.name ?? unit.troop ?? "", form);
  });
  return [...pieces, ...menOf(scenario, survey)];
}

/** @param {Scenario} scenario */
export const markerOn = ({ table }) => MARKER * Math.max(table.width, table.depth);

/** @type {(scenario: Scenario, survey: Survey) => Piece[]} */
function zonesOf(scenario, survey) {
  return listed(scenario, "squads").flatMap((squad, number) => {
    const usual = survey.zones.find((zone) => zone.side_number === number);
    const corners =
      squad.zone ??
      (usual && [
        [usual.left, usual.top],
        [usual.right, usual.bottom],
      ]);
    const place = ["squads", number, "zone"];
    return corners
      ? [{ role: "zone", place, label: `${squad.name} zone`, form: formOf("box", corners) }]
      : [];
  });
}

/**
 * Each entry's men. One who has been moved since the survey is shown where he now is.
 * @type {(scenario: Scenario, survey: Survey) => Piece[]}
 */
function menOf(scenario, survey) {
  /** @type {Map<string, Man[]>} */
  const entries = new Map();
  for (const man of survey.figures) {
    if (!man.place || man.place[0] === "units" || !partAt(scenario, man.place)) continue;
    entries.set(String(man.place), [...(entries.get(String(man.place)) ?? []), man]);
  }
  return [...entries.values()].map((men) => {
    const place = men[0].place ?? [];
    const { at } = partAt(scenario, place);
    const found = formOf(
      "bases",
      men.map(({ x, y }) => [x, y]),
      men[0].radius,
    );
    const form = at ? shifted(found, minus(at, middleOf(found.points))) : found;
    return { role: "men", place, label: men.map((man) => man.name).join(", "), form, men };
  });
}

/** @type {(point: Point, scenario: Scenario) => Point} */
export const written = ([x, y], { table }) => [
  between(rounded(x, 0.001), 0, table.width),
  between(rounded(y, 0.001), 0, table.depth),
];

/** @type {(scenario: Scenario, piece: Pick<Piece, "role" | "place">, form: Form) => void} */
export function reshape(scenario, { role, place }, { shape, points: drawn, radius }) {
  const points = drawn.map((point) => written(point, scenario));
  if (role === "zone") return put(scenario, place, boundsOf(points));
  const entry = partAt(scenario, place);
  if (shape === "outline") entry.outline = points;
  else if (shape === "line") Object.assign(entry, { line: points, width: rounded(2 * radius, 0.001) });
  else entry.at = written(middleOf(drawn), scenario);
  if (shape === "circle") partAt(scenario, role === "site" ? place.slice(0, 2) : place).radius = radius;
}

/** @type {(edge: string, scenario: Scenario) => Point[]} its two ends */
export function edgeLine(edge, { table: { width, depth } }) {
  const [x, y] = [edge === "right" ? width : 0, edge === "bottom" ? depth : 0];
  return [[x, y], edge === "top" || edge === "bottom" ? [width, y] : [x, depth]];
}
