// Changes to a draft's sides and men.

import { append, partAt, takeOut } from "./draft.js";
import { alike, unused } from "./names.js";
import { listed, written } from "./pieces.js";

/** @import { Entry, Palette, Piece, Scenario } from "../types.js" */
/** @import { Roster } from "../../roster/types.js" */

const NEW_SIDE = "Side";

/** @param {Palette} palette */
export const hasArena = (palette) => palette.forces === "units";
/** @type {(scenario: Scenario, palette: Palette) => boolean} otherwise each man is a side */
export const inSquads = (scenario, palette) => !hasArena(palette) || "squads" in scenario;

/** @type {(scenario: Scenario) => string[]} */
export const sideNames = (scenario) => listed(scenario, "squads").map((squad) => squad.name);

/** @type {(scenario: Scenario) => string[]} */
export function menNames(scenario) {
  const entries = [
    ...listed(scenario, "squads").flatMap((squad) => listed(squad, "figures")),
    ...[scenario, ...listed(scenario, "units")].flatMap((each) => listed(each, "men")),
  ];
  return entries.flatMap((entry) => entry.names ?? entry.name ?? []);
}

/** @param {Scenario} scenario */
export function addSide(scenario) {
  const name = unused(`${NEW_SIDE} ${sideNames(scenario).length + 1}`, sideNames(scenario));
  return partAt(scenario, append(scenario, ["squads"], { name, figures: [] }));
}

/** @type {(scenario: Scenario, squads: boolean, old?: string[]) => void} with no men, and the `old` sides forgotten */
export function recast(scenario, squads, old = []) {
  for (const name of old) referTo(scenario, name);
  for (const key of ["squads", "units", "men"]) delete scenario[key];
  while (squads && sideNames(scenario).length < 2) addSide(scenario);
}

/**
 * Makes all that speaks of a side follow its new name. With none they forget it, and its own objectives go.
 * @type {(scenario: Scenario, old: string | undefined, name?: string) => void}
 */
export function referTo(scenario, old, name) {
  /** @type {(entry: Entry, key: string) => void} */
  function follow(entry, key) {
    if (!entry[key] || !alike(entry[key], old)) return;
    if (name) entry[key] = name;
    else delete entry[key];
  }
  if (!name && scenario.objectives)
    scenario.objectives = listed(scenario, "objectives").filter(({ side }) => !side || !alike(side, old));
  follow(scenario, "first");
  follow(scenario, "wins_at_limit");
  for (const goal of listed(scenario, "objectives")) {
    follow(goal, "side");
    for (const [side, edge] of Object.entries(goal.edges ?? {})) {
      if (!alike(side, old)) continue;
      delete goal.edges[side];
      if (name) goal.edges[name] = edge;
    }
  }
}

/** @type {(scenario: Scenario, entry: Entry, name: string) => void} of a squad, or a man who is his own side */
export function renameSide(scenario, entry, name) {
  referTo(scenario, entry.name, name);
  entry.name = name;
}

/** @type {(scenario: Scenario, number: number) => void} */
export function removeSide(scenario, number) {
  referTo(scenario, scenario.squads[number].name);
  takeOut(scenario, [["squads", number]]);
}

/**
 * A list's first squad joins the side of that number, and each further one an empty side or a new one.
 * In a free-for-all, they all take the field as single men.
 * @param {Scenario} scenario
 * @param {Roster} roster
 * @param {{palette: Palette, side: number, taken: string[]}} where `taken` has the names that the muster gave
 * @returns {string} who had to be renamed, if anyone
 */
export function enlist(scenario, roster, { palette, side, taken }) {
  const names = [...taken, ...menNames(scenario)];
  const squads = roster.squads.filter((squad) => squad.men.length > 0);
  /** @type {string[]} */
  const renamed = [];
  for (const squad of squads) {
    const entries = squad.men.map((man) => {
      const name = unused(man.name, names);
      names.push(name);
      if (name !== man.name) renamed.push(`${man.name} is now ${name}`);
      return { ...man.entry, name };
    });
    if (!inSquads(scenario, palette)) scenario.men = [...listed(scenario, "men"), ...entries];
    else {
      const sides = listed(scenario, "squads");
      const joined = squad === squads[0] ? sides[side] : sides.find((each) => !each.figures?.length);
      const nation = sideNames(palette.blank).find((name) => squad.men[0].name.startsWith(`${name} `));
      join(scenario, joined ?? addSide(scenario), squad.name || (nation ?? ""), entries, palette);
    }
  }
  return renamed.length > 0 ? `No two men may share a name, so ${renamed.join(", ")}.` : "";
}

/** @type {(scenario: Scenario, side: Entry, title: string, entries: Entry[], palette: Palette) => void} */
function join(scenario, side, title, entries, palette) {
  /** @param {Entry} each */
  const vacant = ({ name, figures }) =>
    !figures?.length && (sideNames(palette.blank).includes(name) || name.startsWith(`${NEW_SIDE} `));
  if (title && vacant(side)) {
    const others = listed(scenario, "squads").filter((each) => each !== side);
    const [old, namesake] = [side.name, others.find((each) => vacant(each) && alike(each.name, title))];
    if (namesake) [namesake.name, side.name] = [old, namesake.name];
    else
      renameSide(
        scenario,
        side,
        unused(
          title,
          others.map((each) => each.name),
        ),
      );
  }
  side.figures = [...listed(side, "figures"), ...entries];
}

/** @type {(scenario: Scenario, rank: Piece) => void} each man gets an entry of his own */
export function split(scenario, { place, men = [], form }) {
  const { names, count, gap, at, ...shared } = partAt(scenario, place);
  const singles = men.map(({ name }, number) => ({
    ...shared,
    name,
    ...(at && { at: written(form.points[number], scenario) }),
  }));
  partAt(scenario, place.slice(0, -1)).splice(place.at(-1), 1, ...singles);
}
