// Objectives and the turn limit.

import { html } from "../../dom.js";
import { append, put, within } from "../draft/draft.js";
import { inSquads, sideNames } from "../draft/forces.js";
import { unused } from "../draft/names.js";
import { EDGES, edgeLine, formOf, listed } from "../draft/pieces.js";
import { offForm, rounded } from "../geometry.js";
import { placeNames, remove } from "../tools/edits.js";
import { circlePen, edgePen, stamp } from "../tools/pens.js";
import {
  aside,
  choiceAt,
  choicesOf,
  dropButton,
  field,
  lengthAt,
  numberAt,
  rollOf,
  row,
  toolButton,
  typed,
  wordsAt,
} from "./fields.js";

/** @import { Child } from "../../dom.js" */
/** @import { Editor } from "../editor.js" */
/** @import { TableMap } from "../map/map.js" */
/** @import { Pen } from "../tools/hand.js" */
/** @import { Entry, Place } from "../types.js" */

/** @type {Record<string, [string, string]>} */
const KINDS = {
  hold: ["Hold an area", "A side wins by having a man in it, and no enemy, for so many turns running."],
  search: ["Search sites", "One site has the find. A side wins by carrying it off by its edge."],
  exit: ["Exit by an edge", "A side wins by bringing so many men to the edge."],
};
/** The first radius of an area and of a site, as shares of the table's shorter side. */
const [AREA, SITE] = [1 / 12, 1 / 36];
const COUNT = { min: 1, step: 1 };

/** @type {(editor: Editor, share: number) => number} */
function radiusOf({ scenario: { table }, grain }, share) {
  return rounded(share * Math.min(table.width, table.depth), grain);
}

/** @param {Editor} editor */
const sidesOf = ({ scenario, palette, survey }) =>
  inSquads(scenario, palette) ? sideNames(scenario) : survey.sides.map((each) => each.side);

/** @type {(editor: Editor, edge: string) => string | undefined} the squad that has the table to cross */
function farthestFrom({ scenario, survey }, edge) {
  const line = formOf("line", edgeLine(edge, scenario));
  /** @param {import("../types.js").Zone} zone */
  const way = ({ left, top, right, bottom }) => offForm([(left + right) / 2, (top + bottom) / 2], line);
  return survey.zones.toSorted((a, b) => way(b) - way(a))[0]?.side;
}

/** @type {(editor: Editor, goal: Entry) => void} */
function addGoal(editor, goal) {
  editor.tool = null;
  editor.make((scenario) => [append(scenario, ["objectives"], goal)]);
}

/** @type {(map: TableMap, number: number) => Pen} it starts the search of that number, if there is none */
function sitePen(map, number) {
  const { editor } = map;
  const radius = editor.scenario.objectives?.[number]?.radius ?? radiusOf(editor, SITE);
  return stamp(map, radius, "Click each place where the find might be.", ({ points: [at] }) =>
    editor.make((scenario) => {
      const taken = placeNames(scenario);
      const search = { kind: "search", name: unused("the find", taken), radius, sites: [] };
      const begun = scenario.objectives?.[number]?.kind === "search";
      const place = begun ? ["objectives", number] : append(scenario, ["objectives"], search);
      return [append(scenario, [...place, "sites"], { name: unused("site 1", taken), at })];
    }),
  );
}

/** @param {TableMap} map */
export function missionPanel(map) {
  const { editor } = map;
  const goals = listed(editor.scenario, "objectives");
  /** @type {Record<string, () => Pen>} */
  const pens = {
    hold: () =>
      circlePen(map, radiusOf(editor, AREA), ({ points: [at], radius }) => {
        const name = unused("the objective", placeNames(editor.scenario));
        addGoal(editor, { kind: "hold", name, at, radius, turns: 3 });
      }),
    search: () => sitePen(map, listed(editor.scenario, "objectives").length),
    exit: () =>
      edgePen(map, (edge) => addGoal(editor, { kind: "exit", side: farthestFrom(editor, edge), edge })),
  };
  return [
    html("h2", {}, "Objectives"),
    aside("The first side to achieve one wins. Destroying the enemy wins too."),
    row(Object.entries(KINDS).map(([kind, [words]]) => toolButton(editor, words, words, pens[kind]))),
    ...goals.map((goal, number) => goalCard(map, goal, number)),
    ...limitFields(editor),
  ];
}

/** @type {(map: TableMap, goal: Entry, number: number) => HTMLElement} */
function goalCard(map, goal, number) {
  const { editor } = map;
  const place = ["objectives", number];
  const [title, words] = KINDS[goal.kind] ?? [goal.kind, ""];
  /** @type {Record<string, () => Child[]>} */
  const fields = {
    hold: () => holdFields(editor, place),
    search: () => searchFields(map, number),
    exit: () => [
      choiceAt(editor, "Who", [...place, "side"], choicesOf(sidesOf(editor), "Any side")),
      row(
        choiceAt(editor, "Edge", [...place, "edge"], choicesOf([...EDGES, "any"])),
        numberAt(editor, "How many men", [...place, "figures"], { ...COUNT, placeholder: 1 }),
      ),
    ],
  };
  const drop = dropButton(goal.name ?? "the exit", () => remove(editor, [{ place, label: "" }]));
  const chosen = editor.selection.some((each) => within(each, place));
  const header = html("header", {}, html("b", {}, title), drop);
  return html(
    "section",
    { class: chosen ? "card goal chosen" : "card goal", "aria-label": title },
    header,
    aside(words),
    fields[goal.kind]?.(),
  );
}

/** @type {(editor: Editor, place: Place) => HTMLElement[]} */
export const holdFields = (editor, place) => [
  wordsAt(editor, "Name", [...place, "name"], { required: true }),
  row(
    lengthAt(editor, "Radius", [...place, "radius"]),
    numberAt(editor, "Turns running", [...place, "turns"], { ...COUNT, required: true }),
  ),
];

/** @type {(map: TableMap, number: number) => HTMLElement[]} */
function searchFields(map, number) {
  const { editor } = map;
  const place = ["objectives", number];
  const sites = editor.pieces.filter((piece) => piece.role === "site" && piece.place[1] === number);
  const homes = sideNames(editor.scenario).map((side) =>
    choiceAt(
      editor,
      `${side} carry it to`,
      [...place, "edges", side],
      choicesOf([...EDGES, "any"], "the same"),
    ),
  );
  return [
    wordsAt(editor, "The find", [...place, "name"], { required: true }),
    rollOf(
      editor,
      sites,
      () => "",
      (piece) => remove(editor, [piece]),
    ),
    row(toolButton(editor, "Add sites", `Sites for objective ${number + 1}`, () => sitePen(map, number))),
    choiceAt(editor, "It is carried to the edge", [...place, "edge"], choicesOf(EDGES, "any")),
    row(homes),
  ];
}

/** @param {Editor} editor */
function limitFields(editor) {
  const { turn_limit, wins_at_limit } = editor.scenario;
  /** @param {string} value */
  const limit = (value) =>
    editor.draft.change((scenario) => {
      put(scenario, ["turn_limit"], value && Number(value));
      if (!value) delete scenario.wins_at_limit;
    });
  const turns = typed(
    { type: "number", name: "limit", value: turn_limit, placeholder: "none", ...COUNT },
    limit,
  );
  const winners = choicesOf(sidesOf(editor), "Whoever is ahead");
  return [
    html("h2", {}, "Turn limit"),
    row(
      field("Turns", turns),
      (turn_limit || wins_at_limit) && choiceAt(editor, "Who then wins", ["wins_at_limit"], winners),
    ),
  ];
}
