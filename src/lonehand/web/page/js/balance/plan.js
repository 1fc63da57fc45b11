// The form: what is to be balanced, and by which bots.

import { api } from "../api.js";
import { byId, fill, html } from "../dom.js";
import { simulationOf } from "../links.js";
import { complain, numbers, offerScenarios, showFields, showScenario } from "../simulate/fields.js";
import { showOptions } from "../simulate/options.js";

/** @import { Bot, Form, Wanted } from "./types.js" */

/** @type {(scenario: string) => Wanted} */
export const asUsual = (scenario) => ({ scenario, ...numbers(), bots: null, options: {} });

/** @type {(bots: Bot[], wanted: Wanted) => void} */
function showBots(bots, wanted) {
  const ticked = new Set(wanted.bots ?? bots.filter((bot) => bot.usual).map((bot) => bot.kind));
  const slow = html(
    "p",
    { class: "slow", role: "status" },
    "A tactician that searches takes seconds over each game, so this may take hours. The run will say how long.",
  );
  function heed() {
    const chosen = bots.filter((bot) => ticked.has(bot.kind));
    wanted.bots = chosen.map((bot) => bot.kind);
    slow.hidden = !chosen.some((bot) => bot.slow);
  }
  /** @param {Bot} bot */
  function box({ kind, about }) {
    const input = html("input", { type: "checkbox", checked: ticked.has(kind) });
    input.onchange = () => {
      ticked[input.checked ? "add" : "delete"](kind);
      heed();
    };
    return html("label", { class: "tick" }, input, html("span", {}, kind, html("small", {}, about)));
  }
  const others = bots.filter((bot) => !bot.usual);
  const open = others.some((bot) => ticked.has(bot.kind));
  const more = html("details", { open }, html("summary", {}, "Other bots"), others.map(box));
  fill(byId("bots"), bots.filter((bot) => bot.usual).map(box), more, slow);
  heed();
}

export class Plan {
  #wanted = asUsual("");

  /** @param {import("../start/scenarios.js").Scenario[]} cards */
  constructor(cards) {
    offerScenarios(cards, (name) => this.show(asUsual(name)));
  }

  /** @param {Wanted} wanted */
  async show(wanted) {
    this.#wanted = wanted;
    showFields(wanted);
    byId("to-simulate").setAttribute("href", simulationOf(wanted.scenario));
    for (const part of ["bots", "option-list"]) fill(byId(part));
    try {
      /** @type {Form} */
      const form = await api("/balances/form", { scenario: wanted.scenario });
      if (wanted !== this.#wanted) return;
      showScenario(wanted.scenario, form);
      showBots(form.bots, wanted);
      showOptions(form, wanted, complain);
    } catch (error) {
      if (wanted === this.#wanted) complain(error);
    }
  }

  /** @returns {Promise<import("./types.js").Opening>} */
  async run() {
    if (this.#wanted.bots?.length === 0) throw new Error("Tick at least one bot.");
    return api("/balances", { ...this.#wanted, ...numbers() });
  }
}
