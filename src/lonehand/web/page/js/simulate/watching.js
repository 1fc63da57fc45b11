// One run on the screen: its results are asked for again and again, until it is over.

import { api, Refusal } from "../api.js";
import { messageOf, notify } from "../board/notice.js";
import { byId, fill, written } from "../dom.js";
import { pageOf } from "../links.js";
import { mend } from "./mending.js";
import { showStatus } from "./status.js";

/** @import { Opening, View } from "./types.js" */

const results = byId("results");
const PAUSES = { first: 150, usual: 700, lost: 3000 };
/** The pause is at least so many times what a look took, so that the games have most of the machine. */
const THRIFT = 8;

export class Watcher {
  #setup = history.state?.setup ?? "0";
  #order = history.state?.order ?? "usual";
  #looks = 0;
  #timer = 0;
  #lost = false;

  /** @param {Opening} run */
  constructor(run) {
    this.path = `/simulations/${run.id}`;
    fill(byId("grounds"), [...written(run.grounds).children]);
    fill(results);
    delete results.dataset.state;
    notify("");
    showStatus(run);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#looks++;
  }

  async look() {
    this.stop();
    const [mine, began] = [this.#looks, performance.now()];
    let pause = 0;
    try {
      /** @type {View} */
      const view = await api(`${this.path}/view?setup=${this.#setup}&order=${this.#order}`);
      if (mine !== this.#looks) return;
      this.#show(view);
      const least = view.played > 0 ? PAUSES.usual : PAUSES.first;
      if (view.playing) pause = Math.max(least, THRIFT * (performance.now() - began));
    } catch (error) {
      if (mine !== this.#looks) return;
      this.#lost = error instanceof Refusal && error.kind === "offline";
      notify(
        this.#lost ? "Lonehand is not answering. If it has been stopped, so has this run." : messageOf(error),
      );
      if (this.#lost) pause = PAUSES.lost;
    }
    if (pause) this.#timer = setTimeout(() => this.look(), Math.min(pause, 5000));
  }

  /** @param {View} view */
  #show(view) {
    // While the figures change, a part may grow but not shrink, or all below it would jitter.
    const parts = [...results.querySelectorAll("section")];
    const heights = parts.map((part) => part.offsetHeight);
    for (const [at, part] of parts.entries()) part.style.minHeight = view.playing ? `${heights[at]}px` : "";
    mend(results, written(view.markup));
    showStatus(view);
    if (view.trouble || this.#lost) notify(view.trouble ?? "");
    this.#lost = false;
    results.dataset.state = view.playing ? "playing" : "over";
  }

  async cancel() {
    await api(`${this.path}/cancellation`, {});
    await this.look();
  }

  /** @param {DOMStringMap} wish the data of a button among the results */
  async press({ setup, order, seed }) {
    if (seed) return this.open(seed);
    if (!setup && !order) return;
    [this.#setup, this.#order] = [setup ?? this.#setup, order ?? this.#order];
    remember({ setup: this.#setup, order: this.#order });
    await this.look();
    letShrink();
  }

  /** @param {string} seed */
  async open(seed) {
    if (results.ariaBusy) return;
    if (!Number.isSafeInteger(Number(seed))) throw new Error("Here a seed may have 15 digits at most.");
    results.ariaBusy = "true";
    try {
      const game = await api(`${this.path}/games`, { seed: Number(seed), setup: Number(this.#setup) });
      location.assign(pageOf("replay", game.id));
    } finally {
      results.ariaBusy = null;
    }
  }
}

/** @param {object} more to be found again after a reload, or on coming back from a replay */
export const remember = (more) => history.replaceState({ ...history.state, ...more }, "");

export function letShrink() {
  for (const part of results.querySelectorAll("section")) part.style.minHeight = "";
}
