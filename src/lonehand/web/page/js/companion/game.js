// One game, as the server last told of it, and the requests that change it.

import { gamePath } from "../links.js";
import { insist, isOfKind } from "./line.js";
import { complain } from "./parts.js";

/** @import { View } from "./types.js" */

const MOVED_ON = "The game had moved on, so that tap did nothing. This is where it stands.";

/** @param {string} id */
export const pathOf = (id) => `/companion${gamePath(id)}`;

/** It sends "change" when it has a new view. */
export class Game extends EventTarget {
  #refreshing = false;
  busy = false;

  /** @param {View} view */
  constructor(view) {
    super();
    this.view = view;
    this.path = pathOf(view.id);
  }

  /** After sleep, or when another screen may have played on. */
  async refresh() {
    if (this.busy || this.#refreshing) return;
    this.#refreshing = true;
    const seen = this.view;
    try {
      const view = await insist(this.path);
      if (this.view === seen && (view.state !== seen.state || view.notices.length > 0)) this.#take(view);
    } catch (error) {
      complain(error);
    }
    this.#refreshing = false;
  }

  /**
   * @param {object} action
   * @param {string} [route]
   * @returns {Promise<boolean>} whether it was done
   */
  async act(action, route = "actions") {
    if (this.busy) return false;
    this.#setBusy(true);
    try {
      return await this.#send(`${this.path}/${route}`, { state: this.view.state, ...action });
    } catch (error) {
      complain(error);
      return false;
    } finally {
      this.#setBusy(false);
    }
  }

  /**
   * A request that is stale only when it is sent again was done, and its reply lost.
   * @param {string} path
   * @param {object} body
   */
  async #send(path, body) {
    let sentAgain = false;
    try {
      this.#take(
        await insist(path, body, () => {
          sentAgain = true;
        }),
      );
      return true;
    } catch (error) {
      if (!isOfKind(error, "stale")) throw error;
    }
    this.#take(await insist(this.path));
    if (!sentAgain) complain(MOVED_ON);
    return sentAgain;
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.busy = busy;
    document.body.classList.toggle("busy", busy);
  }

  /** @param {View} view */
  #take(view) {
    this.view = view;
    complain("");
    this.dispatchEvent(new Event("change"));
  }
}
