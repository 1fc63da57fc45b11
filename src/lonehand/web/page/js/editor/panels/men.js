// Who fights: sides, or each man for himself.

import { notify } from "../../board/notice.js";
import { hasArena, inSquads, recast } from "../draft/forces.js";
import { joined } from "./fields.js";
import { sidesPanel } from "./sides.js";
import { unitsPanel } from "./units.js";

/** @type {[boolean, string][]} */
const GAMES = [
  [false, "Free-for-all"],
  [true, "Battle between sides"],
];

/** @param {import("../map/map.js").TableMap} map */
export function menPanel(map) {
  const { editor } = map;
  const squads = inSquads(editor.scenario, editor.palette);
  /** @param {boolean} wanted */
  function choose(wanted) {
    if (wanted === squads) return;
    const { sides, figures } = editor.survey;
    const old = sides.map((each) => each.side);
    editor.tool = null;
    editor.make((scenario) => {
      recast(scenario, wanted, old);
      return [];
    });
    if (figures.length > 0) notify("The men have left the table. Undo brings them back.");
  }
  return [
    hasArena(editor.palette) && joined(GAMES, squads, choose),
    ...(squads ? sidesPanel : unitsPanel)(map),
  ];
}
