// The Rules page.

import { api } from "../api.js";
import { byId, fill, html } from "../dom.js";
import { namedGame, pageOf } from "../links.js";
import { sift, startFinder } from "./finder.js";
import { Keeper } from "./house.js";
import { options } from "./options.js";
import { chapters, credits } from "./sections.js";
import { chooseRuleset, onReturn, showTrouble } from "./shared.js";
import { summary } from "./summary.js";
import { tables } from "./tables.js";

/** @import { Book, House } from "./types.js" */

/**
 * Those of the game that the player came from, if it can be had, or else those in force.
 * @param {string} ruleset
 * @returns {Promise<House>}
 */
async function houseRules(ruleset) {
  const [path, game] = [`/house-rules/${ruleset}`, namedGame()];
  const played = game && (await api(`${path}?${new URLSearchParams({ game })}`).catch(showTrouble));
  return played || api(path);
}

/**
 * @param {NonNullable<House["game"]>} game
 * @param {string} ruleset
 */
function showGame({ id, title, page }, ruleset) {
  const banner = byId("game");
  fill(
    banner,
    html("a", { href: pageOf(page, id) }, "Back to the game"),
    html("b", {}, title),
    " keeps these rules. ",
    html("a", { href: `?ruleset=${ruleset}` }, "Change those for new games"),
  );
  banner.hidden = false;
  const measure = () => document.documentElement.style.setProperty("--banner", `${banner.offsetHeight}px`);
  measure();
  new ResizeObserver(measure).observe(banner);
}

/**
 * @param {Book} book
 * @param {Keeper} keeper
 */
function draw(book, keeper) {
  keeper.forgetWatchers();
  const changeable = [tables(book, keeper), options(book, keeper)];
  fill(byId("sections"), summary(keeper), changeable, credits(book), chapters(book, keeper));
  const contents = [...byId("sections").children].map((section) =>
    html("a", { href: `#${section.id}` }, section.querySelector("h2")?.textContent),
  );
  fill(byId("contents"), contents);
  sift();
  const damage = keeper.house.damage?.message;
  keeper.watch((house) => house.damage?.message !== damage && draw(book, keeper));
}

async function start() {
  const ruleset = await chooseRuleset();
  const [book, house] = await Promise.all([api(`/rules/${ruleset.name}`), houseRules(ruleset.name)]);
  document.title = `${ruleset.title}: rules · Lonehand`;
  const keeper = new Keeper(ruleset.name, house);
  draw(book, keeper);
  if (house.game) showGame(house.game, ruleset.name);
  else onReturn(() => keeper.refresh().then(() => showTrouble(), showTrouble));
  startFinder();
}

start().catch(showTrouble);
