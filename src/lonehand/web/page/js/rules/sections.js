// The credits and the rules. Whatever has the class "entry" can be searched for.

import { fill, html } from "../dom.js";
import { tag } from "../tags.js";
import { inWords } from "./shared.js";

/** @typedef {import("./types.js").Book} Book */
/** @typedef {import("./types.js").Rule} Rule */

const RULE_NUMBER = /\b(\d+\.\d+[a-z]?|[A-Z]\d+)\b/;
const LONGEST_NUMBER = 5;

/** @param {string} id */
export const anchor = (id) => `#rule-${encodeURIComponent(id)}`;

/**
 * The text, with a link for each rule that it names.
 * @param {Book} book
 * @param {string} text
 * @returns {import("../dom.js").Child[]}
 */
export function linked(book, text) {
  return text
    .split(RULE_NUMBER)
    .map((part) =>
      book.rules.some(({ id }) => id === part) ? html("a", { href: anchor(part) }, part) : part,
    );
}

/** @param {Book} book */
export function credits(book) {
  const meanings = book.tags.flatMap((each) => [html("dt", {}, tag(each.tag)), html("dd", {}, each.meaning)]);
  const [authors, evidence, ...more] = book.credit.map((text) => html("p", {}, text));
  return html(
    "section",
    { id: "sources", class: "card" },
    html("h2", {}, "Sources and evidence"),
    authors,
    evidence,
    html("dl", { class: "meanings" }, meanings),
    html("p", {}, "A tag can be mixed. One with a dashed edge is wholly or partly our own ruling."),
    more,
  );
}

/**
 * @param {Book} book
 * @param {import("./house.js").Keeper} keeper
 */
export function chapters(book, keeper) {
  return [...new Set(book.rules.map((rule) => rule.section))].map((title, number) => {
    const rules = book.rules.filter((rule) => rule.section === title);
    const named = rules.some(({ id }) => id.length > LONGEST_NUMBER);
    return html(
      "section",
      { id: `section-${number + 1}`, class: named ? "card named" : "card" },
      html("h2", {}, title),
      rules.map((rule) => amendable(book, rule, keeper)),
    );
  });
}

/**
 * A rule that house rules amend is tagged so, and says how.
 * @param {Book} book
 * @param {Rule} ours
 * @param {import("./house.js").Keeper} keeper
 */
function amendable(book, ours, keeper) {
  const row = ruleRow(book, ours);
  let shown = ours;
  keeper.watch((house) => {
    const rule = house.rules.find(({ id }) => id === ours.id) ?? ours;
    if (rule.text === shown.text && rule.evidence === shown.evidence) return;
    shown = rule;
    row.classList.toggle("unused", !rule.enforced);
    row.classList.toggle("amended", rule !== ours);
    fill(row, [...ruleRow(book, rule).childNodes]);
  });
  return row;
}

/**
 * @param {Book} book
 * @param {Rule} rule
 */
function ruleRow(book, rule) {
  const switches = book.options
    .filter((option) => option.rule === rule.id)
    .flatMap(({ name }, index) => [
      index ? ", " : " Switch: ",
      html("a", { href: `#option-${name}` }, inWords(name)),
    ]);
  return html(
    "div",
    { id: `rule-${rule.id}`, class: rule.enforced ? "entry rule" : "entry rule unused", tabindex: -1 },
    html("a", { class: "id", href: anchor(rule.id) }, rule.id),
    " ",
    html(
      "p",
      {},
      !rule.enforced && html("em", {}, "Not enforced "),
      linked(book, rule.text),
      switches.length > 0 && html("span", { class: "switches" }, switches),
    ),
    " ",
    html("span", { class: "evidence" }, tag(rule.evidence)),
  );
}
