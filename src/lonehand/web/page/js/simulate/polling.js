// One run on the screen: its results are asked for again and again, until it is over.

import { api, Refusal } from "../api.js";
import { messageOf, notify } from "../board/notice.js";
import { byId, fill, written } from "../dom.js";
import { pageOf } from "../links.js";
import { mend } from "./mending.js";

const results = byId("results");
const PAUSES = { first: 150, usual: 700, lost: 3000 };
/** The pause is at least so many times what a look took, so that the games have most of the machine. */
const THRIFT = 8;

/** @template {{playing: boolean, played: number, trouble: string | null, markup: string}} V */
export class Poller {
  query = "";
  #looks = 0;
  #timer = 0;
  #lost = false;

  /**
   * @param {string} path
   * @param {(view: V) => void} showStatus
   */
  constructor(path, showStatus) {
    this.path = path;
    this.showStatus = showStatus;
    fill(results);
    delete results.dataset.state;
    notify("");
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
      /** @type {V} */
      const view = await api(`${this.path}/view${this.query}`);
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

  /** @param {V} view */
  #show(view) {
    // While the figures change, a part may grow but not shrink, or all below it would jitter.
    const parts = [...results.querySelectorAll("section")];
    const heights = parts.map((part) => part.offsetHeight);
    for (const [at, part] of parts.entries()) part.style.minHeight = view.playing ? `${heights[at]}px` : "";
    mend(results, written(view.markup));
    this.showStatus(view);
    if (view.trouble || this.#lost) notify(view.trouble ?? "");
    this.#lost = false;
    results.dataset.state = view.playing ? "playing" : "over";
  }

  async cancel() {
    await api(`${this.path}/cancellation`, {});
    await this.look();
  }

  /** @param {object} which says what game is to be opened in the replay */
  async replay(which) {
    if (results.ariaBusy) return;
    results.ariaBusy = "true";
    try {
      location.assign(pageOf("replay", (await api(`${this.path}/games`, which)).id));
    } finally {
      results.ariaBusy = null;
    }
  }
}

export function letShrink() {
  for (const part of results.querySelectorAll("section")) part.style.minHeight = "";
}
