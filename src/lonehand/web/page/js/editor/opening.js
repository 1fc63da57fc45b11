// Finding the draft that the page's address asks for.

import { api, scenarioPath } from "../api.js";
import { Draft } from "./draft/draft.js";
import { enlist, inSquads, recast } from "./draft/forces.js";
import { keepSafe, keptDrafts, recall } from "./draft/kept.js";

/** @import { Kept } from "./draft/kept.js" */
/** @import { Palette, Scenario } from "./types.js" */
/** @typedef {{draft: Draft, palette: Palette, notice: string}} Opened */

const ROSTER = "editor.roster";

/** @type {(ruleset: string) => Promise<Palette>} */
const paletteOf = (ruleset) => api(`/editor/${encodeURIComponent(ruleset)}`);

/** @type {(work: Partial<Kept> & {scenario: Scenario}) => Promise<Opened>} for what has no file as it stands */
export async function unsaved({ scenario, photo = "", file = null, id }) {
  const palette = await paletteOf(scenario.ruleset);
  scenario.table ??= palette.blank.table;
  const draft = Object.assign(new Draft({ scenario, photo }, file), { safe: null });
  keepSafe(draft, id);
  return { draft, palette, notice: "" };
}

/** @type {(name: string) => Promise<Opened>} work on it that was never saved is laid over it, as one step */
async function named(name) {
  const { own, stamp, scenario, name: proper } = await api(`${scenarioPath(name)}/draft`);
  const palette = await paletteOf(scenario.ruleset);
  const { photo } = await api(`${scenarioPath(name)}/photo`);
  scenario.table ??= palette.blank.table;
  if (!own) scenario.title = `${scenario.title} (copy)`;
  const kept = keptDrafts().find(({ file }) => own && file?.name === proper);
  const sheet = { scenario, photo: photo && `data:image/jpeg;base64,${photo}` };
  const draft = new Draft(sheet, own ? (kept?.file ?? { name: proper, stamp }) : null);
  if (kept) draft.become({ scenario: kept.scenario, photo: kept.photo });
  keepSafe(draft, kept?.id);
  return {
    draft,
    palette,
    notice: kept ? "Your unsaved changes are back. Undo gives the file as it was saved." : "",
  };
}

/** @type {(ruleset: string, withRoster: boolean) => Promise<Opened>} */
async function blank(ruleset, withRoster) {
  const palette = await paletteOf(ruleset);
  const draft = new Draft({ scenario: palette.blank, photo: "" }, null);
  const roster = withRoster && JSON.parse(localStorage.getItem(ROSTER) ?? "null");
  if (roster?.ruleset === palette.blank.ruleset)
    draft.change((scenario) => {
      if (roster.squads.length > 1 && !inSquads(scenario, palette)) recast(scenario, true);
      enlist(scenario, roster, { palette, side: 0, taken: [] });
    });
  keepSafe(draft);
  return { draft, palette, notice: "" };
}

/** @type {(run: string) => Promise<Opened>} a new scenario, so that the one that was balanced stays as it is */
async function proposed(run) {
  const { name, scenario, words } = await api(`/balances/${encodeURIComponent(run)}/draft`);
  const { photo } = await api(`${scenarioPath(name)}/photo`).catch(() => ({ photo: "" }));
  scenario.title = `${scenario.title ?? name} (balanced)`;
  const opened = await unsaved({ scenario, photo: photo && `data:image/jpeg;base64,${photo}` });
  return { ...opened, notice: `A copy, not yet saved, with this change made. ${words}.` };
}

/** @returns {Promise<Opened | null>} */
export async function asked() {
  const query = new URLSearchParams(location.search);
  const [id, name, ruleset, run] = ["draft", "scenario", "ruleset", "balance"].map((key) => query.get(key));
  const kept = id && recall(id);
  if (kept) return unsaved(kept);
  if (run) return proposed(run);
  if (name) return named(name);
  return ruleset ? blank(ruleset, query.has("roster")) : null;
}
