// A man's troop type and kit, in a game that has them.

import { api } from "../../api.js";
import { messageOf, notify, sentence } from "../../board/notice.js";
import { partAt, put, within } from "../draft/draft.js";
import { choice, field, numberAt, row, tick, typed } from "./fields.js";

/** @import { Child } from "../../dom.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Palette, Place, Scenario, Survey } from "../types.js" */

const RANKS = ["leader", "berserker"];
const ARMING = ["troop", "kit"];

/** @type {(palette: Palette) => [string, string][]} */
export const troopChoices = ({ troops }) =>
  troops.filter((each) => each.fights).map((each) => [each.name, sentence(each.label)]);

/**
 * A kit that the rules refuse is not taken, since the man would then be off the table.
 * @type {(editor: Editor, place: Place, troop: string, kit: string) => Promise<string>} gives the refusal
 */
async function arm(editor, place, troop, kit) {
  /** @param {Scenario} scenario */
  function alter(scenario) {
    for (const [key, value] of Object.entries({ profile: "", troop, kit }))
      put(scenario, [...place, key], value);
  }
  const before = editor.scenario;
  const scenario = structuredClone(before);
  alter(scenario);
  /** @type {Survey} */
  const { findings } = await api("/editor/survey", { scenario });
  const fault = findings.find(
    (each) => each.level === "error" && ARMING.some((key) => within(each.place, [...place, key])),
  );
  if (!fault && editor.scenario === before) editor.draft.change(alter);
  else editor.show();
  return fault?.text ?? "";
}

/** @type {(editor: Editor, place: Place, armed: {troop: string, kit: string}) => Child[]} */
export function kitFields(editor, place, { troop, kit }) {
  /** @type {(refusal: Promise<string>) => unknown} */
  const told = (refusal) => refusal.catch(messageOf).then((words) => words && notify(words));
  /** @param {string} wanted */
  const rekit = (wanted) => told(arm(editor, place, troop, wanted));
  const words = kit.split(", ");
  /** @param {string} wanted */
  async function retrain(wanted) {
    const entry = partAt(editor.scenario, place);
    const kept = (entry.kit || entry.profile) && !(await arm(editor, place, wanted, kit));
    return kept ? "" : arm(editor, place, wanted, "");
  }
  const box = { name: `kit ${place}`, value: kit, maxlength: 200, title: "Empty it for a kit of the seed's" };
  return [
    field(
      "Troop type",
      choice(`troop ${place}`, troopChoices(editor.palette), troop, (wanted) => told(retrain(wanted))),
    ),
    field("Kit", typed(box, rekit)),
    row(
      RANKS.map((rank) =>
        tick(sentence(rank), words.includes(rank), (on) =>
          rekit((on ? [...words, rank] : words.filter((word) => word !== rank)).join(", ")),
        ),
      ),
    ),
    numberAt(editor, "Facing (degrees)", [...place, "facing"], {
      min: 0,
      max: 359,
      placeholder: "the usual",
    }),
  ];
}
