// All that is wanted only now and then.

import { button, fill, html } from "../dom.js";
import { reportOf, rulesOf } from "../links.js";
import { modeChoice, rollsChoice } from "./choices.js";
import { grids } from "./grids.js";
import { showMemo } from "./memo.js";
import { showLog } from "./news.js";
import { closeSheet, complain, linkOut, openSheet } from "./parts.js";
import { menOf } from "./roster.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function showMore(game) {
  const { id, title } = game.view;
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
    linkOut("Rules", rulesOf(game.view)),
    html("a", { class: "button", href: "/companion.html" }, "Other games"),
    game.view.card && button("End the game here", () => showEnd(game, sheet).catch(complain)),
  ]);
  game.addEventListener("change", draw);
  const sheet = openSheet(title, keys, settings);
  sheet.addEventListener("close", () => game.removeEventListener("change", draw));
}

/**
 * @param {Game} game
 * @param {HTMLDialogElement} more
 */
async function showEnd(game, more) {
  const sides = new Set((await menOf(game)).filter((man) => man.in_play).map((man) => man.side));
  const results = [
    ...[...sides].map((side) => ({ winner: side, label: side, heading: "The winner" })),
    { winner: null, label: "A draw", heading: "Or" },
  ];
  /** @param {string | null} winner */
  async function end(winner) {
    if (await game.act({ do: "end", winner })) [sheet, more].forEach(closeSheet);
  }
  const keys = grids(results, ({ winner, label }) =>
    button(html("b", {}, label), () => end(winner), { class: "tap" }),
  );
  const sheet = openSheet("End the game here", html("p", { class: "faint" }, "Undo takes it back."), keys);
}
