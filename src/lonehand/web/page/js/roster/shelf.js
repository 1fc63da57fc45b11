// The rosters that the player has kept.

import { api } from "../api.js";
import { button, html } from "../dom.js";

/** @import { RosterBox } from "./box.js" */
/** @import { Kept } from "./types.js" */

/** @param {RosterBox} box */
export async function shelf(box) {
  /** @type {Kept[]} */
  const all = await api("/rosters/kept");
  const kept = all.filter(({ ruleset }) => !box.oneGame || (ruleset ?? box.ruleset) === box.ruleset);
  if (kept.length === 0) return [html("p", { class: "faint" }, "None yet. Keep a list on the Rosters page.")];
  return [
    html(
      "ul",
      {},
      kept.map((each) => row(box, each)),
    ),
  ];
}

/**
 * @param {RosterBox} box
 * @param {Kept} kept
 */
function row(box, { name, echo }) {
  async function open() {
    const { ruleset, text } = await api("/rosters/kept/open", { name });
    box.take(text, name);
    if (ruleset && !box.oneGame) box.chooseGame(ruleset);
  }
  async function remove() {
    if (!confirm(`Delete “${name}”?`)) return;
    await api("/rosters/kept/delete", { name });
    await box.show("Kept");
  }
  return html("li", {}, [
    html("div", {}, html("b", {}, name), html("small", {}, echo)),
    button("Open", () => box.attempt(open), { "aria-label": `Open ${name}` }),
    !box.oneGame && button("Delete", () => box.attempt(remove), { "aria-label": `Delete ${name}` }),
  ]);
}
