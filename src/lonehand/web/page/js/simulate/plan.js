// The form: what is to be simulated.

import { api, Refusal } from "../api.js";
import { byId, fill } from "../dom.js";
import { balanceOf } from "../links.js";
import { pickOwnMen } from "../roster/picker.js";
import { complain, games, numbers, offerScenarios, showFields, showScenario } from "./fields.js";
import { showOptions } from "./options.js";
import { showPlayers } from "./players.js";
import { Variants } from "./variants.js";

/** @import { Form, Wanted } from "./types.js" */

/** @type {(scenario: string) => Wanted} */
export const asWritten = (scenario) => ({
  scenario,
  ...numbers(),
  players: {},
  options: {},
  rosters: {},
  variants: [],
});

/** The 95% interval of an even share, which is the widest. */
function showPrecision() {
  const points = 98 / Math.sqrt(games.valueAsNumber + 3.84);
  fill(byId("precision"), games.validity.valid && `· ±${points.toFixed(points < 2 ? 1 : 0)} points`);
}

export class Plan {
  #wanted = asWritten("");
  #variants = new Variants(async (variants) => {
    const { scenario, players, options, rosters } = this.#wanted;
    return (await api("/simulations/check", { scenario, players, options, rosters, variants })).problems;
  });

  /** @param {import("../start/scenarios.js").Scenario[]} cards */
  constructor(cards) {
    offerScenarios(cards, (name) => this.show(asWritten(name)));
    games.oninput = showPrecision;
  }

  /** @param {Wanted} wanted */
  async show(wanted) {
    this.#wanted = wanted;
    showFields(wanted);
    showPrecision();
    byId("to-balance").setAttribute("href", balanceOf(wanted.scenario));
    this.#variants.begin(wanted.variants);
    try {
      const form = await api("/simulations/form", { scenario: wanted.scenario, rosters: wanted.rosters });
      if (wanted !== this.#wanted) return;
      showScenario(wanted.scenario, form);
      this.#variants.most = form.most_variants;
      this.#showForces(form);
      showOptions(form, wanted, this.#variants.checkQuietly);
    } catch (error) {
      if (wanted !== this.#wanted) return;
      for (const part of ["players", "option-list"]) fill(byId(part));
      this.#variants.suggest([]);
      complain(error);
    }
  }

  /** @returns {Promise<import("./types.js").Opening | null>} null if a variant is wrong, and it then has the focus */
  async run() {
    try {
      return await api("/simulations", { ...this.#wanted, ...numbers(), variants: this.#variants.texts });
    } catch (error) {
      const ofAVariant = error instanceof Refusal && error.parts.place?.[0] === "variants";
      const wrong = ofAVariant && (await this.#variants.check());
      if (!wrong) throw error;
      wrong.focus();
      return null;
    }
  }

  /** @param {Form} form */
  #showForces(form) {
    const wanted = this.#wanted;
    const { scenario, rosters } = wanted;
    showPlayers(form, wanted, (side, own) => this.#changeMen(form, side, own).catch(complain));
    this.#variants.suggest([]);
    api("/simulations/suggestions", { scenario, rosters }).then(({ suggestions }) => {
      if (wanted === this.#wanted && rosters === wanted.rosters) this.#variants.suggest(suggestions);
    }, complain);
  }

  /** @type {(form: Form, side: string, own: boolean) => Promise<void>} */
  async #changeMen(before, side, own) {
    const wanted = this.#wanted;
    const { [side]: text, ...rosters } = wanted.rosters;
    if (own) {
      const roster = await pickOwnMen(before, side, text);
      if (!roster) return;
      rosters[side] = roster.text;
    }
    /** @type {Form} */
    const form = await api("/simulations/form", { scenario: wanted.scenario, rosters });
    if (wanted !== this.#wanted) return;
    const sides = ["all", ...form.sides.map((each) => each.side)];
    wanted.rosters = rosters;
    wanted.players = Object.fromEntries(Object.entries(wanted.players).filter(([of]) => sides.includes(of)));
    complain();
    this.#showForces(form);
    this.#variants.checkQuietly();
  }
}
