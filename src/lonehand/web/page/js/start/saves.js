// The saved games: the one to continue, and the list of them all.

import { html } from "../dom.js";
import { gamePath, pageOf, reportOf } from "../links.js";

/** @typedef {{id: string, saved: string, title: string, turn: number, result: string, trouble: string}} Saved */

/** @param {Saved} game */
const when = (game) => new Date(game.saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {Saved} game */
const progress = (game) => game.trouble || game.result || (game.turn > 0 ? `Turn ${game.turn}` : "Not begun");

/** @param {Saved} game */
export function continueCard(game) {
  return html("article", { class: "card continue" }, [
    html("img", { src: `/api/v1${gamePath(game.id)}/picture`, alt: "The table as you left it" }),
    html("div", {}, [
      html("h2", {}, game.title),
      html("p", { class: "faint" }, `${progress(game)} · ${when(game)}`),
      html("a", { class: "button primary", href: pageOf("table", game.id) }, "Continue"),
    ]),
  ]);
}

/** @param {Saved} game */
export function savedRow(game) {
  const links = [
    html("a", { href: pageOf("table", game.id) }, game.result ? "Open" : "Resume"),
    html("a", { href: pageOf("replay", game.id) }, "Replay"),
    html("a", { href: reportOf(game.id), target: "_blank" }, "Report"),
  ];
  const cells = [game.title, progress(game), when(game), game.trouble ? "" : links];
  return html(
    "tr",
    {},
    cells.map((cell) => html("td", {}, cell)),
  );
}
