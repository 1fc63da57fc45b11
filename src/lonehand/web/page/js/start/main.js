// The start page.

import { api } from "../api.js";
import { messageOf, sentence } from "../board/notice.js";
import { byId, fill } from "../dom.js";
import { pageOf } from "../links.js";
import { continueCard, savedRow } from "./saves.js";
import { scenarioCard } from "./scenarios.js";

const SHOWN_AT_FIRST = 10;

/** @param {unknown} error */
function complain(error) {
  fill(byId("trouble"), sentence(messageOf(error)));
  byId("trouble").hidden = false;
  byId("trouble").scrollIntoView();
}

/** @param {number} most */
async function showSaves(most) {
  /** @type {import("./saves.js").Saved[]} */
  const games = await api(`/games?most=${Math.max(most, 50)}`);
  const unfinished = games.find((game) => !game.result && !game.trouble);
  fill(byId("continue"), unfinished && continueCard(unfinished));
  fill(byId("saves"), games.slice(0, most).map(savedRow));
  byId("older").hidden = games.length <= most;
}

async function showScenarios() {
  /** @type {import("./scenarios.js").Scenario[]} */
  const scenarios = await api("/scenarios");
  fill(
    byId("scenarios"),
    scenarios.map((scenario) => scenarioCard(scenario, complain)),
  );
}

const file = /** @type {HTMLInputElement} */ (byId("file"));
byId("open").onclick = () => file.click();
file.onchange = () =>
  api("/saves", file.files?.[0] ?? new Blob())
    .then((game) => location.assign(pageOf(game.real_table ? "companion" : "replay", game.id)), complain)
    .finally(() => Object.assign(file, { value: "" }));
byId("older").onclick = () => showSaves(10_000).catch(complain);
addEventListener("pageshow", () => Promise.all([showSaves(SHOWN_AT_FIRST), showScenarios()]).catch(complain));
