// The Rosters page.

import { api } from "../api.js";
import { keep, recall } from "../companion/kept.js";
import { byId, fill, html } from "../dom.js";
import { RosterBox } from "./box.js";
import { offerUses } from "./uses.js";

const DRAFT = "rosters.draft";

/** @type {{rulesets: {name: string, title: string}[]}} */
const { rulesets } = await api("/rules");
const draft = recall(DRAFT);
const { name: ruleset } = rulesets.find((each) => each.name === draft?.ruleset) ?? rulesets[0];
const box = new RosterBox({ ruleset, oneGame: false, text: draft?.text });
Object.assign(box, { name: draft?.name ?? "", gameIsChosen: draft?.gameIsChosen ?? false });

const games = rulesets.map(({ name, title }) => {
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    box.chooseGame(name);
  }
  return html("a", { href: `#${name}`, onclick }, title);
});

function changed() {
  const { ruleset, text, name, gameIsChosen } = box;
  keep(DRAFT, { ruleset, text, name, gameIsChosen });
  for (const [at, link] of games.entries()) link.ariaCurrent = rulesets[at].name === ruleset ? "page" : null;
}

fill(byId("games"), games);
fill(byId("box"), box.element);
fill(byId("tally"), box.tally);
box.addEventListener("change", changed);
changed();
offerUses(box);
