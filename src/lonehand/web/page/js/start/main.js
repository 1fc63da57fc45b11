// The start page.

import { api } from "../api.js";
import { messageOf, sentence } from "../board/notice.js";
import { byId, fill } from "../dom.js";
import { pageOf } from "../links.js";
import { upload, whenChosen } from "../uploads.js";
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
  /** @param {boolean} own */
  const cards = (own) =>
    scenarios
      .filter((each) => each.own === own)
      .map((each) => scenarioCard(each, { complain, removed: changed }));
  fill(byId("own"), cards(true));
  fill(byId("scenarios"), cards(false));
  byId("yours").hidden = !scenarios.some((each) => each.own);
}

/** @param {string} words what has happened to the player's scenarios */
async function changed(words) {
  await showScenarios().catch(complain);
  fill(byId("news"), words);
  byId("trouble").hidden = true;
  byId("news").scrollIntoView({ block: "center" });
}

/** @param {File} file */
async function bringScenario(file) {
  const { scenario } = await api("/scenarios/read", await upload(file));
  await api("/scenarios", { scenario: { title: file.name.replace(/\.toml$/i, ""), ...scenario } });
  await changed(`“${file.name}” is now among your scenarios.`);
}

/** @param {File} file */
async function bringSave(file) {
  const game = await api("/saves", file);
  location.assign(pageOf(game.real_table ? "companion" : "replay", game.id));
}

/**
 * @param {string} opener a button's id
 * @param {string} chooser that of its hidden input
 * @param {(file: File) => Promise<void>} bring
 */
function offerToOpen(opener, chooser, bring) {
  const input = /** @type {HTMLInputElement} */ (byId(chooser));
  byId(opener).onclick = () => input.click();
  whenChosen(input, (file) => bring(file).catch(complain));
}

offerToOpen("open", "file", bringSave);
offerToOpen("bring", "scenario-file", bringScenario);
byId("older").onclick = () => showSaves(10_000).catch(complain);
addEventListener("pageshow", () => Promise.all([showSaves(SHOWN_AT_FIRST), showScenarios()]).catch(complain));
