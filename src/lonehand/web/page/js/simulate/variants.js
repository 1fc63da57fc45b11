// The variants to compare: typed, or picked from suggestions. There is always an empty field for the next.

import { sentence } from "../board/notice.js";
import { button, byId, fill, html } from "../dom.js";

const IN_VIEW = 6;
const GRAMMAR = [
  ["add French=2", "Two more men; in the arena, add 2. A profile may follow"],
  ["remove the old wall", "A piece of terrain, or a man, by name"],
  ["swap", "The sides change ends"],
  ["set scale=15mm", "An option"],
  ["rule weapons.musket.reload = 1", "A house rule"],
  ["player French=rush", "Another bot, for a side or for all"],
  ["scenario patrol", "Another scenario"],
  ["swap; add British=1", "Several changes at once"],
];

export class Variants {
  /** @type {{input: HTMLInputElement, problem: HTMLElement, row: HTMLElement}[]} */
  #fields = [];
  most = Number.POSITIVE_INFINITY;
  #made = 0;
  #list = html("div");
  #chips = html("div", { class: "chips", role: "group", "aria-label": "Suggested variants" });
  #moreChips = html("div", { class: "chips" });

  /** @param {(texts: string[]) => Promise<string[]>} problemsOf */
  constructor(problemsOf) {
    this.problemsOf = problemsOf;
    const forms = GRAMMAR.flatMap(([form, what]) => [
      html("dt", {}, html("code", {}, form)),
      html("dd", {}, what),
    ]);
    const help = [
      html("summary", {}, "More, and how to write one"),
      this.#moreChips,
      html("dl", { class: "grammar" }, forms),
    ];
    fill(byId("variant-list"), this.#list, this.#chips, html("details", {}, help));
  }

  get #filled() {
    return this.#fields.filter(({ input }) => input.value.trim());
  }

  get texts() {
    return this.#filled.map(({ input }) => input.value.trim());
  }

  /** @param {string[]} texts */
  begin(texts) {
    this.#fields = [];
    fill(this.#list);
    for (const text of texts) this.#add(text);
    this.#tidy();
  }

  /** @param {string[]} suggestions */
  suggest(suggestions) {
    const chips = suggestions.map((text) => button(text, () => this.#toggle(text), { value: text }));
    fill(this.#chips, chips.slice(0, IN_VIEW));
    fill(this.#moreChips, chips.slice(IN_VIEW));
    this.#tidy();
  }

  /** @returns {Promise<HTMLElement | undefined>} the first field that has a problem, each being shown */
  async check() {
    const [fields, texts] = [this.#filled, this.texts];
    const problems = texts.length > 0 ? await this.problemsOf(texts) : [];
    for (const [at, field] of fields.entries()) {
      if (field.input.value.trim() === texts[at]) mark(field, problems[at]);
    }
    return fields.find((_, at) => problems[at])?.input;
  }

  /** Whatever stops a check is told when the run is asked for. */
  checkQuietly = () => this.check().catch(() => undefined);

  /** @param {string} text */
  #add(text) {
    const problem = html("p", { class: "problem", id: `problem-${++this.#made}`, role: "alert" });
    const input = html("input", {
      value: text,
      placeholder: "Type a change, or pick one",
      spellcheck: "false",
      autocapitalize: "off",
      "aria-describedby": problem.id,
      onchange: this.checkQuietly,
      oninput: () => {
        mark(field, "");
        this.#tidy();
      },
    });
    const drop = button("×", () => {
      this.#drop(input);
      this.#fields.at(-1)?.input.focus();
    });
    const field = { input, problem, row: html("div", { class: "variant" }, input, drop, problem) };
    this.#fields.push(field);
    this.#list.append(field.row);
  }

  /** @param {HTMLInputElement} input */
  #drop(input) {
    this.#fields.find((each) => each.input === input)?.row.remove();
    this.#fields = this.#fields.filter((each) => each.input !== input);
    this.#tidy();
    this.checkQuietly();
  }

  /** @param {string} text */
  #toggle(text) {
    const chosen = this.#fields.find(({ input }) => input.value.trim() === text);
    const empty = this.#fields.find(({ input }) => !input.value.trim());
    if (chosen) this.#drop(chosen.input);
    else if (empty) empty.input.value = text;
    this.#tidy();
  }

  #tidy() {
    const { texts } = this;
    if (this.#fields.length > this.most) this.#fields.pop()?.row.remove();
    if (texts.length === this.#fields.length && texts.length < this.most) this.#add("");
    for (const [at, { input }] of this.#fields.entries()) {
      input.ariaLabel = `Variant ${at + 1}`;
      input.nextElementSibling?.setAttribute("aria-label", `Remove variant ${at + 1}`);
    }
    for (const chip of [this.#chips, this.#moreChips].flatMap((box) => [...box.querySelectorAll("button")])) {
      chip.ariaPressed = String(texts.includes(chip.value));
      chip.disabled = texts.length >= this.most && !texts.includes(chip.value);
    }
  }
}

/** @type {(field: {input: HTMLElement, problem: HTMLElement}, words: string) => void} */
function mark({ input, problem }, words) {
  input.ariaInvalid = words ? "true" : null;
  if (problem.textContent !== sentence(words)) fill(problem, sentence(words));
}
