// A random squad, or a muster.

import { api } from "../api.js";
import { button, html } from "../dom.js";
import { captioned } from "./parts.js";

/** @import { RosterBox } from "./box.js" */

/**
 * @param {RosterBox} box
 * @param {import("./types.js").Depot} depot
 */
export function levy(box, { how, nations, usual_points }) {
  const byPoints = usual_points !== null;
  const points = byPoints ? (box.against ?? usual_points) : null;
  const size = html("input", { type: "number", min: 1, value: points, placeholder: "usual" });
  const seed = html("input", { type: "number", min: 0, placeholder: "any" });
  const nation = html("select", {}, [
    html("option", { value: "" }, "Any"),
    ...nations.map((name) => html("option", {}, name)),
  ]);
  const rolled = html("span", { class: "faint" });
  async function roll() {
    const raised = await api("/rosters/muster", {
      ruleset: box.ruleset,
      [byPoints ? "points" : "men"]: numberIn(size),
      nation: nation.value || null,
      seed: numberIn(seed),
    });
    rolled.textContent = `Seed ${raised.seed}`;
    box.take(raised.text, "");
  }
  return [
    html("div", { class: "captions" }, [
      captioned(byPoints ? "Points" : "Men", size),
      nations.length > 0 && captioned("Nation", nation),
      captioned("Seed", seed),
    ]),
    html(
      "div",
      { class: "row" },
      button("Roll a list", () => box.attempt(roll), { class: "primary" }),
      rolled,
    ),
    html("p", { class: "faint" }, how),
  ];
}

/** @param {HTMLInputElement} input */
const numberIn = (input) => (input.value === "" ? null : Math.floor(input.valueAsNumber));
