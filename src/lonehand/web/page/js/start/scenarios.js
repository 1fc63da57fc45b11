// The scenarios, each with its picture and the ways to begin it.

import { api, scenarioPath } from "../api.js";
import { sentence } from "../board/notice.js";
import { button, html } from "../dom.js";
import { balanceOf, simulationOf } from "../links.js";
import { swatchOf } from "../seats.js";
import { begin, setUp } from "./setup.js";

/**
 * One that has `trouble` has little else.
 * @typedef {object} Scenario
 * @property {string} name
 * @property {string} title
 * @property {boolean} own
 * @property {string} [trouble]
 * @property {string} description
 * @property {string} ruleset
 * @property {string} game
 * @property {boolean} in_squads
 * @property {object | null} house_rules
 * @property {import("../types.js").Entry[]} players_offered
 * @property {string} default_bot
 * @property {(import("../types.js").Livery & {men: number, points: number | null, strength: string})[]} sides
 */
/** @typedef {{complain: (error: unknown) => void, removed: (words: string) => void}} Page */

/**
 * @param {Scenario} scenario
 * @param {Page} page
 */
export function scenarioCard(scenario, page) {
  const title = html("h3", {}, scenario.title);
  const card = { class: "card scenario", "data-scenario": scenario.name };
  if (scenario.trouble) {
    const trouble = html(
      "div",
      { class: "about" },
      html("p", { class: "trouble" }, sentence(scenario.trouble)),
    );
    return html("article", card, title, trouble, more(scenario, page));
  }
  const men = scenario.sides.reduce((sum, side) => sum + side.men, 0);
  return html("article", card, [
    html("img", {
      src: `/api/v1${scenarioPath(scenario.name)}/picture`,
      alt: `The table of ${scenario.title}`,
    }),
    title,
    html(
      "p",
      { class: "faint" },
      `${scenario.game} · ${men} figures`,
      scenario.house_rules && " · house rules",
    ),
    html("p", { class: "about" }, scenario.description),
    html(
      "div",
      { class: "row" },
      waysToPlay(scenario, page),
      button("Set up…", () => setUp(scenario)),
    ),
    more(scenario, page),
  ]);
}

/**
 * @param {Scenario} scenario
 * @param {Pick<Page, "complain">} page
 */
export function waysToPlay(scenario, page) {
  /** @type {(players: object, ...words: import("../dom.js").Child[]) => HTMLElement} */
  const play = (players, ...words) =>
    button(words, () => begin(scenario, { players }).catch(page.complain), { class: "primary" });
  return scenario.sides.length > 3
    ? [play({}, scenario.in_squads ? "Choose your side" : "Choose your champion")]
    : scenario.sides.map((each) => play({ [each.side]: "human" }, swatchOf(each), `Play ${each.side}`));
}

/**
 * @param {Scenario} scenario
 * @param {Page} page
 */
function more(scenario, page) {
  const remove = () =>
    api(`${scenarioPath(scenario.name)}/removal`, {}).then(
      ({ now }) => page.removed(`“${scenario.title}” is off the list. Its file is now ${now}.`),
      page.complain,
    );
  const editor = `/editor.html?scenario=${encodeURIComponent(scenario.name)}`;
  return html("p", { class: "more" }, [
    html("a", { href: editor }, scenario.own ? "Edit" : "Edit a copy"),
    !scenario.trouble &&
      html("a", { href: `/api/v1${scenarioPath(scenario.name)}/briefing`, target: "_blank" }, "Print"),
    !scenario.trouble && html("a", { href: simulationOf(scenario.name) }, "Simulate"),
    !scenario.trouble && html("a", { href: balanceOf(scenario.name) }, "Balance"),
    scenario.own && button("Remove", remove),
  ]);
}
