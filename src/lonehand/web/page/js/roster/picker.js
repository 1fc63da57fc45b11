// The roster box in a dialog.

import { openDialog } from "../dialog.js";
import { button, html } from "../dom.js";
import { RosterBox } from "./box.js";

/** @type {Map<string, string>} what each box held when it was closed, so that a slip loses no list */
const left = new Map();

/**
 * @param {object} wanted
 * @param {string} wanted.ruleset
 * @param {string} [wanted.title]
 * @param {string} [wanted.text]
 * @param {number | null} [wanted.against] the other side's points
 * @param {string} [wanted.side] the one that the list is for, if it is not for an arena
 * @param {object | null} [wanted.house_rules] the scenario's
 * @returns {Promise<import("./types.js").Roster | null>} one with no open question, or null if he closes it
 */
export function pickRoster({ ruleset, title = "Roster", text, against, side, house_rules }) {
  const which = `${ruleset} ${title}`;
  const wanted = { ruleset, against, side, house_rules };
  const box = new RosterBox({ ...wanted, oneGame: true, text: text || left.get(which) });
  const use = button("Use these men", () => dialog.close("use"), { class: "primary", disabled: true });
  const dialog = openDialog(title, box.element, html("footer", {}, box.tally, use));
  dialog.classList.add("roster-dialog");
  box.addEventListener("change", () => use.toggleAttribute("disabled", !box.settled));
  dialog.addEventListener("close", () => left.set(which, box.text));
  if (matchMedia("(pointer: fine)").matches) box.element.querySelector("textarea")?.focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "use" ? box.settled : null)),
  );
}

/**
 * @param {{ruleset: string, house_rules: object | null, sides: {side: string, points: number | null}[]}} scenario
 * @param {string} side that they take over: empty where each man is a side
 * @param {string} [text]
 */
export function pickOwnMen({ ruleset, house_rules, sides }, side, text) {
  const against = side ? sides.find((each) => each.side !== side)?.points : null;
  const title = side ? `Your men for ${side}` : "Your men";
  return pickRoster({ ruleset, house_rules, title, text, against, side });
}
