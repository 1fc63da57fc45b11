// The course of a sitting: each action goes to the server, is acted out, and the bots play on.

import { api, Refusal } from "../api.js";
import { notify } from "../board/notice.js";
import { gamePath } from "../links.js";

/** @import { Theatre } from "../board/theatre.js" */
/** @import { Hint, Offer, Preview, View } from "../types.js" */

/** How long things take at each pace of the bots. At "step" they also wait for a click. */
export const PACES = { step: 1, play: 1, fast: 0.25, instant: 0 };
/** @typedef {keyof typeof PACES} Pace */

const AT_ONCE = ["deploy", "umpire-move", "umpire-state", "umpire-order", "seat"];
const RETRY = 2000;

function keptPace() {
  const kept = localStorage.getItem("pace") ?? "";
  return /** @type {Pace} */ (Object.hasOwn(PACES, kept) ? kept : "play");
}

export class Flow extends EventTarget {
  busy = false;
  /** The bots wait, until the player says go on. */
  waiting = false;
  /** Reasons for the bots to wait, such as an open dialog. */
  holds = new Set();
  pace = keptPace();
  /** @type {Offer[]} the men not picked, if the last answer picked one and nothing else has happened */
  passedOver = [];
  #queue = Promise.resolve();
  #retry = 0;

  /**
   * @param {View} view
   * @param {Theatre} theatre
   */
  constructor(view, theatre) {
    super();
    this.view = view;
    this.theatre = theatre;
    this.lines = view.log.lines;
    this.path = gamePath(view.id);
    theatre.log.add(this.lines);
  }

  /** @param {Pace} pace */
  setPace(pace) {
    localStorage.setItem("pace", pace);
    this.pace = pace;
    this.theatre.slowness = PACES[pace];
    this.waiting = pace === "step";
    this.settle();
  }

  /**
   * @param {object} wish
   * @returns {Promise<Preview | null>} null if the game has moved on meanwhile
   */
  preview(wish) {
    return this.#enquire("previews", wish);
  }

  /** @returns {Promise<Hint | null>} null if there is none, or the game has moved on meanwhile */
  hint() {
    return this.#enquire("hints", {});
  }

  /**
   * @param {string} route one that changes nothing
   * @param {object} wish
   */
  async #enquire(route, wish) {
    const { state } = this.view;
    try {
      const reply = await api(`${this.path}/${route}`, { state, ...wish });
      return state === this.view.state ? reply : null;
    } catch (error) {
      if (state === this.view.state && !this.busy) await this.#recover(error).then(() => this.settle());
      return null;
    }
  }

  /** @param {string} answer is dropped unless the question on show still stands, as after a double click */
  answer(answer) {
    if (this.busy) return;
    if (answer === this.view.ask?.skips) this.pace = "instant";
    this.act({ do: "answer", answer });
  }

  next() {
    if (this.busy) this.theatre.slowness = 0;
    else if (!this.view.ask && !this.view.over)
      this.act({ do: "advance", pace: this.pace === "instant" ? "turn" : "step" });
  }

  /** @param {{do: string, answer?: string, [key: string]: unknown}} action follows whatever is being shown, which hurries */
  act(action) {
    if (this.busy) this.theatre.slowness = 0;
    this.busy = true;
    this.dispatchEvent(new Event("busy"));
    const turn = this.#queue.then(() => this.#send(action));
    this.#queue = turn;
    return turn.then(() => {
      if (this.#queue !== turn) return;
      this.busy = false;
      this.settle();
    });
  }

  /** Show how things stand, and let the bots go on if they may. */
  settle() {
    this.dispatchEvent(new Event(this.busy ? "busy" : "settled"));
    if (!this.busy && !this.waiting && this.holds.size === 0) this.next();
  }

  /** @param {{do: string, answer?: string}} action */
  async #send(action) {
    const [{ ask }, told] = [this.view, this.lines.length];
    this.passedOver = [];
    try {
      if (action.do !== "advance") notify("");
      await this.#take(await api(`${this.path}/actions`, { state: this.view.state, ...action }), action.do);
      if (action.answer && ask?.picks && ask.kind === "order" && this.lines.length === told) {
        this.passedOver = ask.offers.filter(
          ({ answer, target }) => target !== null && answer !== action.answer,
        );
      }
    } catch (error) {
      await this.#recover(error);
    }
  }

  /**
   * @param {View} view
   * @param {string} cause
   */
  async #take(view, cause) {
    const { from, lines } = view.log;
    const known = lines.findIndex((line, number) => line.text !== this.lines[from + number]?.text);
    const fresh = known < 0 ? [] : lines.slice(known);
    const told = new Set(this.lines.slice(from).map((line) => line.text));
    this.lines = [...this.lines.slice(0, from), ...lines];
    this.theatre.log.cutTo(this.lines.length - fresh.length);
    this.view = view;
    if (view.ask) this.pace = keptPace();
    if (view.notices.length > 0) notify(view.notices.join(" "));
    const bots = view.sides.filter((side) => side.player !== "human").map((side) => side.name);
    const ofBots = fresh.some((line) => bots.includes(view.scene.figures[line.figure]?.side ?? ""));
    this.waiting = cause === "undo" || (this.pace === "step" && (ofBots || cause.startsWith("umpire")));
    if (cause === "undo" || cause === "reload") {
      this.theatre.clear();
      this.theatre.log.add(fresh);
    } else {
      // A step that waited for an answer is sent again whole. What was seen is not acted twice.
      const retold = fresh.findLastIndex((line) => told.has(line.text) && line.event === "move") + 1;
      this.theatre.log.add(fresh.slice(0, retold));
      this.theatre.slowness = AT_ONCE.includes(cause) ? 0 : PACES[this.pace] * (ofBots ? 1 : 0.5);
      await this.theatre.play(fresh.slice(retold), !view.ask && !this.waiting);
    }
    this.theatre.board.show(view.scene);
  }

  /** @param {unknown} error */
  async #recover(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.kind === "stale") await this.#reload();
    if (error.kind === "offline") this.#awaitServer();
    this.waiting = true;
    notify(error.message);
  }

  /** @returns {Promise<boolean>} whether the server answered */
  async #reload() {
    const view = await api(this.path).catch(() => null);
    this.passedOver = [];
    if (view) await this.#take(view, "reload");
    return Boolean(view);
  }

  #awaitServer() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(async () => {
      if (this.busy) return;
      if (!(await this.#reload())) return this.#awaitServer();
      notify("");
      this.settle();
    }, RETRY);
  }
}
