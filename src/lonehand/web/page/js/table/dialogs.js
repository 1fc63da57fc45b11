// The boxes that the bar opens. The bots wait while one is open.

import { openDialog } from "../dialog.js";
import { drawing, html, sheet } from "../dom.js";
import { reportOf } from "../links.js";
import { aboutPlayers, dicePicker, PlayerPicker, swatchOf } from "../seats.js";
import { KEYS } from "./keyboard.js";

/** @import { Table } from "../types.js" */
/** @import { Flow } from "./flow.js" */

/**
 * @param {Flow} flow
 * @param {HTMLDialogElement} dialog
 */
function holding(flow, dialog) {
  flow.holds.add(dialog);
  dialog.addEventListener("close", () => {
    flow.holds.delete(dialog);
    flow.settle();
  });
}

/**
 * @param {Flow} flow
 * @param {Table} table
 */
export function openPlayers(flow, table) {
  const { view } = flow;
  const seats = view.sides.flatMap(({ name, player, in_play }, number) => {
    /** @param {string} kind */
    const seat = (kind) => flow.act({ do: "seat", side: name, player: kind });
    const picker = new PlayerPicker(name, table.players_offered, player, seat).element;
    picker.disabled = !in_play || view.over;
    const livery = table.liveries[number];
    return html("div", { class: "side" }, livery && swatchOf(livery), html("span", {}, name), picker);
  });
  const dice = dicePicker(view.dice);
  dice.disabled = view.over;
  dice.onchange = () => flow.act({ do: "dice", dice: dice.value });
  const rolling = html("label", {}, html("span", {}, "Dice"), dice);
  const lists = html("div", { class: "seats" }, rolling, seats);
  holding(flow, openDialog("Who plays, and who rolls", lists, aboutPlayers(table.players_offered, true)));
}

/**
 * @param {Flow} flow
 * @param {Table} table
 */
export function openKey(flow, table) {
  const signs = table.key.map(([label, sign]) => html("li", {}, drawing(sign).firstElementChild, label));
  const body = [html("ul", { class: "key" }, signs), html("h3", {}, "Mouse, touch and keys"), sheet(KEYS)];
  holding(flow, openDialog("Key to the table", body));
}

/** @param {Flow} flow */
export function openReport(flow) {
  const report = reportOf(flow.view.id);
  const links = html("div", { class: "row" }, [
    html("a", { class: "button primary", href: report, target: "_blank" }, "Read, edit and print"),
    html("a", { class: "button", href: `${report}?download=true` }, "Save as HTML"),
    html("a", { class: "button", href: `${report}?form=markdown` }, "Save as Markdown with pictures"),
  ]);
  const about = html("p", {}, "A map for each turn, the story, the casualties and the luck of the dice.");
  holding(flow, openDialog("Battle report", about, links));
}
