// The figures of a game that is being set up.

import { sentence } from "../board/notice.js";
import { button, fill, html } from "../dom.js";
import { warning } from "../roster/parts.js";
import { pickRoster } from "../roster/picker.js";
import { keepDraft, NO_SQUAD, regroup, rename, strengthsOf, takeRoster } from "./draft.js";
import { AS_TYPED, formOf, numbered, profileFields } from "./entrant.js";
import { closeSheet, complain, field, labelled, openSheet, tick } from "./parts.js";
import { steady } from "./steady.js";

/** @import { Draft, Recruit } from "./draft.js" */

const MOST_ALIKE = 12;

export class Muster {
  element = html("div");
  /** @type {Map<Recruit, HTMLElement>} */
  #rows = new Map();
  /** @type {HTMLElement[]} one for each squad */
  #tallies = [];
  /** @type {(number | null)[]} */
  #points = [];
  #warnings = html("div", { role: "status" });
  #countings = 0;

  /**
   * @param {Draft} draft
   * @param {import("./types.js").Form} form
   * @param {boolean} isScenario its objectives name its squads, so those names are fixed
   */
  constructor(draft, { choices, ruleset, house_rules }, isScenario) {
    this.isScenario = isScenario;
    this.draft = draft;
    this.choices = choices;
    this.mayRegroup = !isScenario && !choices.in_squads;
    this.rules = { ruleset, house_rules };
    this.element.onchange = () => this.#count();
    this.#draw();
  }

  /**
   * @param {number} number the man's, in the draft
   * @param {string} cause
   */
  object(number, cause) {
    const row = this.#rows.get(this.draft.men[number]);
    row?.append(html("p", { class: "trouble", role: "alert" }, sentence(cause)));
    row?.scrollIntoView({ block: "center" });
  }

  forgive() {
    for (const trouble of this.element.querySelectorAll(".trouble")) trouble.remove();
  }

  /**
   * @param {number} squad
   * @param {string} text a roster
   */
  async take(squad, text) {
    try {
      await takeRoster(this.draft, squad, text);
      this.#change();
    } catch (error) {
      complain(error);
    }
  }

  /** @param {number} squad */
  async #pick(squad) {
    const [against] = this.#points.filter((_, at) => squad !== NO_SQUAD && at !== squad);
    const title = squad === NO_SQUAD ? "The men" : `Roster for ${this.draft.squads[squad]}`;
    const roster = await pickRoster({ ...this.rules, title, against, side: this.draft.squads[squad] });
    if (roster) await this.take(squad, roster.text);
  }

  async #count() {
    const counting = ++this.#countings;
    const { squads, warnings } = await strengthsOf(this.draft).catch(() => ({ squads: [], warnings: [] }));
    if (counting !== this.#countings) return;
    this.#points = squads.map((squad) => squad.points);
    for (const [at, tally] of this.#tallies.entries()) fill(tally, squads[at]?.echo);
    fill(this.#warnings, warnings.map(warning));
  }

  #draw() {
    const { squads } = this.draft;
    fill(
      this.element,
      this.mayRegroup && this.#kindOfGame(),
      squads.length > 0 ? squads.map((_, squad) => this.#squad(squad)) : this.#men(NO_SQUAD),
      this.#warnings,
    );
    this.#count();
  }

  #kindOfGame() {
    const { draft } = this;
    /** @type {(inSquads: boolean, label: string, detail: string) => HTMLElement} */
    const kind = (inSquads, label, detail) => {
      const choose = () => {
        regroup(draft, inSquads);
        this.#change();
      };
      return tick("radio", labelled(label, detail), draft.squads.length > 0 === inSquads, choose, "kind");
    };
    return html("fieldset", { "aria-label": "The kind of game" }, [
      kind(false, "An arena", "Each man fights for himself."),
      kind(true, "A battle", "Two sides, with morale."),
    ]);
  }

  /** @param {number} squad */
  #castle(squad) {
    const { draft } = this;
    return tick("checkbox", "Defends a castle", draft.castle === squad, (checked) => {
      draft.castle = checked ? squad : NO_SQUAD;
      this.#change();
    });
  }

  #change() {
    keepDraft(this.draft);
    complain("");
    this.#draw();
    steady();
  }

  /** @param {number} squad */
  #squad(squad) {
    const { draft } = this;
    const men = html("div", {}, this.#men(squad));
    const name = typed("Squad's name", draft.squads[squad], (text) => {
      rename(draft, squad, text);
      fill(men, this.#men(squad));
    });
    name.readOnly = this.isScenario;
    const choose = () => Object.assign(draft, { ownSquad: squad });
    const own = tick("radio", "Mine", draft.ownSquad === squad, choose, "own");
    const castle = this.mayRegroup && this.#castle(squad);
    return html("section", { class: "squad" }, html("header", {}, name, own), castle, men);
  }

  /** @param {number} squad */
  #men(squad) {
    const rows = this.draft.men.filter((man) => man.squad === squad).map((man) => this.#row(man));
    const tally = html("p", { class: "strength" });
    this.#tallies[Math.max(squad, 0)] = tally;
    return [
      tally,
      html("ul", { class: "men" }, rows),
      html("div", { class: "pair" }, [
        button(html("b", {}, "Use a roster"), () => this.#pick(squad), { class: "tap" }),
        button(html("b", {}, "Add figures"), () => this.#add(squad), { class: "tap" }),
      ]),
    ];
  }

  /** @param {Recruit} man */
  #row(man) {
    const { men, squads } = this.draft;
    const remove = () => {
      men.splice(men.indexOf(man), 1);
      this.#change();
    };
    const row = html("li", {}, [
      typed("Label", man.label, (label) => Object.assign(man, { label })),
      squads.length === 0 && tick("checkbox", "Mine", man.own, (own) => Object.assign(man, { own })),
      button("✕", remove, { "aria-label": `Remove ${man.label}` }),
      typed("Profile", man.profile, (profile) => Object.assign(man, { profile })),
    ]);
    this.#rows.set(man, row);
    return row;
  }

  /** @param {number} squad */
  #add(squad) {
    const { men, squads } = this.draft;
    const { fields, profile } = profileFields(this.choices.picks);
    const label = html("input", { ...AS_TYPED, placeholder: "numbered" });
    const counts = Array.from({ length: MOST_ALIKE }, (_, at) => html("option", {}, at + 1));
    const count = html("select", {}, counts);
    const add = () => {
      const taken = men.map((man) => man.label);
      const [stem, alike] = [label.value.trim(), Number(count.value)];
      for (const each of stem && alike === 1 ? [stem] : numbered(taken, alike, stem || squads[squad]?.trim()))
        men.push({ label: each, profile: profile.value, squad, own: men.length === 0 });
      closeSheet(sheet);
      this.#change();
    };
    const who = html("div", { class: "fields" }, field("How many", count), field("Label", label));
    const sheet = openSheet("Add figures", formOf([who, ...fields], "Add", add));
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {(text: string) => unknown} changed
 */
function typed(name, value, changed) {
  const input = html("input", { ...AS_TYPED, value, "aria-label": name, placeholder: name });
  input.oninput = () => changed(input.value);
  return input;
}
