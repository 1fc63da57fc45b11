// The squad builder: plus and minus, which write lines of the roster.

import { button, gathered, html } from "../dom.js";
import { tag } from "../tags.js";
import { captioned } from "./parts.js";
import { builtLine, withMore } from "./text.js";

/** @import { RosterBox } from "./box.js" */
/** @import { Depot, ReadyMade } from "./types.js" */

/**
 * @param {RosterBox} box
 * @param {Depot} depot
 */
export function builder(box, depot) {
  /** @type {(() => void)[]} */
  const recounts = [];
  const recount = () => {
    for (const each of recounts) each();
  };

  /** @param {() => string} words that describe such a man */
  function stepper(words) {
    const count = html("output");
    const fewer = button("−", () => box.write(withMore(box.text, words(), -1)));
    const more = button("+", () => box.write(withMore(box.text, words(), 1)));
    recounts.push(() => {
      const listed = builtLine(box.text, words()).count;
      count.value = String(listed);
      count.classList.toggle("faint", listed === 0);
      fewer.disabled = listed === 0;
      fewer.ariaLabel = `One fewer: ${words()}`;
      more.ariaLabel = `One more: ${words()}`;
    });
    return html("div", { class: "stepper" }, fewer, count, more);
  }

  /** @param {ReadyMade} man */
  const row = ({ name, profile, points, evidence }) =>
    html("li", {}, [
      html("div", {}, [
        html("b", {}, name),
        html("span", { class: "price" }, points === null ? "no points" : `${points} points`),
        html("small", {}, profile, " ", tag(evidence)),
      ]),
      stepper(() => name),
    ]);

  /** @param {ReadyMade} man */
  const isListed = (man) => builtLine(box.text, man.name).count > 0;
  const lists = gathered(depot.ready_made, (man) => man.heading).map(([heading, men]) =>
    html("details", { open: men.some(isListed) }, html("summary", {}, heading), html("ul", {}, men.map(row))),
  );
  const selects = depot.picks.map(({ keys }) =>
    html(
      "select",
      { onchange: recount },
      keys.map((key) => html("option", { value: key.answer }, key.label)),
    ),
  );
  function kitOut() {
    const [first, ...others] = selects;
    for (const [at, answer] of (depot.usual[first?.value] ?? []).entries()) others[at].value = answer;
    recount();
  }
  selects[0]?.addEventListener("change", kitOut);
  const picked = () => selects.flatMap((select) => select.value || []).join(", ");
  const picks = depot.picks.map((pick, at) => captioned(pick.prompt, selects[at]));
  box.whenWritten = recount;
  const parts = [...lists, picks.length > 0 && html("div", { class: "captions" }, picks, stepper(picked))];
  kitOut();
  return parts;
}
