// The first screen: go on with a game, or choose a new one.

import { byId, fill, html } from "../dom.js";
import { pageOf } from "../links.js";
import { howFar } from "../start/saves.js";
import { insist } from "./line.js";
import { labelled } from "./parts.js";

/** @import { Saved } from "../start/saves.js" */
/** @import { Scenario } from "../start/scenarios.js" */

const MOST_TO_CONTINUE = 3;

export async function showFront() {
  /** @type {[Saved[], {rulesets: {name: string, title: string}[]}, Scenario[]]} */
  const [saves, { rulesets }, scenarios] = await Promise.all([
    insist("/games"),
    insist("/rules"),
    insist("/scenarios"),
  ]);
  const unfinished = saves.filter((game) => game.real_table && !game.result && !game.trouble);
  fill(
    byId("screen"),
    html("p", {}, "You move the figures. Lonehand runs the enemy and keeps the books."),
    html(
      "p",
      { class: "note" },
      "The computer must stay on, with Lonehand running. Every tap is saved there.",
    ),
    unfinished.length > 0 && html("h2", {}, "Continue"),
    unfinished.slice(0, MOST_TO_CONTINUE).map(continuing),
    rulesets.flatMap(({ name, title }) => [
      html("h2", {}, title),
      html("div", { class: "games" }, [
        beginning(name, labelled("Your own figures", "on any table")),
        ...scenarios.filter((each) => each.ruleset === name && !each.trouble).map(scenarioKey),
      ]),
    ]),
  );
}

/**
 * @param {Saved} game
 * @param {number} number
 */
function continuing(game, number) {
  const attributes = {
    class: `button tap ${number === 0 ? "primary" : ""}`,
    href: pageOf("companion", game.id),
  };
  return html("a", attributes, labelled(game.title, howFar(game)));
}

/**
 * @param {string} game
 * @param {import("../dom.js").Child[]} words
 */
const beginning = (game, words) =>
  html("a", { class: "button tap", href: `?new=${encodeURIComponent(game)}` }, words);

/** @param {Scenario} scenario */
function scenarioKey(scenario) {
  const men = scenario.sides.reduce((sum, side) => sum + side.men, 0);
  return beginning(scenario.name, labelled(scenario.title, `${scenario.own ? "yours, " : ""}${men} figures`));
}
