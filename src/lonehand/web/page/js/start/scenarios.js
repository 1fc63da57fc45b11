// The scenarios, each with its picture and the ways to begin it.

import { api } from "../api.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { pageOf } from "../links.js";
import { checked, chosenOptions } from "../options.js";
import { dicePicker, playerPicker, swatchOf } from "../seats.js";

/**
 * @typedef {object} Scenario
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {string} ruleset
 * @property {string} game
 * @property {string[]} players
 * @property {string} default_bot
 * @property {(import("../types.js").Livery & {men: number})[]} sides
 */
/** @typedef {(error: unknown) => void} Complain */

/**
 * @param {Scenario} scenario
 * @param {object} choices
 */
async function begin(scenario, choices) {
  const { options } = await checked(scenario.ruleset);
  const wanted = { scenario: scenario.name, options, ...choices };
  location.assign(pageOf("table", (await api("/games", wanted)).id));
}

/**
 * @param {Scenario} scenario
 * @param {Complain} complain
 */
export function scenarioCard(scenario, complain) {
  /** @type {(players: object, ...words: import("../dom.js").Child[]) => HTMLElement} */
  const play = (players, ...words) =>
    html(
      "button",
      { type: "button", class: "primary", onclick: () => begin(scenario, { players }).catch(complain) },
      words,
    );
  const ways =
    scenario.sides.length > 3
      ? [play({}, "Choose your champion")]
      : scenario.sides.map((each) => play({ [each.side]: "human" }, swatchOf(each), `Play ${each.side}`));
  const changed = Object.keys(chosenOptions(scenario.ruleset) ?? {}).length;
  const men = scenario.sides.reduce((sum, side) => sum + side.men, 0);
  return html("article", { class: "card scenario", "data-scenario": scenario.name }, [
    html("img", { src: `/api/v1/scenarios/${scenario.name}/picture`, alt: `The table of ${scenario.title}` }),
    html("h3", {}, scenario.title),
    html("p", { class: "faint" }, `${scenario.game} · ${men} figures`, changed > 0 && " · with your options"),
    html("p", { class: "about" }, scenario.description),
    html(
      "div",
      { class: "row" },
      ways,
      html("button", { type: "button", onclick: () => setUp(scenario) }, "Set up…"),
    ),
  ]);
}

/** @param {Scenario} scenario */
function setUp(scenario) {
  const seats = scenario.sides.map((each, number) => ({
    ...each,
    picker: playerPicker(each.side, scenario.players, number === 0 ? "human" : scenario.default_bot),
  }));
  const dice = dicePicker("auto");
  const seed = html("input", { type: "number", min: 0, step: 1, placeholder: "any" });
  const trouble = html("p", { class: "trouble", role: "alert", hidden: true });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const players = Object.fromEntries(seats.map(({ side, picker }) => [side, picker.value]));
    begin(scenario, { players, dice: dice.value, seed: seed.value ? seed.valueAsNumber : null }).catch(
      (error) => Object.assign(trouble, { hidden: false, textContent: error.message }),
    );
  }
  const rows = seats.map((each) => {
    const men = html("small", { class: "faint" }, each.men > 1 && `${each.men} figures`);
    return html("label", {}, swatchOf(each), html("span", {}, each.side, " ", men), each.picker);
  });
  const form = html("form", { onsubmit: submit }, [
    html("div", { class: "seats" }, [
      ...rows,
      html("label", {}, html("span", {}, "Dice"), dice),
      html(
        "label",
        {},
        html("span", {}, "Seed ", html("small", { class: "faint" }, "the same seed, the same dice")),
        seed,
      ),
    ]),
    trouble,
    html("div", { class: "row" }, [
      html("button", { type: "submit", class: "primary" }, "Begin"),
      html("a", { href: `/rules.html?ruleset=${scenario.ruleset}` }, "Rules and options"),
    ]),
  ]);
  openDialog(scenario.title, form);
}
