// What the Rosters page does with a settled list: play with it, keep it, export it.

import { api, Refusal } from "../api.js";
import { messageOf, sentence } from "../board/notice.js";
import { keep } from "../companion/kept.js";
import { byId, fill, html, saveAs } from "../dom.js";

/** @import { RosterBox } from "./box.js" */
/** @import { Roster } from "./types.js" */

const nameField = /** @type {HTMLInputElement} */ (byId("name"));

/** @param {RosterBox} box */
export function offerUses(box) {
  /** @param {(roster: Roster) => Promise<string> | void} use it may say what it has done */
  const using = (use) => async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      if (box.settled) say((await use(box.settled)) ?? "", "");
    } catch (error) {
      say(sentence(messageOf(error)), "trouble");
    }
  };
  byId("to-editor").onclick = using(toEditor);
  byId("to-table").onclick = using(toRealTable);
  byId("keep").onsubmit = using((roster) => keepByName(roster, box));
  byId("copy").onclick = using(copy);
  byId("as-text").onclick = using(async (roster) => download(await exported(roster, "text"), "txt"));
  byId("as-csv").onclick = using(async (roster) => download(await exported(roster, "csv"), "csv"));
  nameField.oninput = () => Object.assign(box, { name: nameField.value });
  box.addEventListener("change", () => {
    byId("uses").toggleAttribute("disabled", !box.settled);
    nameField.value = box.name || (box.roster?.squads[0]?.name ?? nameField.value);
    fill(byId("done"));
  });
}

/**
 * @param {string} words
 * @param {string} look
 */
function say(words, look) {
  fill(byId("done"), words && html("span", { class: look }, words));
  byId("done").scrollIntoView({ block: "nearest" });
}

/** @param {Roster} roster */
function toEditor(roster) {
  localStorage.setItem("editor.roster", JSON.stringify(roster));
  location.assign(`/editor.html?ruleset=${roster.ruleset}&roster=1`);
}

/** @param {Roster} roster */
function toRealTable({ ruleset, text }) {
  keep(`roster.${ruleset}`, text);
  location.assign(`/companion.html?new=${ruleset}`);
}

/**
 * @param {Roster} roster
 * @param {RosterBox} box
 */
async function keepByName({ text, ruleset }, box) {
  const wanted = { text, ruleset, name: nameField.value };
  try {
    await api("/rosters/kept", wanted);
  } catch (error) {
    if (!(error instanceof Refusal && error.kind === "stale")) throw error;
    if (!confirm(`${error.message} Replace it?`)) return "";
    await api("/rosters/kept", { ...wanted, replace: true });
  }
  await box.show("Kept");
  return `Kept as “${wanted.name}”.`;
}

/**
 * @param {Roster} roster
 * @param {"text" | "csv"} form
 * @returns {Promise<string>}
 */
const exported = async ({ text, ruleset }, form) =>
  (await api("/rosters/export", { text, ruleset, form })).text;

/**
 * A phone on plain HTTP has no `navigator.clipboard`.
 * @param {Roster} roster
 */
async function copy(roster) {
  const text = await exported(roster, "text");
  /** @param {ClipboardEvent} event */
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  if (!copied) throw new Error("The browser would not copy it. Download the text instead.");
  return "Copied.";
}

/**
 * @param {string} text
 * @param {string} ending
 */
function download(text, ending) {
  saveAs(`${nameField.value.trim() || "roster"}.${ending}`, text);
  return "";
}
