// Finding a rule: by search, by the filter for our own rulings, or by the address.

import { byId, fill } from "../dom.js";

const search = /** @type {HTMLInputElement} */ (byId("search"));
const ours = /** @type {HTMLInputElement} */ (byId("ours"));

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...byId("sections").querySelectorAll(selector)]);

/** @param {string} text */
const plain = (text) => text.toLowerCase().replaceAll("_", " ").replaceAll("armour", "armor");

/**
 * What it reads as: a cell by its value, less its other choices and its buttons.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (node instanceof HTMLSelectElement) return node.value;
  if (node instanceof HTMLInputElement) return node.type === "text" ? node.value : "";
  if (node instanceof HTMLElement && node.matches("button, .remark[hidden]")) return "";
  return node instanceof Text ? node.data : [...node.childNodes].map(textOf).join(" ");
}

/** @param {HTMLElement} entry a table's row is also found by the table's title */
function wordsOf(entry) {
  return plain(`${textOf(entry)} ${entry.closest(".group")?.querySelector("h3")?.textContent ?? ""}`);
}

export function sift() {
  const words = plain(search.value).split(/\s+/).filter(Boolean);
  const sifting = words.length > 0 || ours.checked;
  const entries = all(".entry");
  for (const entry of entries) {
    const text = wordsOf(entry);
    // Some rules say only in their text which part is ours.
    const isOurs = /\bours?\b/.test(text);
    entry.hidden = (ours.checked && !isOurs) || !words.every((word) => text.includes(word));
  }
  for (const part of all("section, .group")) {
    part.hidden = sifting && !part.querySelector(".entry:not([hidden])");
  }
  for (const link of byId("contents").querySelectorAll("a")) link.hidden = byId(link.hash.slice(1)).hidden;
  const found = entries.filter((entry) => !entry.hidden).length;
  fill(byId("count"), sifting && (found ? `${found} of ${entries.length}` : "Nothing matches."));
}

function sought() {
  let id = location.hash.slice(1);
  try {
    id = decodeURIComponent(id);
  } catch {
    return [];
  }
  const exact = document.getElementById(id);
  // A rule in lettered parts, such as 10.1a and 10.1b, answers to its number.
  return exact ? [exact] : all(".rule").filter((rule) => rule.id.replace(/(\d)[a-z]$/, "$1") === id);
}

function goToSought() {
  for (const old of all(".sought")) old.classList.remove("sought");
  const found = sought();
  if (found.some((each) => each.hidden)) {
    search.value = "";
    ours.checked = false;
    sift();
  }
  const entries = found.filter((each) => each.matches(".entry"));
  for (const entry of entries) entry.classList.add("sought");
  found[0]?.scrollIntoView({ block: entries.length ? "center" : "start" });
  entries[0]?.focus({ preventScroll: true });
}

export function startFinder() {
  for (const input of [search, ours]) {
    input.addEventListener("input", () => {
      sift();
      scrollTo(0, 0);
    });
  }
  addEventListener("hashchange", goToSought);
  // A link to the rule that the address already names brings no hashchange.
  byId("sections").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.hash === location.hash) setTimeout(goToSought);
  });
  goToSought();
}
