// Choosing who plays a side, and who rolls.

import { drawing, html, svg } from "./dom.js";

/** @import { Entry } from "./types.js" */

/** @type {Record<string, string>} */
const PLAYERS = {
  human: "You",
  "lone-shako": "Lone Shako",
  fighter: "Fighter",
  tactician: "Tactician",
  random: "Random",
  rush: "Rush",
  idle: "Idle",
};
const DICE = { auto: "Lonehand rolls them all", mine: "I roll my own", typed: "I roll them all" };

/** @param {import("./types.js").Livery} livery */
export function swatchOf(livery) {
  return svg(
    "svg",
    { class: "swatch", viewBox: "-1.1 -1.1 2.2 2.2", "aria-hidden": "true" },
    drawing(livery.swatch),
  );
}

/**
 * @param {string} label
 * @param {[string, string][]} choices values and their words
 * @param {string} chosen
 */
function picker(label, choices, chosen) {
  const options = choices.map(([value, words]) =>
    html("option", { value, selected: value === chosen }, words),
  );
  return html("select", { "aria-label": label }, options);
}

/** A list of players. The tactician has its strength and its temperament beside it. */
export class PlayerPicker {
  #entries;
  #kind;
  #strength;
  #temperament;
  #about = html("small", { class: "faint" });

  /**
   * @param {string} side
   * @param {Entry[]} entries
   * @param {string} chosen
   * @param {(kind: string) => unknown} [changed]
   */
  constructor(side, entries, chosen, changed) {
    const styles = entries.flatMap((entry) => entry.styles);
    /** @type {(words: string[]) => [string, string][]} */
    const choices = (words) => [...new Set(words)].map((word) => [word, word]);
    const kinds = entries.map(({ kind }) => /** @type {[string, string]} */ ([kind, PLAYERS[kind] ?? kind]));
    this.#entries = entries;
    this.#kind = picker(`Who plays ${side}`, kinds, "");
    this.#strength = picker(`Strength for ${side}`, choices(styles.map((each) => each.strength)), "");
    this.#temperament = picker(
      `Temperament for ${side}`,
      choices(styles.map((each) => each.temperament)),
      "",
    );
    const onchange = () => {
      this.#showStyle();
      changed?.(this.value);
    };
    const lists = [this.#kind, this.#strength, this.#temperament];
    this.element = html("fieldset", { class: "player", onchange }, html("span", {}, lists), this.#about);
    this.value = chosen;
  }

  get value() {
    return this.#style()?.kind ?? this.#kind.value;
  }

  set value(kind) {
    const entry = this.#entries.find(({ styles }) => styles.some((style) => style.kind === kind));
    const style = entry?.styles.find((each) => each.kind === kind);
    this.#kind.value = entry?.kind ?? kind;
    if (style) [this.#strength.value, this.#temperament.value] = [style.strength, style.temperament];
    this.#showStyle();
  }

  #style() {
    const styles = this.#entries.find(({ kind }) => kind === this.#kind.value)?.styles ?? [];
    return styles.find(
      (each) => each.strength === this.#strength.value && each.temperament === this.#temperament.value,
    );
  }

  #showStyle() {
    const style = this.#style();
    for (const part of [this.#strength, this.#temperament, this.#about]) part.hidden = !style;
    this.#about.textContent = style?.about ?? "";
  }
}

/**
 * A line on each kind of bot.
 * @param {Entry[]} entries
 * @param {boolean} open
 */
export function aboutPlayers(entries, open) {
  const lines = entries
    .filter(({ kind }) => kind !== "human")
    .map(({ kind, about }) => html("p", {}, html("b", {}, `${PLAYERS[kind] ?? kind}. `), about));
  return html("details", { class: "about-players", open }, html("summary", {}, "How each bot plays"), lines);
}

/** @param {string} chosen */
export const dicePicker = (chosen) => picker("Dice", Object.entries(DICE), chosen);
