// The form: what is to be simulated.

import { api, Refusal, scenarioPath } from "../api.js";
import { messageOf, sentence } from "../board/notice.js";
import { byId, fill, gathered, html } from "../dom.js";
import { pickOwnMen } from "../roster/picker.js";
import { showOptions } from "./options.js";
import { showPlayers } from "./players.js";
import { Variants } from "./variants.js";

/** @import { Form, Wanted } from "./types.js" */

const scenario = /** @type {HTMLSelectElement} */ (byId("scenario"));
const games = /** @type {HTMLInputElement} */ (byId("games"));
const seed = /** @type {HTMLInputElement} */ (byId("seed"));

/** @type {(scenario: string) => Wanted} */
export const asWritten = (scenario) => ({
  scenario,
  games: games.valueAsNumber,
  seed: seed.value ? seed.valueAsNumber : null,
  players: {},
  options: {},
  rosters: {},
  variants: [],
});

/** @param {unknown} [error] left out, the last is cleared */
export function complain(error) {
  byId("trouble").hidden = !error;
  fill(byId("trouble"), !!error && sentence(messageOf(error)));
}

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
    const groups = gathered(cards, (card) => (card.own ? "Your scenarios" : card.game)).map(([label, own]) =>
      html(
        "optgroup",
        { label },
        own.map((card) => html("option", { value: card.name }, card.title)),
      ),
    );
    fill(scenario, groups);
    scenario.onchange = () => this.show(asWritten(scenario.value));
    games.oninput = showPrecision;
    byId("plan").addEventListener("invalid", unfold, true);
  }

  /** @param {Wanted} wanted */
  async show(wanted) {
    this.#wanted = wanted;
    scenario.value = wanted.scenario;
    games.value = String(wanted.games || "");
    seed.value = String(wanted.seed ?? "");
    showPrecision();
    complain();
    this.#variants.begin(wanted.variants);
    try {
      const form = await api("/simulations/form", { scenario: wanted.scenario, rosters: wanted.rosters });
      if (wanted !== this.#wanted) return;
      games.max = String(form.most_games);
      fill(byId("welcome-title"), form.title);
      byId("picture").setAttribute("src", `/api/v1${scenarioPath(wanted.scenario)}/picture`);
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
    const { games, seed } = asWritten("");
    try {
      return await api("/simulations", { ...this.#wanted, games, seed, variants: this.#variants.texts });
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

/** @param {Event} event the browser can point only at a field that is in view */
function unfold({ target }) {
  if (target instanceof Element) target.closest("details")?.setAttribute("open", "");
}
