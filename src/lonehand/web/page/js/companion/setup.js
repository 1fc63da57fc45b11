// Setting up a game: the figures, whose they are, and how much the app does.

import { Refusal, scenarioPath } from "../api.js";
import { button, byId, fill, html } from "../dom.js";
import { pageOf } from "../links.js";
import { inWords } from "../rules/shared.js";
import { tag } from "../tags.js";
import { modeChoice, rollsChoice } from "./choices.js";
import { firstToFill, forgetDraft, keepDraft, openDraft, requestOf } from "./draft.js";
import { keep, recall } from "./kept.js";
import { insist } from "./line.js";
import { Muster } from "./muster.js";
import { complain, linkOut } from "./parts.js";

/** @import { Draft } from "./draft.js" */
/** @import { Form } from "./types.js" */

const LABELS = "Label each as you know him on the table: “3, bandaged head”.";

/** @param {string} game a ruleset or a scenario */
export async function setUp(game) {
  const [form, draft] = await openDraft(game);
  const { choices } = form;
  const book = await insist(`/rules/${form.ruleset}`);
  const isScenario = game !== form.ruleset;
  const muster = new Muster(draft, form, isScenario);
  const sheet = new URLSearchParams({ [isScenario ? "scenario" : "ruleset"]: game });
  const later = !choices.in_squads && ` With “${choices.light.label}”, men can also be added as they fight.`;
  const start = button(html("b", {}, "Begin"), () => begin(draft, muster, start), { class: "tap primary" });
  fill(byId("screen"), [
    html("h1", {}, form.title),
    isScenario &&
      html("img", {
        src: `/api/v1${scenarioPath(game)}/picture`,
        alt: "How to lay the table",
      }),
    isScenario && html("p", {}, form.description, " ", html("span", { class: "faint" }, form.plan)),
    modeChoice(choices, draft.light, (light) => Object.assign(draft, { light })),
    html("h2", {}, "Figures"),
    html("p", { class: "faint" }, LABELS, later),
    muster.element,
    rollsChoice(choices, draft.rolls, (rolls) => Object.assign(draft, { rolls })),
    html("details", {}, [
      html("summary", {}, "Options"),
      ...book.options.map((/** @type {any} */ option) => optionRow(option, form, draft)),
    ]),
    html("div", { class: "pair" }, [
      linkOut("Printable sheet", `/api/v1/sheet?${sheet}`),
      button("Start afresh", () => startAfresh(draft)),
    ]),
    html("footer", {}, byId("trouble"), start),
  ]);
  for (const event of ["input", "change"]) byId("screen").addEventListener(event, () => keepDraft(draft));
  const brought = recall(`roster.${game}`);
  keep(`roster.${game}`, null);
  if (brought) await muster.take(firstToFill(draft), brought);
}

/**
 * @param {import("../rules/types.js").Option} option
 * @param {Form} form
 * @param {Draft} draft
 */
function optionRow(option, form, draft) {
  const input = inputFor(option, `set-${option.name}`);
  const value = draft.options[option.name] ?? form.options[option.name];
  const isSwitch = input instanceof HTMLInputElement && input.type === "checkbox";
  if (isSwitch) input.checked = value === true;
  else input.value = String(value);
  input.onchange = () =>
    Object.assign(draft.options, { [option.name]: isSwitch ? input.checked : input.value });
  return html("div", { class: "option" }, [
    html("label", {}, html("b", {}, inWords(option.name)), input),
    html("small", { id: `${input.id}-problem` }, option.text, " ", tag(option.evidence, option.rule)),
  ]);
}

/**
 * @param {import("../rules/types.js").Option} option
 * @param {string} id
 */
function inputFor(option, id) {
  const common = { id, "aria-describedby": `${id}-problem` };
  if (typeof option.default === "boolean")
    return html("input", { ...common, type: "checkbox", role: "switch" });
  if (typeof option.default === "number") {
    return html("input", { ...common, type: "number", min: option.least, max: option.most });
  }
  const choices = option.choices.map((value) => html("option", { value }, inWords(value)));
  return html("select", common, choices);
}

/** @param {Draft} draft */
function startAfresh(draft) {
  if (!confirm("Forget what you have entered here?")) return;
  forgetDraft(draft, false);
  location.reload();
}

/**
 * @param {Draft} draft
 * @param {Muster} muster
 * @param {HTMLButtonElement} key
 */
async function begin(draft, muster, key) {
  key.disabled = true;
  muster.forgive();
  complain("");
  try {
    const { id } = await insist("/companion/games", requestOf(draft));
    forgetDraft(draft, !muster.isScenario);
    location.replace(pageOf("companion", id));
  } catch (error) {
    key.disabled = false;
    const { place = [], cause = "" } = error instanceof Refusal ? error.parts : {};
    if (place[0] === "men" && typeof place[1] === "number") muster.object(place[1], cause);
    else complain(place.length === 1 ? cause : error);
  }
}
