// The Rules page.

import { api } from "../api.js";
import { byId, fill, html } from "../dom.js";
import { gamePath, namedGame, pageOf } from "../links.js";
import { startFinder } from "./finder.js";
import { chapters, credits, tables } from "./sections.js";
import { chooseRuleset, showTrouble } from "./shared.js";
import { switches } from "./switches.js";

/**
 * The game that the player came from, if it can be had and is played by these rules.
 * @param {string} ruleset
 * @returns {Promise<import("./types.js").Game | null>}
 */
async function gameInHand(ruleset) {
  const id = namedGame();
  if (!id) return null;
  const game = await api(gamePath(id)).catch(() => null);
  return game?.ruleset === ruleset ? game : null;
}

/** @param {import("./types.js").Game} game */
function showGame({ id, title }) {
  const banner = byId("game");
  fill(
    banner,
    html("a", { href: pageOf("table", id) }, "Back to the game"),
    html("b", {}, title),
    " keeps its ",
    html("a", { href: "#options" }, "options"),
    ". Switches apply to new games.",
  );
  banner.hidden = false;
  const measure = () => document.documentElement.style.setProperty("--banner", `${banner.offsetHeight}px`);
  measure();
  new ResizeObserver(measure).observe(banner);
}

async function start() {
  const ruleset = await chooseRuleset();
  const [book, game] = await Promise.all([api(`/rules/${ruleset.name}`), gameInHand(ruleset.name)]);
  document.title = `${ruleset.title}: rules · Lonehand`;
  fill(byId("sections"), credits(book), await switches(book, game), chapters(book), tables(book));
  const contents = [...byId("sections").children].map((section) =>
    html("a", { href: `#${section.id}` }, section.querySelector("h2")?.textContent),
  );
  fill(byId("contents"), contents);
  if (game) showGame(game);
  startFinder();
}

start().catch(showTrouble);
