// What the Odds and Rules pages both need.

import { api } from "../api.js";
import { byId, fill, html } from "../dom.js";

/**
 * Draws the choice of game, and gives the one that the address names, or else the first.
 * @returns {Promise<{ name: string, title: string }>}
 */
export async function chooseRuleset() {
  /** @type {{ rulesets: { name: string, title: string }[] }} */
  const { rulesets } = await api("/rules");
  const named = new URLSearchParams(location.search).get("ruleset")?.toLowerCase();
  const chosen = rulesets.find(({ name }) => name === named) ?? rulesets[0];
  const links = rulesets.map(({ name, title }) =>
    html("a", { href: `?ruleset=${name}`, "aria-current": name === chosen.name && "true" }, title),
  );
  fill(byId("games"), links);
  for (const link of document.querySelectorAll(".bar a:is([href^='/odds'], [href^='/rules'])")) {
    if (link instanceof HTMLAnchorElement) link.search = `ruleset=${chosen.name}`;
  }
  return chosen;
}

/** @param {string | number | boolean} value an option's name or value */
export function inWords(value) {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value).replaceAll("_", " ");
}

/** @param {() => unknown} look at the house rules again: they may have been changed meanwhile */
export function onReturn(look) {
  addEventListener("focus", look);
  addEventListener("pageshow", (event) => event.persisted && look());
}

/** @param {unknown} [error] left out, the last trouble is cleared */
export function showTrouble(error) {
  byId("trouble").hidden = !error;
  fill(byId("trouble"), error instanceof Error && error.message);
}
