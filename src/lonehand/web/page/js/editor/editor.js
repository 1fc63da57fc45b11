// What every part of the page shares: the draft, its survey, the selection and the tool in hand.

import { api } from "../api.js";
import { messageOf, notify } from "../board/notice.js";
import { put, samePlace } from "./draft/draft.js";
import { piecesOf } from "./draft/pieces.js";
import { rounded } from "./geometry.js";

/** @import { Draft } from "./draft/draft.js" */
/** @import { Tool } from "./tools/hand.js" */
/** @import { Palette, Piece, Place, Scenario, Survey } from "./types.js" */

/** It sends "change" whenever anything that is shown does. */
export class Editor extends EventTarget {
  /** @type {Survey} */
  survey = { ground: "", figures: [], zones: [], sides: [], muster: [], findings: [], playable: false };
  /** @type {Scenario | null} The one that the survey is of. */
  surveyed = null;
  /** @type {Piece[]} */
  pieces = [];
  /** @type {Place[]} */
  selection = [];
  /** The number of the selected piece's selected point, or -1. */
  corner = -1;
  /** @type {Tool | null} With none, the pointer selects. */
  tool = null;
  view = { tab: "Table", grid: false, snap: false, mustered: false, keepsPen: false, art: 0.4 };
  /** @type {Promise<void> | null} */
  #surveying = null;

  /**
   * @param {Draft} draft
   * @param {Palette} palette
   */
  constructor(draft, palette) {
    super();
    this.draft = draft;
    this.palette = palette;
    /** The finest length that the pointer gives. */
    this.grain = 10 ** Math.round(Math.log10(palette.thinnest * 1.01));
    draft.addEventListener("change", () => {
      notify("");
      this.#read();
      this.checked();
    });
  }

  get scenario() {
    return this.draft.sheet.scenario;
  }

  get selected() {
    return this.pieces.filter((piece) => this.selection.some((place) => samePlace(place, piece.place)));
  }

  /** Resolves when the survey is of the draft as it stands, or cannot be had. One is asked for at a time. */
  checked() {
    this.#surveying ??= this.#catchUp()
      .catch((error) => notify(messageOf(error)))
      .finally(() => {
        this.#surveying = null;
      });
    return this.#surveying;
  }

  async #catchUp() {
    while (this.surveyed !== this.scenario) {
      const { scenario } = this;
      const survey = await api("/editor/survey", { scenario });
      if (scenario === this.scenario) [this.survey, this.surveyed] = [survey, scenario];
    }
    this.#read();
  }

  #read() {
    this.pieces = piecesOf(this.scenario, this.survey, this.palette);
    this.show();
  }

  /** @param {Partial<Editor["view"]>} view */
  show(view = {}) {
    Object.assign(this.view, view);
    this.dispatchEvent(new Event("change"));
  }

  /** @type {(places: Place[], corner?: number) => void} */
  select(places, corner = -1) {
    [this.selection, this.corner] = [places, corner];
    this.show();
  }

  /** @param {Tool | null} tool */
  take(tool) {
    this.tool = tool;
    notify("");
    this.select(tool ? [] : this.selection);
  }

  /** @type {(place: Place, value: unknown, run?: string) => void} */
  set(place, value, run) {
    this.draft.change((scenario) => put(scenario, place, value), run);
  }

  /** @param {(scenario: Scenario) => Place[]} alter gives the places of what is then to be selected */
  make(alter) {
    this.draft.change((scenario) => {
      [this.selection, this.corner] = [alter(scenario), -1];
    });
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    [this.selection, this.corner, this.tool] = [[], -1, null];
    this.draft[way]();
    this.show();
  }

  /** @param {number[]} lengths such as a width and a depth */
  inWords(...lengths) {
    return `${lengths.map((each) => rounded(Math.abs(each), this.grain)).join(" × ")} ${this.palette.unit}`;
  }
}
