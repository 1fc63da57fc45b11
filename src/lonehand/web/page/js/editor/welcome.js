// What the page offers when it is asked for nothing.

import { api, scenarioPath } from "../api.js";
import { button, byId, fill, html } from "../dom.js";
import { upload, whenChosen } from "../uploads.js";
import { forget, keptDrafts } from "./draft/kept.js";
import { row } from "./panels/fields.js";

/** @import { Scenario as Card } from "../start/scenarios.js" */

/** @type {(query: Record<string, string>) => string} */
const address = (query) => `/editor.html?${new URLSearchParams(query)}`;

/** @param {import("./draft/kept.js").Kept} kept */
function draftRow({ id, scenario, time }) {
  const title = scenario.title || "Untitled";
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  function discard() {
    if (!confirm(`Throw away your unsaved work on “${title}”?`)) return;
    forget(id);
    line.remove();
  }
  const line = row(
    html("a", { class: "button primary", href: address({ draft: id }) }, `Go on with “${title}”`),
    button("Throw away", discard),
    html("span", { class: "faint" }, when),
  );
  return line;
}

/** @type {(heading: string, cards: Card[]) => HTMLElement[]} */
function shelf(heading, cards) {
  const links = cards.map(({ name, title, game, trouble }) =>
    html("a", { class: "card", href: address({ scenario: name }) }, [
      !trouble && html("img", { src: `/api/v1${scenarioPath(name)}/picture`, alt: "" }),
      html("b", {}, title || name),
      html("small", { class: "faint" }, trouble ? "Not ready to play" : game),
    ]),
  );
  return cards.length > 0 ? [html("h2", {}, heading), html("div", { class: "beginnings" }, links)] : [];
}

/** @type {(open: (scenario: Promise<import("./types.js").Scenario>) => void) => Promise<void>} */
export async function welcome(open) {
  byId("welcome").hidden = false;
  /** @type {{rulesets: {name: string, title: string}[]}} */
  const { rulesets } = await api("/rules");
  const file = html("input", {
    type: "file",
    accept: ".toml",
    "aria-label": "A scenario file",
    hidden: true,
  });
  /** @param {File} chosen */
  async function read(chosen) {
    return (await api("/scenarios/read", await upload(chosen))).scenario;
  }
  whenChosen(file, (chosen) => open(read(chosen)));
  const drafts = keptDrafts().map(draftRow);
  const games = rulesets.map(({ name, title }) =>
    html(
      "a",
      { class: drafts.length > 0 ? "button" : "button primary", href: address({ ruleset: name }) },
      title,
    ),
  );
  fill(
    byId("beginnings"),
    drafts.length > 0 && [html("h2", {}, "Unsaved work"), ...drafts],
    html("h2", {}, "Start with a blank table"),
    row(
      games,
      button("Open a scenario file…", () => file.click()),
      file,
    ),
  );
  /** @type {Card[]} They come second, since each scenario must be loaded. */
  const cards = await api("/scenarios");
  byId("beginnings").append(
    ...shelf(
      "Change one of yours",
      cards.filter((card) => card.own),
    ),
    ...shelf(
      "Start from a copy",
      cards.filter((card) => !card.own),
    ),
  );
}
