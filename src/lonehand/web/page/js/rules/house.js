// The house rules in force. They live on the server, which takes one change at a time.

import { api } from "../api.js";

/** @import { House } from "./types.js" */

export class Keeper {
  /** @type {((house: House) => void)[]} */
  #watchers = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} ruleset
   * @param {House} house
   */
  constructor(ruleset, house) {
    this.path = `/house-rules/${ruleset}`;
    this.house = house;
  }

  get locked() {
    return this.house.game !== null || this.house.damage !== null;
  }

  /** @param {(house: House) => void} watcher is called now, and after each answer from the server */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.house);
  }

  forgetWatchers() {
    this.#watchers = [];
  }

  /** @param {{path: import("./types.js").Path, text: string | null}[]} cells null goes back to ours */
  change(cells) {
    return this.send("/cells", { cells });
  }

  /** Another tab, or an editor, may have changed them. */
  refresh() {
    return this.send("");
  }

  idle() {
    return this.#queue;
  }

  /**
   * @param {string} route
   * @param {object} [body]
   * @returns {Promise<House>}
   */
  send(route, body) {
    const answer = this.#queue.then(() => api(this.path + route, body)).then((house) => this.#show(house));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @param {House} house */
  #show(house) {
    // The summary grows above the cell that is being typed in, which must stay where it is.
    const held = document.activeElement?.closest("#tables *, #options *");
    const top = held?.getBoundingClientRect().top ?? 0;
    this.house = house;
    for (const watcher of this.#watchers) watcher(house);
    if (held?.isConnected) scrollBy(0, held.getBoundingClientRect().top - top);
    return house;
  }
}
