// Beginning a scenario: who plays each side, with which men and which dice.

import { api, scenarioPath } from "../api.js";
import { messageOf, sentence } from "../board/notice.js";
import { openDialog } from "../dialog.js";
import { button, fill, html } from "../dom.js";
import { pageOf } from "../links.js";
import { pickOwnMen } from "../roster/picker.js";
import { aboutPlayers, dicePicker, PlayerPicker, swatchOf } from "../seats.js";

/** @import { Scenario } from "./scenarios.js" */

/**
 * @param {{name: string}} scenario
 * @param {object} choices
 */
export async function begin(scenario, choices) {
  location.assign(pageOf("table", (await api("/games", { scenario: scenario.name, ...choices })).id));
}

/** @param {Scenario} scenario */
export function setUp(scenario) {
  /** @type {Record<string, string>} the player's own rosters, by the side that each takes over */
  let rosters = {};
  /** @type {Map<string, PlayerPicker>} */
  const pickers = new Map();
  let sides = scenario.sides;
  const seats = html("div");
  const warnings = html("div", { role: "status" });
  const dice = dicePicker("auto");
  const seed = html("input", { type: "number", min: 0, step: 1, placeholder: "any" });
  const trouble = html("p", { class: "trouble", role: "alert", hidden: true });
  /** @param {unknown} error */
  const complain = (error) =>
    Object.assign(trouble, { hidden: false, textContent: sentence(messageOf(error)) });

  /** @param {string} side empty where each man is a side */
  async function bringOwnMen(side) {
    const roster = await pickOwnMen({ ...scenario, sides }, side, rosters[side]);
    if (!roster) return;
    const wanted = { ...rosters, [side]: roster.text };
    const card = await api(`${scenarioPath(scenario.name)}/card`, { rosters: wanted });
    [rosters, sides, trouble.hidden] = [wanted, card.sides, true];
    fill(
      warnings,
      card.warnings.map((/** @type {string} */ text) => html("p", { class: "faint" }, text)),
    );
    showSeats();
  }

  /** @param {string} side */
  const ownMen = (side) =>
    button(side in rosters ? "Change men…" : "My own men…", () => bringOwnMen(side).catch(complain));

  function showSeats() {
    const rows = sides.map((each, number) => {
      const usual = number === 0 ? "human" : scenario.default_bot;
      const picker = pickers.get(each.side) ?? new PlayerPicker(each.side, scenario.players_offered, usual);
      pickers.set(each.side, picker);
      const strength = html("small", { class: "faint" }, scenario.in_squads && each.strength);
      const name = html("span", {}, each.side, " ", strength);
      const seat = html("div", { class: "side" }, swatchOf(each), name, picker.element);
      return html("div", { class: "seat" }, seat, scenario.in_squads && ownMen(each.side));
    });
    fill(seats, !scenario.in_squads && html("div", { class: "row" }, ownMen("")), rows);
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const players = Object.fromEntries(sides.map(({ side }) => [side, pickers.get(side)?.value]));
    const choices = { players, rosters, dice: dice.value, seed: seed.value ? seed.valueAsNumber : null };
    begin(scenario, choices).catch(complain);
  }

  showSeats();
  const sameSeed = html("small", { class: "faint" }, "the same seed, the same dice");
  const form = html("form", { onsubmit: submit }, [
    html("div", { class: "seats" }, [
      seats,
      html("label", {}, html("span", {}, "Dice"), dice),
      html("label", {}, html("span", {}, "Seed ", sameSeed), seed),
    ]),
    warnings,
    trouble,
    html("div", { class: "row" }, [
      html("button", { type: "submit", class: "primary" }, "Begin"),
      html("a", { href: `/rules.html?ruleset=${scenario.ruleset}` }, "Rules and house rules"),
    ]),
    aboutPlayers(scenario.players_offered, true),
  ]);
  openDialog(scenario.title, form);
}
