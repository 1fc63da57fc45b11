// What has happened: the last lines above the card, and the whole log.

import { diceOf } from "../board/dice.js";
import { button, html } from "../dom.js";
import { rulesOf } from "../links.js";
import { tag } from "../tags.js";
import { insist } from "./line.js";
import { openSheet } from "./parts.js";

/** @import { Line } from "../types.js" */

/**
 * Each line has its `worth`, for when there is no room for all. The first roll after his answer has most,
 * with the newest whose upshot stands out.
 * @param {import("./types.js").View} view
 */
export function newsOf(view) {
  const lines = view.news.filter((line) => line.gist && line.event !== "end");
  const rolls = lines.filter((line) => diceOf(line) && !line.notes);
  const newest = rolls.filter((line) => line.upshot).at(-1);
  const items = lines.map((line) => {
    const dice = diceOf(line);
    const worth = line === rolls[0] || line === newest ? 2 : Number(dice !== false);
    const [text] = line.gist.split("\n");
    const words =
      line === newest ? [text.slice(0, -line.upshot.length), html("strong", {}, line.upshot)] : text;
    return html("li", { "data-event": line.event, "data-worth": worth }, dice, words);
  });
  const open = () => openSheet("Just now", logOf(view, lines));
  const words = [html("ol", {}, items), html("small", { id: "more-news" })];
  return html("div", { id: "news" }, button(words, open, { hidden: lines.length === 0 }));
}

/**
 * @param {import("./types.js").View} view
 * @param {Line[]} lines
 */
function logOf(view, lines) {
  /** @param {Line} line */
  const item = (line) =>
    html("li", { "data-event": line.event, style: `--indent: ${Number(line.indent)}` }, [
      diceOf(line),
      `${line.text} `,
      line.rule && tag(line.evidence, line.rule, { href: rulesOf(view, line.rule), target: "_blank" }),
    ]);
  return html("ol", { class: "log" }, lines.filter((line) => line.text).map(item));
}

/** @param {import("./game.js").Game} game */
export async function showLog(game) {
  const log = logOf(game.view, (await insist(`${game.path}/log`)).lines);
  openSheet("The log", log);
  log.lastElementChild?.scrollIntoView();
}
