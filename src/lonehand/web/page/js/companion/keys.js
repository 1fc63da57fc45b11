// The keys that answer a card: its own, its picks one at a time, tick boxes, or the faces of dice.

import { die } from "../board/dice.js";
import { sentence } from "../board/notice.js";
import { button, fill, html } from "../dom.js";
import { fitToScreen } from "./fitting.js";
import { grids, keyOf, tickBoxes } from "./grids.js";
import { keep, recall } from "./kept.js";
import { labelled } from "./parts.js";
import { steady } from "./steady.js";

/** @import { Card, Key, Pick } from "./types.js" */

const BETWEEN = "; ";
const MOST_PIPS = 6;

export class Keys {
  element = html("div", { id: "keys" });

  /**
   * @param {import("./game.js").Game} game
   * @param {Card} card
   * @param {HTMLElement[]} extras minor keys that are no answer
   */
  constructor(game, card, extras) {
    this.game = game;
    this.card = card;
    this.extras = extras;
    const { id, state } = game.view;
    const kept = recall(`entered.${id}`);
    const several = card.picks.find((pick) => pick.several);
    /** @type {string[]} the picks made, the boxes ticked, or a face for each die */
    this.entered = kept?.state === state ? kept.entered : (several?.ticked ?? Array(card.dice).fill(""));
    this.#draw();
  }

  /** @param {string} answer */
  async #answer(answer) {
    const { id } = this.game.view;
    if (await this.game.act({ do: "answer", answer })) keep(`entered.${id}`, null);
  }

  /** @param {string[]} entered */
  #enter(entered) {
    if (this.game.busy) return;
    const { id, state } = this.game.view;
    this.entered = entered;
    keep(`entered.${id}`, { state, entered });
    const scrolled = this.element.querySelector(".choice")?.scrollTop ?? 0;
    this.#draw();
    if (this.card.picks[0]?.several) this.element.querySelector(".choice")?.scrollTo(0, scrolled);
    else fitToScreen();
  }

  #draw() {
    const { card, entered } = this;
    const [first] = card.picks;
    if (first && !first.several && entered.length > 0) return fill(this.element, this.#laterPick());
    /** @type {(weight: string) => Key[]} */
    const own = (weight) => card.keys.filter((key) => key.weight === weight);
    /** @param {Key} key */
    const answering = (key) => keyOf(key, () => this.#answer(key.answer));
    const handOver = () => this.game.act({ do: "hand-over" });
    const minor = [
      ...own("minor").map(answering),
      ...(card.handing_over
        ? [button(html("b", {}, sentence(card.handing_over)), handOver, { class: "tap" })]
        : []),
      ...this.extras,
    ];
    const plain = own("plain");
    fill(
      this.element,
      grids(own("main"), answering, own("main").length > 2 ? 2 : 1),
      card.dice > 0 && this.#dice(),
      first && (first.several ? this.#ticks(first) : this.#pick(first)),
      plain.length > 0 &&
        html("div", { class: first ? "own" : "choice" }, grids(plain, answering, first ? 3 : 2)),
      minor.length > 0 && html("div", { class: "minor" }, minor),
    );
  }

  /** @param {Pick} pick */
  #pick(pick) {
    /** @param {Key} key */
    const choose = ({ answer }) => {
      const made = [...this.entered, answer];
      if (made.length === this.card.picks.length) return this.#answer(made.join(BETWEEN));
      this.#enter(made);
      steady();
    };
    const keys = grids(pick.keys, (key) => keyOf(key, () => choose(key)), pick.columns);
    return [pick.prompt && html("h3", {}, pick.prompt), html("div", { class: "choice" }, keys)];
  }

  #laterPick() {
    const { card, entered } = this;
    const made = entered.map((answer, at) => card.picks[at].keys.find((key) => key.answer === answer));
    const pick = card.picks[entered.length];
    const last = made.at(-1);
    /** @param {Key} key */
    const isFoe = (key) => (key.heading ? key.heading !== last?.heading : key.answer !== last?.answer);
    const soFar = made.map((key) => key?.label).join(", ");
    const back = () => {
      this.#enter(entered.slice(0, -1));
      steady();
    };
    return [
      ...this.#pick(pick.against ? { ...pick, keys: pick.keys.filter(isFoe) } : pick),
      html("div", { class: "minor" }, button(labelled("‹ Back", soFar), back, { class: "tap" })),
    ];
  }

  /** @param {Pick} pick */
  #ticks(pick) {
    const ticked = this.entered;
    const all = pick.keys.map((key) => key.answer);
    const takesAll = pick.most === 0 || pick.most >= all.length;
    const hasItsOwnKey = ticked.length === 0 && this.card.keys.some((key) => key.answer === pick.none);
    const words = ticked.length > 0 || hasItsOwnKey ? "Confirm" : sentence(pick.none);
    const confirm = () =>
      this.#answer(all.filter((each) => ticked.includes(each)).join(BETWEEN) || pick.none);
    return [
      pick.prompt && html("h3", {}, pick.prompt),
      html(
        "div",
        { class: "choice" },
        tickBoxes(pick, ticked, (now) => this.#enter(now)),
      ),
      html("div", { class: "confirm" }, [
        takesAll && button(html("b", {}, "All"), () => this.#enter(all), { class: "tap" }),
        button(html("b", {}, "None"), () => this.#enter([]), { class: "tap" }),
        button(html("b", {}, words), confirm, { class: "tap primary", disabled: hasItsOwnKey }),
      ]),
    ];
  }

  #dice() {
    const { card, entered } = this;
    /** @type {(number: number, face: string) => unknown} */
    const rolled = (number, face) => {
      const faces = entered.map((each, at) => (at === number ? face : each));
      if (faces.every(Boolean)) return this.#answer(faces.join(" "));
      this.#enter(faces);
    };
    const rows = entered.map((shown, number) => {
      const faces = Array.from({ length: card.sides }, (_, at) => {
        const face = String(at + 1);
        const drawn = die(at + 1, card.sides > MOST_PIPS ? "numbered" : "");
        return button(drawn, () => rolled(number, face), { "aria-pressed": String(shown === face) });
      });
      return html("div", { class: "faces", role: "group", "aria-label": `Die ${number + 1}` }, faces);
    });
    return html("div", { class: "choice" }, rows);
  }
}
