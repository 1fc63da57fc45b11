// The options, each with its switch. The server checks a value before it is kept.

import { fill, html } from "../dom.js";
import { checked, keepOptions } from "../options.js";
import { tag } from "../tags.js";
import { anchor, linked } from "./sections.js";
import { inWords, showTrouble } from "./shared.js";

/** @typedef {import("./types.js").Book} Book */
/** @typedef {import("./types.js").Option} Option */
/** @typedef {import("./types.js").Value} Value */
/** @typedef {import("./types.js").Game} Game */

const WHERE_THEY_APPLY =
  "Your switches are kept in this browser, and apply to new games and to the Odds page. " +
  "A scenario can set options of its own: those hold wherever you leave the default.";

/**
 * @param {Book} book
 * @param {Game | null} game
 */
export async function switches(book, game) {
  const stored = await checked(book.name);
  const stale = Object.keys(stored.problems).map(inWords);
  let queue = Promise.resolve();

  const rows = book.options.map((option) => optionRow(book, option, game, change));
  const reset = html("button", { type: "button", onclick: () => inTurn(resetAll) }, "Reset to the defaults");

  /** @param {() => Promise<void>} work after any change that the server has yet to answer */
  function inTurn(work) {
    queue = queue.then(work).then(() => showTrouble(), showTrouble);
  }

  /** @type {(option: Option, value: Value) => void} */
  function change({ name }, value) {
    inTurn(async () => {
      const row = rows[book.options.findIndex((option) => option.name === name)];
      const kept = await checked(book.name); // Another tab may have changed them.
      const { options, problems } = await checked(book.name, { ...kept.options, [name]: value });
      if (problems[name]) return row.refuse(problems[name]);
      keep(options);
      row.show(options);
    });
  }

  /** @param {Record<string, Value>} options */
  function keep(options) {
    keepOptions(book.name, options);
    for (const row of rows) row.mark(options);
  }

  async function resetAll() {
    keep({});
    for (const row of rows) row.show({});
  }

  for (const row of rows) row.show(stored.options);
  inTurn(async () => keep(stored.options));
  addEventListener("storage", () =>
    inTurn(async () => {
      const { options } = await checked(book.name);
      for (const row of rows) row.show(options);
    }),
  );
  return html(
    "section",
    { id: "options", class: "card" },
    html("div", { class: "top" }, html("h2", {}, "Options"), reset),
    html("p", { class: "faint" }, WHERE_THEY_APPLY),
    stale.length > 0 &&
      html("p", { class: "notice" }, `Dropped, as no longer valid: your setting of ${stale.join(", ")}.`),
    rows.map((row) => row.element),
    Object.entries(book.planned).map(([name, why]) =>
      html(
        "div",
        { class: "entry option" },
        html("p", { class: "faint" }, html("b", {}, inWords(name)), " cannot be set: ", linked(book, why)),
      ),
    ),
  );
}

/**
 * @param {Book} book
 * @param {Option} option
 * @param {Game | null} game
 * @param {(option: Option, value: Value) => void} change
 */
function optionRow(book, option, game, change) {
  const id = `set-${option.name}`;
  const input = inputFor(option, id);
  const isSwitch = input instanceof HTMLInputElement && input.type === "checkbox";
  const state = html("span", { "aria-hidden": "true" });
  const problem = html("p", { class: "problem", id: `${id}-problem`, role: "alert" });
  const inGame = html("span", { class: "in-game" });
  const played = game?.options[option.name];
  input.addEventListener("change", () => change(option, isSwitch ? input.checked : input.value));
  const element = html(
    "div",
    { id: `option-${option.name}`, class: "entry option", tabindex: -1 },
    html(
      "div",
      {},
      html("label", { class: "name", for: id }, inWords(option.name)),
      " ",
      tag(option.evidence, option.rule, { href: anchor(option.rule) }),
      " ",
      html("p", {}, linked(book, option.text)),
    ),
    html(
      "div",
      { class: "control" },
      isSwitch ? html("label", { class: "tick" }, input, state) : input,
      html("span", { class: "faint" }, ` Default: ${inWords(option.default)}`),
      played !== undefined && inGame,
    ),
    problem,
  );
  if (played !== undefined) fill(inGame, ` This game: ${inWords(played)}`);

  /** @param {Record<string, Value>} options */
  function mark(options) {
    const value = options[option.name] ?? option.default;
    element.classList.toggle("changed", option.name in options);
    inGame.classList.toggle("differs", played !== value);
    fill(state, inWords(value));
    return value;
  }

  /** @param {string} message */
  function refuse(message) {
    fill(problem, message);
    input.setAttribute("aria-invalid", String(message !== ""));
  }

  /** @param {Record<string, Value>} options */
  function show(options) {
    const value = mark(options);
    if (isSwitch) input.checked = value === true;
    else input.value = String(value);
    refuse("");
  }

  return { element, mark, show, refuse };
}

/**
 * @param {Option} option
 * @param {string} id
 */
export function inputFor(option, id) {
  const common = { id, "aria-describedby": `${id}-problem` };
  if (typeof option.default === "boolean")
    return html("input", { ...common, type: "checkbox", role: "switch" });
  if (typeof option.default === "number") {
    return html("input", { ...common, type: "number", min: option.least, max: option.most });
  }
  const choices = option.choices.map((value) => html("option", { value }, inWords(value)));
  return html("select", common, choices);
}
