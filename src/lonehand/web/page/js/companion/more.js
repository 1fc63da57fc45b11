// All that is wanted only now and then.

import { fill, html } from "../dom.js";
import { reportOf } from "../links.js";
import { modeChoice, rollsChoice } from "./choices.js";
import { showMemo } from "./memo.js";
import { rulesAt, showLog } from "./news.js";
import { button, complain, linkOut, openSheet } from "./parts.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function showMore(game) {
  const { id, title, ruleset } = game.view;
  const settings = html("div");
  const memo = button("", () => showMemo(game));
  /** @param {object} action */
  const change = (action) => game.act(action).then(draw);
  function draw() {
    const { card, choices, light, rolls, memos } = game.view;
    fill(memo, "Note or photo", memos > 0 && ` (${memos})`);
    fill(
      settings,
      card && rollsChoice(choices, rolls, (rolls) => change({ do: "rolls", rolls })),
      card && modeChoice(choices, light, (light) => change({ do: "mode", light })),
    );
  }
  draw();
  const keys = html("div", { class: "pair" }, [
    button("The whole log", () => showLog(game).catch(complain)),
    memo,
    linkOut("Report", reportOf(id)),
    linkOut("Printable sheet", `/api/v1/sheet?${new URLSearchParams({ game: id })}`),
    linkOut("Rules", rulesAt(ruleset)),
    html("a", { class: "button", href: "/companion.html" }, "Other games"),
  ]);
  game.addEventListener("change", draw);
  openSheet(title, keys, settings).addEventListener("close", () => game.removeEventListener("change", draw));
}
