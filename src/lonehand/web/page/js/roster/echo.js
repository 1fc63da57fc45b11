// What the server made of each line of a roster.

import { sentence } from "../board/notice.js";
import { button, html } from "../dom.js";
import { menOf, warning } from "./parts.js";

/** @import { Line, Roster } from "./types.js" */
/** @typedef {{rewrite: (line: Line, text: string) => void, pointAt: (line: Line) => void}} Hands */

const MOST_LINES = 1000;
/** @type {Record<string, string>} */
const EXAMPLES = {
  chainmail: "Sir Hugh: knight, lance, plate, shield, leader\n3 light foot: spear, leather\n2 longbowmen",
  shako: "French picket\nLine officer\n6 line infantry\n2 Tirailleurs: Q4 C2, musket, Light, 33 points each",
};

/** @param {string} ruleset */
export const invitation = (ruleset) => [
  html(
    "p",
    { class: "faint" },
    "What each line is taken to mean will be shown here. A list may be as plain as this:",
  ),
  html("pre", {}, EXAMPLES[ruleset]),
];

/**
 * @param {Roster} roster
 * @param {Hands} hands
 */
export function echoOf(roster, hands) {
  const game = roster.other
    ? html("p", { class: "trouble" }, `This looks like a list for ${roster.other.game}, not ${roster.game}.`)
    : html("p", { class: "faint" }, `Read as a list for ${roster.game}.`);
  if (roster.other && menOf(roster).length === 0) return [game];
  const asked = roster.lines.filter((line, at) => at >= MOST_LINES && line.kind === "question");
  const shown = [...roster.lines.slice(0, MOST_LINES), ...asked.slice(0, MOST_LINES)];
  const unshown = roster.lines.length - shown.length;
  return [
    game,
    ...roster.warnings.map(warning),
    html(
      "ol",
      {},
      shown.map((line) => lineOf(line, hands)),
    ),
    unshown > 0 && html("p", { class: "faint" }, `${unshown} more lines were read, and are not shown.`),
  ];
}

/**
 * @param {Line} line
 * @param {Hands} hands
 */
function lineOf(line, { rewrite, pointAt }) {
  const isQuestion = line.kind === "question";
  const fixes = line.fixes.filter((fix) => fix.text.trim());
  return html("li", { value: line.number, "data-kind": line.kind }, [
    html("q", {}, line.text.replaceAll("\t", " | ")),
    html("span", {}, sentence(line.echo)),
    (isQuestion || fixes.length > 0) &&
      html("div", { class: "row" }, [
        ...fixes.map((fix) => button(fix.label, () => rewrite(line, fix.text), { title: fix.text })),
        isQuestion && button("Retype it", () => pointAt(line)),
        isQuestion && button("Leave this line out", () => rewrite(line, "")),
      ]),
  ]);
}
