// The saved games: the one to continue, and the list of them all.

import { html } from "../dom.js";
import { gamePath, pageOf, reportOf } from "../links.js";

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} saved
 * @property {string} title
 * @property {number} turn
 * @property {string} result
 * @property {string} trouble
 * @property {boolean} real_table
 */

/** @param {Saved} game */
const when = (game) => new Date(game.saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {Saved} game */
const progress = (game) => game.trouble || game.result || (game.turn > 0 ? `Turn ${game.turn}` : "Not begun");

/** @param {Saved} game */
export const howFar = (game) => `${progress(game)} · ${when(game)}`;

/** @param {Saved} game */
const playedAt = (game) => pageOf(game.real_table ? "companion" : "table", game.id);

/** @param {Saved} game */
export function continueCard(game) {
  return html("article", { class: "card continue" }, [
    !game.real_table &&
      html("img", { src: `/api/v1${gamePath(game.id)}/picture`, alt: "The table as you left it" }),
    html("div", {}, [
      html("h2", {}, game.title),
      html("p", { class: "faint" }, howFar(game), game.real_table && " · at a real table"),
      html("a", { class: "button primary", href: playedAt(game) }, "Continue"),
    ]),
  ]);
}

/** @param {Saved} game */
export function savedRow(game) {
  const links = [
    html("a", { href: playedAt(game) }, game.result ? "Open" : "Resume"),
    !game.real_table && html("a", { href: pageOf("replay", game.id) }, "Replay"),
    html("a", { href: reportOf(game.id), target: "_blank" }, "Report"),
  ];
  const title = game.real_table ? `${game.title} (real table)` : game.title;
  const cells = [title, progress(game), when(game), game.trouble ? "" : links];
  return html(
    "tr",
    {},
    cells.map((cell) => html("td", {}, cell)),
  );
}
