// The house rules at a glance, and all that is done to the whole file.

import { messageOf, sentence } from "../board/notice.js";
import { button, fill, gathered, html } from "../dom.js";
import { upload, whenChosen } from "../uploads.js";
import { isHouseRule } from "./line.js";

/** @import { Keeper } from "./house.js" */
/** @import { House } from "./types.js" */

const HOW =
  "Own the book, or play it your way? Type over any cell. It is kept at once, and new games, odds and simulations follow.";

/** @param {Keeper} keeper */
export function summary(keeper) {
  const [list, links] = [html("div"), html("nav", { class: "chips", "aria-label": "Tables" })];
  keeper.watch((house) => {
    const lines = house.lines.map((line) => html("li", {}, line));
    fill(
      list,
      lines.length > 0
        ? html("ul", { id: "house-lines" }, lines)
        : html("p", { class: "faint" }, "There are none: every value is ours."),
    );
    fill(links, chips(house));
  });
  const { game, damage } = keeper.house;
  const body = game
    ? [list, links]
    : damage
      ? mender(keeper, damage)
      : [html("p", {}, HOW), links, list, ...keys(keeper)];
  return html(
    "section",
    { id: "house", class: "card" },
    html("h2", {}, game ? "This game’s house rules" : "House rules"),
    body,
  );
}

/** @param {House} house */
function chips({ sheets, options }) {
  /** @type {(id: string, title: string, changed: boolean) => HTMLElement} */
  const chip = (id, title, changed) => html("a", { href: `#${id}`, class: changed && "house" }, title);
  return [
    ...gathered(sheets, ({ title }) => title).map(([title, parts]) =>
      chip(
        parts[0].id,
        title,
        parts.some(({ rows }) => rows.some(isHouseRule)),
      ),
    ),
    chip(
      "options",
      "Options",
      options.some(({ ours }) => ours !== null),
    ),
  ];
}

/** @param {Keeper} keeper */
function keys(keeper) {
  const said = html("p", { id: "house-said", role: "status" });
  let stamp = "";

  /**
   * @param {File | string} file
   * @param {string} done
   */
  async function replace(file, done) {
    try {
      const house = await putInForce(keeper, file);
      const undo = () => replace(house.before ?? "", "Put back as they were.");
      fill(said, done, " ", button("Undo", undo));
      said.className = "notice";
      stamp = house.stamp;
    } catch (error) {
      await keeper.refresh().catch(() => {});
      fill(said, `${messageOf(error)} Nothing was changed.`);
      said.className = "trouble";
      stamp = keeper.house.stamp;
    }
  }

  const picker = html("input", { type: "file", accept: ".toml,.txt", hidden: true });
  whenChosen(picker, (file) => replace(file, `${file.name} is now in force.`));
  const reset = button("Reset all", () => replace("", "All is back to ours."));
  keeper.watch((house) => {
    reset.disabled = house.lines.length === 0;
    if (house.stamp !== stamp) fill(said);
  });
  const load = button("Load a file…", () => picker.click());
  const download = html(
    "a",
    { class: "button", href: `/api/page${keeper.path}/file`, download: true },
    "Download",
  );
  return [html("div", { class: "row" }, download, load, reset, picker), said];
}

/**
 * @param {Keeper} keeper
 * @param {NonNullable<House["damage"]>} damage
 */
function mender(keeper, { message, text }) {
  const problem = html("p", { class: "trouble", role: "alert" }, message);
  const editor = html("textarea", { rows: 12, spellcheck: "false", "aria-label": "Your house rules" }, text);
  /** @param {string} file */
  const replace = (file) =>
    putInForce(keeper, file).catch((error) => fill(problem, sentence(messageOf(error))));
  return [
    problem,
    html("p", {}, "No new game can start until this file is mended or set aside. The tables below are ours."),
    text && editor,
    html(
      "div",
      { class: "row" },
      text && button("Keep it as mended", () => replace(editor.value), { class: "primary" }),
      button("Set it aside", () => replace("")),
    ),
    html(
      "p",
      { class: "faint" },
      "Either way, the file as it is now stays in its folder, with “old” in its name.",
    ),
  ];
}

/**
 * @param {Keeper} keeper
 * @param {File | string} given
 */
async function putInForce(keeper, given) {
  const file = await upload(given instanceof File ? given : new File([given], "Your house rules"));
  await keeper.idle();
  return keeper.send("/file", { ...file, stamp: keeper.house.stamp });
}
