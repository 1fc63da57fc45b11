// The squads: their names, men, edges and zones.

import { notify, sentence } from "../../board/notice.js";
import { button, html } from "../../dom.js";
import { pickRoster } from "../../roster/picker.js";
import { swatchOf } from "../../seats.js";
import { append, partAt, within } from "../draft/draft.js";
import { addSide, enlist, hasArena, menNames, removeSide, renameSide, sideNames } from "../draft/forces.js";
import { alike, unused } from "../draft/names.js";
import { EDGES, formOf, listed, reshape } from "../draft/pieces.js";
import { remove } from "../tools/edits.js";
import { boxPen, stamp } from "../tools/pens.js";
import {
  aside,
  choice,
  choiceAt,
  choicesOf,
  dropButton,
  field,
  rollOf,
  row,
  tick,
  toolButton,
  typed,
} from "./fields.js";
import { troopChoices } from "./kit.js";

/** @import { Editor } from "../editor.js" */
/** @import { TableMap } from "../map/map.js" */
/** @import { Entry, Piece, Place } from "../types.js" */

/** The troop type that is next to be placed. */
let troop = "";

/** @type {(editor: Editor, title: string, side: number) => Promise<void>} */
export async function recruit(editor, title, side) {
  const against = editor.survey.sides.find((each, number) => number !== side && each.points)?.points;
  const { ruleset, house_rules } = editor.scenario;
  const roster = await pickRoster({
    ruleset,
    title,
    against,
    house_rules,
    side: sideNames(editor.scenario)[side],
  });
  if (!roster) return;
  const taken = editor.survey.figures.map((man) => man.name);
  let renamed = "";
  editor.draft.change((scenario) => {
    renamed = enlist(scenario, roster, { palette: editor.palette, side, taken });
  });
  notify(renamed);
}

/**
 * The men of a list of entries, with those too for whom the survey has found no place.
 * @type {(editor: Editor, list: Place) => HTMLElement}
 */
export function menRoll(editor, list) {
  const standing = new Map(editor.pieces.map((piece) => [String(piece.place), piece]));
  /** @type {Piece[]} */
  const pieces = (partAt(editor.scenario, list) ?? []).map(
    (/** @type {Entry} */ entry, /** @type {number} */ number) => {
      const [place, label] = [
        [...list, number],
        entry.names?.join(", ") ?? entry.name ?? entry.profile ?? entry.troop,
      ];
      return standing.get(String(place)) ?? { role: "men", place, label, form: formOf("bases", []) };
    },
  );
  const detail = (/** @type {Piece} */ piece) => piece.men?.[0].profile ?? "not on the table";
  return rollOf(editor, pieces, detail, (piece) => remove(editor, [piece]));
}

/** @type {(editor: Editor, place: Place, taken: string[], label: string) => HTMLElement} */
export function sideName(editor, place, taken, label) {
  const { name } = partAt(editor.scenario, place);
  /** @param {string} wanted */
  function rename(wanted) {
    if (!wanted) notify("It must have a name.");
    else if (!alike(wanted, name) && taken.some((each) => alike(each, wanted))) notify(`${wanted} is taken.`);
    else editor.draft.change((scenario) => renameSide(scenario, partAt(scenario, place), wanted));
  }
  return typed({ name: `name ${place}`, value: name, maxlength: 60, "aria-label": label }, rename);
}

/** @param {TableMap} map */
export function sidesPanel(map) {
  const { editor } = map;
  const { scenario } = editor;
  return [
    ...listed(scenario, "squads").map((squad, number) => sideCard(map, squad, number)),
    row(button("Add a side", () => editor.draft.change(addSide), { name: "add side" })),
    !hasArena(editor.palette) &&
      choiceAt(editor, "Who goes first", ["first"], choicesOf(sideNames(scenario), "They dice for it")),
  ];
}

/** @type {(map: TableMap, squad: Entry, number: number) => HTMLElement} */
function sideCard(map, squad, number) {
  const { editor } = map;
  const place = ["squads", number];
  const side = editor.survey.sides[number];
  const figures = listed(squad, "figures");
  const drop = () =>
    editor.make((scenario) => {
      removeSide(scenario, number);
      return [];
    });
  const clear = () =>
    remove(
      editor,
      figures.map((_, which) => ({ place: [...place, "figures", which], label: "" })),
    );
  const lineUp = () =>
    editor.draft.change((scenario) => {
      for (const entry of scenario.squads[number].figures) {
        delete entry.at;
        delete entry.gap;
      }
    });
  const all = () =>
    editor.select(
      editor.pieces.map((piece) => piece.place).filter((each) => within(each, [...place, "figures"])),
    );
  const pick = () => recruit(editor, `Men for ${editor.scenario.squads[number].name}`, number);
  const tally =
    side &&
    `${side.heads} ${side.heads === 1 ? "man" : "men"}${side.points ? `, ${side.points} points` : ""}`;
  return html("section", { class: "card side", "aria-label": squad.name }, [
    html("header", {}, [
      side && swatchOf(side),
      sideName(editor, place, sideNames(editor.scenario), "The side's name"),
      dropButton(`the side ${squad.name}`, drop),
    ]),
    figures.length > 0 && aside(tally),
    menRoll(editor, [...place, "figures"]),
    figures.length > 0
      ? row(
          button("Add men…", pick),
          button("Select all", all),
          button("Remove all", clear),
          figures.some((entry) => entry.at) && button("Line them up in their zone", lineUp),
        )
      : row(button("Paste or build a squad", pick, { class: "primary" })),
    hasArena(editor.palette) && placing(map, number),
    choiceAt(editor, "Home edge", [...place, "edge"], choicesOf(EDGES, "the usual")),
    row(zoneButtons(map, squad, number)),
    hasArena(editor.palette) &&
      tick(
        "Holds a castle: opens gates, and never tests morale",
        squad.castle === true,
        (on) => editor.set([...place, "castle"], on || undefined),
        `castle ${number}`,
      ),
  ]);
}

/** @type {(map: TableMap, number: number) => HTMLElement} */
function placing(map, number) {
  const { editor } = map;
  const troops = troopChoices(editor.palette);
  troop ||= troops[0][0];
  /** @param {import("../types.js").Form} form */
  function place({ points: [at] }) {
    const taken = [...editor.survey.figures.map((man) => man.name), ...menNames(editor.scenario)];
    const name = unused(`${sentence(troop)} 1`, taken);
    editor.make((scenario) => [append(scenario, ["squads", number, "figures"], { name, troop, at })]);
  }
  /** @param {string} wanted */
  function choose(wanted) {
    troop = wanted;
    editor.show();
  }
  const pen = () => stamp(map, editor.palette.step, "Click where each such man stands.", place);
  return row(
    field("Or one at a time", choice(`troop ${number}`, troops, troop, choose)),
    toolButton(editor, "Place", `Place men of ${sideNames(editor.scenario)[number]}`, pen),
  );
}

/** @type {(map: TableMap, squad: Entry, number: number) => HTMLElement[]} */
function zoneButtons(map, squad, number) {
  const { editor } = map;
  const place = ["squads", number, "zone"];
  const pen = () =>
    boxPen(map, (form) => {
      editor.tool = null;
      editor.make((scenario) => {
        reshape(scenario, { role: "zone", place }, form);
        return [place];
      });
    });
  const back = button("The usual zone", () => editor.set(place, undefined));
  return [toolButton(editor, "Draw a zone", `${squad.name} zone`, pen), ...(squad.zone ? [back] : [])];
}
