// The screen of play: what to do to the figures, what has happened, one order, and its keys.

import { button, byId, fill, html } from "../dom.js";
import { reportOf, rulesOf } from "../links.js";
import { tag } from "../tags.js";
import { fitToScreen } from "./fitting.js";
import { Game, pathOf } from "./game.js";
import { Keys } from "./keys.js";
import { insist } from "./line.js";
import { showMore } from "./more.js";
import { newsOf } from "./news.js";
import { complain, linkOut, openSheet } from "./parts.js";
import { addMan, showRoster } from "./roster.js";
import { steady } from "./steady.js";

/** @import { Card, View } from "./types.js" */

/** @param {string} id */
export async function play(id) {
  const game = new Game(await insist(pathOf(id)));
  document.title = `${game.view.title} · Lonehand`;
  document.body.classList.add("playing");
  game.addEventListener("change", () => show(game));
  for (const event of ["visibilitychange", "pageshow", "online", "focus"])
    addEventListener(event, () => document.hidden || game.refresh());
  show(game);
  new ResizeObserver(() => requestAnimationFrame(fitToScreen)).observe(byId("screen"));
}

/** @param {Game} game */
function show(game) {
  const { view } = game;
  const { card } = view;
  const addsOften = !view.choices.in_squads && view.light;
  const adding = button(html("b", {}, "Add a man"), () => addMan(game).catch(complain), { class: "tap" });
  fill(byId("bar"), bar(game));
  fill(byId("screen"), [
    ...view.notices.map((notice) => html("p", { class: "note", role: "status" }, notice)),
    chores(view),
    newsOf(view),
    card
      ? order(card, view)
      : html("section", { id: "card" }, heading("The game is over"), large(view.result)),
    card ? new Keys(game, card, addsOften ? [adding] : []).element : ending(game),
  ]);
  if (!document.querySelector("dialog[open]")) byId("order").focus({ preventScroll: true });
  fitToScreen();
  steady();
}

/** @param {Game} game */
function bar(game) {
  const { turn, turn_limit, can_undo, choices, light, card } = game.view;
  return [
    html(
      "h1",
      {},
      turn > 0 ? `Turn ${turn}` : "Set-up",
      turn > 0 && turn_limit && html("small", {}, ` of ${turn_limit}`),
    ),
    card &&
      !choices.in_squads &&
      !light &&
      button("+ Man", () => addMan(game).catch(complain), { "aria-label": "Add a man" }),
    button("Undo", () => game.act({ do: "undo" }), { disabled: !can_undo }),
    button("Roster", () => showRoster(game).catch(complain)),
    button("More", () => showMore(game)),
  ];
}

/** @param {View} view */
function chores({ put_back, chores }) {
  const lines = [...put_back, ...chores].map((line) => html("li", {}, line));
  return lines.length > 0 && html("ul", { id: "chores", role: "alert" }, lines);
}

/**
 * @param {string} who
 * @param {import("../dom.js").Child} [key]
 */
const heading = (who, key) => html("header", {}, html("p", { id: "who" }, who), key);

/** @param {string} words a number stays on one line with its unit */
function large(words) {
  const parts = words
    .split(/\b(\d [A-Z][a-z]{1,7})\b/)
    .map((part, at) => (at % 2 ? html("span", {}, part) : part));
  return html("h2", { id: "order", tabindex: -1 }, parts);
}

/**
 * @param {Card} card
 * @param {View} view
 */
function order(card, view) {
  const hasReason = card.why.length > 0 || view.rule !== null;
  return html("section", { id: "card" }, [
    heading(card.who, hasReason && button("Why?", () => showWhy(card, view))),
    large(card.order),
    html(
      "div",
      { id: "details" },
      card.details.map((line) => html("p", {}, line)),
    ),
  ]);
}

/**
 * @param {Card} card
 * @param {View} view
 */
function showWhy(card, view) {
  const { rule } = view;
  const evidence = rule && tag(rule.evidence, rule.id, { href: rulesOf(view, rule.id), target: "_blank" });
  openSheet(
    "Why?",
    card.why.map((line) => html("p", {}, line)),
    rule && html("p", { class: "card" }, rule.text, " ", evidence),
  );
}

/** @param {Game} game */
function ending(game) {
  const report = linkOut("Read the report", reportOf(game.view.id));
  report.classList.add("tap", "primary");
  return html("div", { id: "keys" }, [
    report,
    html("div", { class: "minor" }, [
      button(html("b", {}, "Undo the last answer"), () => game.act({ do: "undo" }), { class: "tap" }),
      html("a", { class: "button tap", href: "/companion.html" }, html("b", {}, "New game")),
    ]),
  ]);
}
