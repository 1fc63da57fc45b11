// Undo and Redo for the roster box.

import { button } from "../dom.js";

/** @typedef {{text: string, name: string}} Version */

export class History {
  /** @type {Version[]} */
  #earlier = [];
  /** @type {Version[]} */
  #later = [];
  #isTyping = false;
  undo = button("Undo", () => this.#go(this.#earlier, this.#later), { disabled: true });
  redo = button("Redo", () => this.#go(this.#later, this.#earlier), { disabled: true });

  /**
   * @param {() => Version} current
   * @param {(version: Version) => void} restore
   */
  constructor(current, restore) {
    this.current = current;
    this.restore = restore;
  }

  /** Before a change. A spell of typing is one step. */
  mark(isTyping = false) {
    if (!(isTyping && this.#isTyping)) this.#earlier.push(this.current());
    this.#later.length = 0;
    this.#settle(isTyping);
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  #go(from, to) {
    to.push(this.current());
    this.restore(/** @type {Version} */ (from.pop()));
    this.#settle(false);
  }

  /** @param {boolean} isTyping */
  #settle(isTyping) {
    this.#isTyping = isTyping;
    this.undo.disabled = this.#earlier.length === 0;
    this.redo.disabled = this.#later.length === 0;
  }
}
