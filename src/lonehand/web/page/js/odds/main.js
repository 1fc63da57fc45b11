// The Odds page: the address fills the form, and each change asks the server again.

import { api } from "../api.js";
import { byId, fill, html } from "../dom.js";
import { chooseRuleset, onReturn, showTrouble } from "../rules/shared.js";
import { addressWith, changeAddress, inAddress } from "./address.js";
import { heatMap } from "./chart.js";
import { drawForm } from "./form.js";
import { panel } from "./panels.js";

/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {import("./types.js").Calculator} Calculator */

const PAUSE_IN_TYPING = 250;
const MOST_LINES = 4;
const result = byId("result");

let ruleset = "";
/** @type {Calculator[]} */
let calculators = [];
let drawnFrom = "";
/** @type {(answer: Answer) => void} */
let showInForm = () => {};
let latest = 0;

function calculator() {
  return calculators.find(({ name }) => name === inAddress().calculator) ?? calculators[0];
}

function values() {
  const given = inAddress();
  return Object.fromEntries(
    calculator().fields.map((field) => [field.name, given[field.name] ?? field.default]),
  );
}

function drawTabs() {
  const tabs = calculators.map((each) => {
    const href = addressWith({ calculator: each.name });
    return html("a", { href, "aria-current": each === calculator() && "true" }, each.title);
  });
  fill(byId("calculators"), tabs, html("span", { class: "faint" }, calculator().about));
}

function draw() {
  drawTabs();
  fill(result);
  showInForm = drawForm(calculator().fields, values(), (name, value, typed) => {
    changeAddress({ [name]: value });
    drawTabs();
    ask(typed ? PAUSE_IN_TYPING : 0);
  });
  ask();
}

/** Only the latest asking may show anything: an earlier one stops at its next answer. */
function ask(pause = 0) {
  const number = ++latest;
  const isStale = () => number !== latest;
  result.setAttribute("aria-busy", "true");
  result.classList.remove("filling");
  setTimeout(async () => {
    try {
      if (!isStale()) await reckon(isStale);
      if (!isStale()) showTrouble();
    } catch (error) {
      if (isStale()) return;
      fill(result);
      showTrouble(error);
    }
    if (!isStale()) result.setAttribute("aria-busy", "false");
  }, pause);
}

/** @param {() => boolean} isStale */
async function reckon(isStale) {
  const [path, asked] = [`/odds/${ruleset}/${calculator().name}`, { values: values() }];
  /** @type {Answer} */
  const answer = await api(path, asked);
  if (isStale()) return;
  showInForm(answer);
  const map = showResult(answer.result);
  result.classList.add("filling");
  let start = answer.result?.chart?.next;
  while (start != null) {
    const { chart } = (await api(path, { ...asked, start })).result;
    if (isStale()) return;
    map?.add(chart.cells);
    start = chart.next;
  }
}

/** @param {Answer["result"]} found */
function showResult(found) {
  const map = found?.chart ? heatMap(found.chart) : null;
  fill(
    result,
    !found && html("p", { class: "card faint" }, "The odds will show once the marked field is put right."),
    found?.warning && html("p", { class: "notice" }, found.warning),
    found?.panels.map(panel),
    map?.element,
  );
  const first = found?.panels[0]?.odds ?? [];
  fill(byId("spoken"), first.map(({ label, percent }) => `${label} ${percent}.`).join(" "));
  return map;
}

/** The forms, whose pickers follow the house rules, are drawn again if those have changed. */
async function open() {
  const link = html("a", { href: `/rules.html?ruleset=${ruleset}` }, "Change them");
  const forms = await api(`/odds/${ruleset}`).catch((error) => {
    fill(byId("house-rules"), "No odds until your house rules can be read. ", link);
    byId("house-rules").hidden = error.kind !== "bad input";
    drawnFrom = "";
    throw error;
  });
  /** @type {string[]} */
  const lines = forms.house_rules;
  const more = lines.length > MOST_LINES && `, and ${lines.length - MOST_LINES} more`;
  const said = html("b", {}, lines.slice(0, MOST_LINES).join("; "));
  fill(byId("house-rules"), "Worked out under your house rules: ", said, more, ". ", link);
  byId("house-rules").hidden = lines.length === 0;
  if (drawnFrom === JSON.stringify(forms)) return;
  drawnFrom = JSON.stringify(forms);
  calculators = forms.calculators;
  draw();
}

/** @param {MouseEvent} event on a tab or a cell, which need no new page */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest("#calculators a, .heat a");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  draw();
  /** @type {HTMLElement} */ (byId("calculators").querySelector("[aria-current]")).focus();
}

async function start() {
  const chosen = await chooseRuleset();
  ruleset = chosen.name;
  document.title = `${chosen.title}: odds · Lonehand`;
  changeAddress({ ruleset });
  onReturn(() => open().catch(showTrouble));
  addEventListener("popstate", draw);
  addEventListener("click", follow);
  byId("form").addEventListener("submit", (event) => event.preventDefault());
  await open();
}

start().catch(showTrouble);
