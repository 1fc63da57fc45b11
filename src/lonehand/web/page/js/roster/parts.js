// What the roster box is built from.

import { sentence } from "../board/notice.js";
import { button, html } from "../dom.js";

/** @import { Roster } from "./types.js" */

/**
 * @param {string} words
 * @param {HTMLElement} control
 */
export const captioned = (words, control) =>
  html("label", { class: "captioned" }, html("span", {}, words), control);

/** @param {string} words */
export const warning = (words) => html("p", { class: "warning" }, sentence(words));

/** @param {Roster} roster */
export const questionsOf = (roster) => roster.lines.filter((line) => line.kind === "question");

/** @param {Roster} roster */
export const menOf = (roster) => roster.squads.flatMap((squad) => squad.men);

const showQuestion = () =>
  document.querySelector('.roster-echo [data-kind="question"]')?.scrollIntoView({ block: "center" });

/**
 * Heads and points, and whatever stands in the way of play.
 * @param {Roster | null} roster
 */
export function tallyOf(roster) {
  if (!roster) return [];
  const open = questionsOf(roster).length;
  return [
    ...roster.squads.map((squad) => html("b", {}, squad.name && `${squad.name}: `, squad.echo)),
    open > 0 && button(`${open} ${open === 1 ? "line" : "lines"} to settle`, showQuestion, { class: "open" }),
  ];
}
