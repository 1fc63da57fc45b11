// Which bot plays each side, and with whose men.

import { button, byId, fill, html } from "../dom.js";
import { aboutPlayers, PlayerPicker, swatchOf } from "../seats.js";

/** @import { Form, Wanted } from "./types.js" */

const FEW_SIDES = 4;

/**
 * @param {Form} form
 * @param {Wanted} wanted its `players` are changed as they are picked
 * @param {(side: string, own: boolean) => unknown} changeMen
 */
export function showPlayers(form, wanted, changeMen) {
  /** @param {string} side */
  const botOf = (side) => wanted.players[side] ?? wanted.players.all ?? form.default_bot;
  const pickers = form.sides.map(({ side }) => {
    /** @param {string} kind */
    const changed = (kind) => seat({ ...wanted.players, [side]: kind });
    return new PlayerPicker(side, form.players_offered, botOf(side), changed);
  });
  const presets = [
    [form.default_bot, "The usual bots"],
    ["tactician-quick", "Quick tacticians"],
    ["rush", "Everyone rushes"],
    ["idle", form.in_squads ? "Nobody moves" : "All hang back"],
  ].map(([kind, words]) => button(words, () => seat({ all: kind }), { value: kind }));

  /** @param {Record<string, string>} players */
  function seat(players) {
    wanted.players = players;
    for (const [at, { side }] of form.sides.entries()) pickers[at].value = botOf(side);
    for (const preset of presets)
      preset.ariaPressed = String(pickers.every(({ value }) => value === preset.value));
  }

  /** @param {string} side empty where each man is a side */
  function ownMen(side) {
    const own = Object.hasOwn(wanted.rosters, side);
    const looks = { class: "plain", name: `men ${side}`, title: side && `For ${side}` };
    return [
      button(own ? "Change men…" : "My own men…", () => changeMen(side, true), looks),
      own && button("As written", () => changeMen(side, false), looks),
    ];
  }

  const rows = form.sides.map((each, at) => {
    const about = form.in_squads ? [html("small", {}, each.strength), ...ownMen(each.side)] : [];
    return html(
      "div",
      { class: "bot" },
      swatchOf(each),
      html("span", {}, each.side, about),
      pickers[at].element,
    );
  });
  const box = byId("players");
  const focused = box.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  fill(box, [
    html("div", { class: "presets" }, presets),
    rows.length > FEW_SIDES
      ? html("details", {}, html("summary", {}, `A bot for each of the ${rows.length} sides`), rows)
      : html("div", {}, rows),
    aboutPlayers(form.players_offered, false),
    !form.in_squads && html("div", {}, ownMen("")),
    ...form.warnings.map((text) => html("p", { class: "notice" }, text)),
  ]);
  seat(wanted.players);
  [...box.querySelectorAll("button")].find(({ name }) => name === focused)?.focus();
}
