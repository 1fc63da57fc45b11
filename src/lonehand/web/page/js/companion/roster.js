// The books, man by man: correcting them, and adding a man.

import { button, fill, gathered, html } from "../dom.js";
import { AS_TYPED, formOf, numbered, profileFields } from "./entrant.js";
import { grids } from "./grids.js";
import { insist } from "./line.js";
import { closeSheet, complain, field, openSheet } from "./parts.js";

/** @import { Game } from "./game.js" */
/** @import { Man } from "./types.js" */

/**
 * The game catches up first, so that a correction is made against the books that are shown.
 * @param {Game} game
 * @returns {Promise<Man[]>}
 */
export async function menOf(game) {
  const { state, men } = await insist(`${game.path}/roster`);
  if (state !== game.view.state) await game.refresh();
  return men;
}

/** @param {Game} game */
export async function showRoster(game) {
  const list = html("div", { class: "roster" });
  const draw = async () => fill(list, sides(game, await menOf(game)));
  const redraw = () => draw().catch(complain);
  await draw();
  const adding = button(html("b", {}, "Add a man"), () => addMan(game).catch(complain), { class: "tap" });
  const hint = html("p", { class: "faint" }, "Tap a man to correct him.");
  const sheet = openSheet("Roster", game.view.card && hint, list, game.view.card && adding);
  game.addEventListener("change", redraw);
  sheet.addEventListener("close", () => game.removeEventListener("change", redraw));
}

/**
 * @param {Game} game
 * @param {Man[]} men
 */
function sides(game, men) {
  /** @param {Man} man */
  const sideOf = (man) =>
    game.view.choices.in_squads
      ? `${man.side}${man.own ? " (yours)" : ""}`
      : man.own
        ? "Yours"
        : "The others";
  /** @param {Man} man */
  const row = (man) =>
    button([html("b", {}, man.name), ...stateOf(man)], () => showMan(game, man), {
      class: man.in_play ? "man" : "man out",
      disabled: man.corrections.length === 0,
    });
  men.sort(
    (one, other) => Number(other.own) - Number(one.own) || Number(other.in_play) - Number(one.in_play),
  );
  return gathered(men, sideOf).flatMap(([side, squad]) => {
    const left = ` ${squad.filter((man) => man.in_play).length} of ${squad.length}`;
    return [html("h3", {}, side, html("small", { class: "faint" }, left)), ...squad.map(row)];
  });
}

/** @param {Man} man */
function stateOf({ status, profile, waiting }) {
  return [
    html("span", { class: "status" }, status),
    html("small", {}, profile),
    ...waiting.map((words) => html("small", { class: "note" }, `${words}: once the order in hand is done.`)),
  ];
}

/**
 * @param {Game} game
 * @param {Man} man
 */
function showMan(game, man) {
  /** @param {Man["corrections"][number]} correction */
  const key = ({ name, label }) =>
    button(html("b", {}, label), () => game.act({ do: "correct", figure: man.id, condition: name }), {
      class: "tap",
    });
  const keys = grids(man.corrections, key);
  const sheet = openSheet(man.name, html("p", { class: "man" }, stateOf(man)), keys);
  game.addEventListener("change", () => closeSheet(sheet), { once: true });
}

/** @param {Game} game */
export async function addMan(game) {
  const taken = (await menOf(game)).map((man) => man.name);
  const { choices, sides } = game.view;
  const { fields, profile } = profileFields(choices.picks);
  const [number] = numbered(taken, 1);
  const label = html("input", { ...AS_TYPED, placeholder: number });
  const whose = choices.in_squads ? sides : ["The app's", "Mine"];
  const side = html(
    "select",
    {},
    whose.map((each) => html("option", { value: each }, each)),
  );
  async function join() {
    const man = { label: label.value.trim() || number, profile: profile.value };
    const joining = choices.in_squads
      ? { man: { ...man, side: side.value } }
      : { man, own: side.selectedIndex === 1 };
    if (await game.act({ do: "join", ...joining })) closeSheet(sheet);
  }
  const who = html("div", { class: "fields" }, field("Label", label), field("Whose", side));
  const sheet = openSheet("Add a man", formOf([who, ...fields], "Add him", join));
}
