// The fields that the Simulate and Balance forms share.

import { scenarioPath } from "../api.js";
import { messageOf, sentence } from "../board/notice.js";
import { byId, fill, gathered, html } from "../dom.js";

export const scenario = /** @type {HTMLSelectElement} */ (byId("scenario"));
export const games = /** @type {HTMLInputElement} */ (byId("games"));
const seed = /** @type {HTMLInputElement} */ (byId("seed"));

export const numbers = () => ({ games: games.valueAsNumber, seed: seed.value ? seed.valueAsNumber : null });

/** @param {unknown} [error] left out, the last is cleared */
export function complain(error) {
  byId("trouble").hidden = !error;
  fill(byId("trouble"), !!error && sentence(messageOf(error)));
}

/** @type {(cards: import("../start/scenarios.js").Scenario[], picked: (name: string) => unknown) => void} */
export function offerScenarios(cards, picked) {
  const groups = gathered(cards, (card) => (card.own ? "Your scenarios" : card.game)).map(([label, own]) =>
    html(
      "optgroup",
      { label },
      own.map((card) => html("option", { value: card.name, selected: card === cards[0] }, card.title)),
    ),
  );
  fill(scenario, groups);
  scenario.onchange = () => picked(scenario.value);
  byId("plan").addEventListener("invalid", unfold, true);
}

/** @param {{scenario: string, games: number, seed: number | null}} wanted */
export function showFields(wanted) {
  scenario.value = wanted.scenario;
  games.value = String(wanted.games || "");
  seed.value = String(wanted.seed ?? "");
  complain();
}

/** @type {(name: string, form: {title: string, most_games: number}) => void} */
export function showScenario(name, form) {
  games.max = String(form.most_games);
  fill(byId("welcome-title"), form.title);
  byId("picture").setAttribute("src", `/api/v1${scenarioPath(name)}/picture`);
}

/** @param {Event} event the browser can point only at a field that is in view */
function unfold({ target }) {
  if (target instanceof Element) target.closest("details")?.setAttribute("open", "");
}
