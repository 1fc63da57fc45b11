// A simulation on the screen, with the set-up and the order that are shown.

import { byId, fill, written } from "../dom.js";
import { letShrink, Poller } from "./polling.js";
import { showStatus } from "./status.js";

/** @import { Opening, View } from "./types.js" */

/** @extends {Poller<View>} */
export class Watcher extends Poller {
  #setup = history.state?.setup ?? "0";
  #order = history.state?.order ?? "usual";

  /** @param {Opening} run */
  constructor(run) {
    super(`/simulations/${run.id}`, showStatus);
    fill(byId("grounds"), [...written(run.grounds).children]);
    showStatus(run);
  }

  look() {
    this.query = `?setup=${this.#setup}&order=${this.#order}`;
    return super.look();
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
    if (!Number.isSafeInteger(Number(seed))) throw new Error("Here a seed may have 15 digits at most.");
    await this.replay({ seed: Number(seed), setup: Number(this.#setup) });
  }
}

/** @param {object} more to be found again after a reload, or on coming back from a replay */
export const remember = (more) => history.replaceState({ ...history.state, ...more }, "");
