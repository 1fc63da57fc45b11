// The roster box. Its text is the truth: every tool changes the text, and the server reads it again.

import { api } from "../api.js";
import { messageOf, sentence } from "../board/notice.js";
import { button, fill, html } from "../dom.js";
import { MOST_TEXT } from "../uploads.js";
import { builder } from "./builder.js";
import { echoOf, invitation } from "./echo.js";
import { History } from "./history.js";
import { fileChooser, textOf } from "./importing.js";
import { levy } from "./levy.js";
import { menOf, questionsOf, tallyOf } from "./parts.js";
import { shelf } from "./shelf.js";
import { withLine } from "./text.js";

/** @import { Line, Roster } from "./types.js" */
/** @typedef {keyof typeof TOOLS} Tool */

const PAUSE_MS = 250;
const PROMPT = "Paste or type a list, a line for each kind of man. Cells from a spreadsheet will do.";
/** @param {RosterBox} box */
const depotOf = (box) => api(`/rosters/depots/${box.ruleset}`);
const TOOLS = {
  Build: async (/** @type {RosterBox} */ box) => builder(box, await depotOf(box)),
  Random: async (/** @type {RosterBox} */ box) => levy(box, await depotOf(box)),
  Kept: shelf,
};

/** It fires "change" when its text or its roster changes. */
export class RosterBox extends EventTarget {
  element = html("div", { class: "roster-box" });
  tally = html("div", { class: "roster-tally", role: "status" });
  /** @type {Roster | null} as the text now reads; null while that is not known */
  roster = null;
  /** Of the file or kept roster that the text came from. */
  name = "";
  /** The player has said which game it is, so that is not worked out. */
  gameIsChosen = false;
  /** @type {Tool | null} */
  tool = null;
  whenWritten = () => {};
  #area = html("textarea", { "aria-label": "Roster", placeholder: PROMPT, spellcheck: "false", wrap: "off" });
  #panel = html("div", { class: "roster-tool" });
  #trouble = html("p", { class: "trouble", role: "alert", hidden: true });
  #echo = html("section", { class: "roster-echo", "aria-label": "As it was read" });
  #history = new History(
    () => ({ text: this.text, name: this.name }),
    ({ text, name }) => this.#become(text, name),
  );
  #tabs = /** @type {Tool[]} */ (Object.keys(TOOLS)).map((tool) =>
    button(tool, () => this.show(tool === this.tool ? null : tool), { value: tool, "aria-pressed": "false" }),
  );
  #timer = 0;
  #reading = new AbortController();

  /**
   * @param {object} wanted
   * @param {string} wanted.ruleset
   * @param {boolean} wanted.oneGame a list for another is refused
   * @param {string} [wanted.text]
   * @param {number | null} [wanted.against] the other side's points
   * @param {string} [wanted.side] the one that the list is for, if it is not for an arena
   * @param {object | null} [wanted.house_rules] the scenario's
   */
  constructor({ ruleset, oneGame, text = "", against = null, side = "", house_rules }) {
    super();
    this.ruleset = ruleset;
    this.oneGame = oneGame;
    this.against = against || null;
    this.side = side;
    this.house_rules = house_rules;
    const chooser = fileChooser(this.element, (file) =>
      this.attempt(async () => this.take(await textOf(file), file.name.replace(/\.\w+$/, ""))),
    );
    const tools = html("div", { class: "roster-tabs" }, chooser, this.#tabs);
    const clear = button("Clear", () => this.take("", ""));
    const under = html("div", { class: "row" }, this.#history.undo, this.#history.redo, clear);
    fill(
      this.element,
      html("div", { class: "roster-text" }, tools, this.#trouble, this.#panel, this.#area, under),
      this.#echo,
    );
    this.#area.onbeforeinput = (event) => this.#editing(event);
    this.#area.oninput = () => this.#written(PAUSE_MS);
    this.#area.onpaste = () => Object.assign(this, { gameIsChosen: false });
    this.#set(text);
  }

  get text() {
    return this.#area.value;
  }

  /** The roster, if it has men and no open question. */
  get settled() {
    const { roster } = this;
    return roster && menOf(roster).length > 0 && questionsOf(roster).length === 0 ? roster : null;
  }

  /** @param {string} text */
  write(text) {
    if (text !== this.text) this.#history.mark();
    this.#set(text);
  }

  /**
   * Another list altogether.
   * @param {string} text
   * @param {string} name
   */
  take(text, name) {
    if (text !== this.text) this.#history.mark();
    this.#become(text, name);
  }

  /** @param {string} ruleset */
  chooseGame(ruleset) {
    Object.assign(this, { ruleset, gameIsChosen: true });
    this.#written(0);
    this.show(this.tool);
  }

  /** @param {Tool | null} tool */
  async show(tool) {
    this.tool = tool;
    for (const tab of this.#tabs) tab.ariaPressed = String(tab.value === tool);
    await this.attempt(async () => {
      const parts = tool ? await TOOLS[tool](this) : [];
      if (tool === this.tool) fill(this.#panel, parts);
    });
  }

  /** @param {() => Promise<unknown>} work if it fails, the box says why */
  async attempt(work) {
    this.#trouble.hidden = true;
    try {
      await work();
    } catch (error) {
      fill(this.#trouble, messageOf(error));
      this.#trouble.hidden = false;
      this.#trouble.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * What takes the place of the whole text is another list, and must not be kept under the old one's name.
   * @param {InputEvent} event
   */
  #editing({ inputType }) {
    const isWhole = this.#area.selectionEnd - this.#area.selectionStart === this.text.length;
    this.#history.mark(!/Paste|Drop|Cut/.test(inputType) && !(isWhole && this.text));
    if (isWhole) this.name = "";
  }

  /**
   * @param {string} text
   * @param {string} name
   */
  #become(text, name) {
    Object.assign(this, { name, gameIsChosen: false });
    this.#set(text);
  }

  /** @param {string} text */
  #set(text) {
    this.#area.value = text;
    this.#written(0);
  }

  /** @param {number} pause */
  #written(pause) {
    this.roster = null;
    this.#trouble.hidden = true;
    this.#echo.ariaBusy = "true";
    this.#reading.abort();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(), pause);
    this.whenWritten();
    this.dispatchEvent(new Event("change"));
  }

  async #read() {
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    try {
      const roster = this.text.trim() ? await this.#asRead(signal) : null;
      if (!signal.aborted) this.#shown(roster, invitation(this.ruleset));
    } catch (error) {
      if (!signal.aborted) this.#shown(null, html("p", { class: "trouble" }, sentence(messageOf(error))));
    }
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Roster>}
   */
  async #asRead(signal) {
    const { text, ruleset, against, side, house_rules } = this;
    if (new Blob([text]).size > MOST_TEXT) throw new Error("That is more than the limit of 2 MB of text.");
    /** @type {Roster} */
    const roster = await api("/rosters/read", { text, ruleset, against, side, house_rules }, signal);
    if (!roster.other || this.oneGame || this.gameIsChosen) return roster;
    this.ruleset = roster.other.ruleset;
    this.show(this.tool);
    return this.#asRead(signal);
  }

  /**
   * @param {Roster | null} roster
   * @param {HTMLElement | HTMLElement[]} otherwise
   */
  #shown(roster, otherwise) {
    this.roster = roster;
    /** @type {import("./echo.js").Hands} */
    const hands = {
      rewrite: (line, text) => this.roster && this.write(withLine(this.roster.text, line.number, text)),
      pointAt: (line) => this.#pointAt(line),
    };
    fill(this.#echo, roster ? echoOf(roster, hands) : otherwise);
    fill(this.tally, tallyOf(roster));
    this.#echo.ariaBusy = "false";
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Line} line */
  #pointAt({ number }) {
    const lines = this.text.split("\n", number);
    const end = lines.join("\n").length;
    this.#area.setSelectionRange(end - lines[lines.length - 1].length, end);
    this.#area.focus();
  }
}
