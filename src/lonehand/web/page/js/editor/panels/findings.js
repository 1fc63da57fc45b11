// What the check has found.

import { sentence } from "../../board/notice.js";
import { button, html } from "../../dom.js";
import { within } from "../draft/draft.js";

/** @import { TableMap } from "../map/map.js" */
/** @import { Finding } from "../types.js" */

/** @type {Record<string, string>} The tab on which each of a scenario's keys is set. */
const TABS = {
  table: "Table",
  squads: "Men",
  first: "Men",
  units: "Men",
  men: "Men",
  objectives: "Mission",
  turn_limit: "Mission",
  wins_at_limit: "Mission",
  options: "Options",
};
const LEVELS = { error: "Stops play", warning: "Warning", note: "Note" };

/** @type {(map: TableMap, finding: Finding) => void} */
export function showFinding({ editor, camera }, { place, at }) {
  const piece =
    editor.pieces.find((each) => within(place, each.place)) ??
    editor.pieces.find((each) => at && place.length > 1 && within(each.place, place));
  editor.view.tab = TABS[place[0]] ?? editor.view.tab;
  editor.take(null);
  editor.select(piece ? [piece.place] : []);
  if (at) camera.reveal(at);
}

/** @param {TableMap} map */
export function findingsPanel(map) {
  const { survey, surveyed } = map.editor;
  const rows = survey.findings.map((finding, number) => {
    const { level, text, place, at } = finding;
    const words = [html("b", { title: LEVELS[level] }, number + 1), sentence(text)];
    const more = { class: level, name: `finding ${number}`, "data-about": `${place} ${at}` };
    return html(
      "li",
      {},
      button(words, () => showFinding(map, finding), more),
    );
  });
  const verdict = survey.playable ? "Ready to play" : surveyed ? "Not ready to play" : "Checking…";
  return [
    html("h2", { class: survey.playable && "ready" }, verdict),
    html("ol", { class: "findings" }, rows),
  ];
}
