// The odds as bars and numbers, and the dice behind them.

import { html, sheet } from "../dom.js";
import { tag } from "../tags.js";
import { ruleAddress } from "./address.js";

/** @typedef {import("./types.js").Odds} Odds */

const SHORT = 4;

/** @param {{ rule: string, evidence: string }} source */
function cite({ rule, evidence }) {
  return evidence && tag(evidence, rule, rule ? { href: ruleAddress(rule) } : undefined);
}

/** @param {import("./types.js").Remark[]} list */
export function remarks(list) {
  const items = list.map((remark) => html("li", {}, `${remark.text} `, cite(remark)));
  return html("ul", { class: "remarks" }, items);
}

/** @param {import("./types.js").Panel} panel */
export function panel({ title, odds, throws, table, remarks: said, wide }) {
  return html(
    "section",
    { class: wide ? "card wide" : "card", "aria-label": title },
    html("h2", {}, title),
    odds.length > 0 && [strip(odds), html("table", { class: "odds" }, html("tbody", {}, odds.map(oddsRow)))],
    throws.length > 0 && html("ol", { class: "throws" }, throws.map(throwRow)),
    table.length > 0 && html("div", { class: "scroller" }, sheet(table)),
    remarks(said),
  );
}

/**
 * @param {Odds} odds
 * @param {string} size
 */
function bar({ tone, weight, label, percent }, size, kind = "") {
  const style = `--weight: ${weight}; ${size}`;
  return html("div", { class: `fill ${tone} ${kind}`, style, title: `${label}: ${percent}` });
}

/** @param {Odds[]} odds */
function strip(odds) {
  const bars = odds.filter(({ value }) => value > 0).map((each) => bar(each, `flex: ${each.value * 100}`));
  return html("div", { class: "strip", "aria-hidden": "true" }, bars);
}

/** @param {Odds} odds */
function oddsRow(odds) {
  const [above, below] = odds.fraction.split("/");
  return html(
    "tr",
    { class: odds.value === 0 && "never" },
    html("th", { scope: "row" }, bar(odds, "", "key"), odds.label),
    html("td", { class: "track" }, bar(odds, `width: ${odds.value * 100}%`)),
    html("td", { class: "percent" }, odds.percent),
    html(
      "td",
      { class: "fraction" },
      below?.length > SHORT ? [above, "/", html("wbr"), below] : odds.fraction,
    ),
  );
}

/** @param {import("./types.js").Throw} dice */
function throwRow({ who, label, text, terms }) {
  const items = terms.map((term) =>
    html(
      "li",
      {},
      html("b", {}, term.value < 0 ? `−${-term.value}` : `+${term.value}`),
      ` ${term.reason} `,
      cite(term),
    ),
  );
  return html(
    "li",
    { class: who },
    html("p", {}, `${label} `, html("strong", {}, text.replace("-", "−"))),
    items.length > 0 && html("ul", { class: "terms" }, items),
  );
}
