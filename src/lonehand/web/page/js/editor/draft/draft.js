// The scenario being drawn, with every earlier state of it.

/** @import { Entry, Place, Scenario } from "../types.js" */

/** @typedef {{scenario: Scenario, photo: string}} Sheet the photo is a data URL, or empty */
/** @typedef {{name: string, stamp: string}} Saved one of the player's own files */

const MOST_STEPS = 300;

/** @type {(one: Sheet, other: Sheet) => boolean} */
const same = (one, other) =>
  one.photo === other.photo && JSON.stringify(one.scenario) === JSON.stringify(other.scenario);

/** It sends "change" whenever it does. A scenario, once in it, is never altered. */
export class Draft extends EventTarget {
  /** @type {Sheet[]} */
  past = [];
  /** @type {Sheet[]} */
  future = [];
  #run = "";

  /**
   * @param {Sheet} sheet
   * @param {Saved | null} file
   */
  constructor(sheet, file) {
    super();
    this.sheet = sheet;
    this.file = file;
    /** @type {Sheet | null} What can be had again without this draft: a file, a blank or a built-in. */
    this.safe = sheet;
  }

  get unsaved() {
    return !this.safe || !same(this.sheet, this.safe);
  }

  /**
   * @param {(scenario: Scenario) => unknown} alter is given a copy
   * @param {string} run changes that follow each other under one such name are undone as one
   */
  change(alter, run = "") {
    const scenario = structuredClone(this.sheet.scenario);
    alter(scenario);
    this.become({ ...this.sheet, scenario }, run);
  }

  /**
   * @param {Sheet} sheet
   * @param {string} run
   */
  become(sheet, run = "") {
    if (!same(sheet, this.sheet)) {
      if (!run || run !== this.#run) this.past = [...this.past.slice(-MOST_STEPS), this.sheet];
      [this.sheet, this.future, this.#run] = [sheet, [], run];
    }
    this.dispatchEvent(new Event("change"));
  }

  undo = () => this.#step(this.past, this.future);
  redo = () => this.#step(this.future, this.past);

  /** @param {Sheet} sheet */
  saved(sheet) {
    [this.safe, this.#run] = [sheet, ""];
    this.dispatchEvent(new Event("change"));
  }

  /** @type {(from: Sheet[], to: Sheet[]) => void} */
  #step(from, to) {
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.sheet);
    [this.sheet, this.#run] = [sheet, ""];
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {(scenario: Entry, place: Place) => any} */
export const partAt = (scenario, place) => place.reduce((part, key) => part?.[key], scenario);

/** @type {(scenario: Entry, place: Place, value: unknown) => void} undefined or "" takes the key out */
export function put(scenario, place, value) {
  const [key, ...rest] = place;
  if (rest.length > 0) {
    scenario[key] ??= {};
    put(scenario[key], rest, value);
  } else if (value === undefined || value === "") delete scenario[key];
  else scenario[key] = value;
}

/** @type {(scenario: Entry, list: Place, entry: Entry) => Place} gives the new entry's place */
export function append(scenario, list, entry) {
  const entries = partAt(scenario, list) ?? [];
  put(scenario, list, [...entries, entry]);
  return [...list, entries.length];
}

/** @type {(scenario: Entry, places: Place[]) => void} */
export function takeOut(scenario, places) {
  const parts = places.map((place) => ({
    whole: partAt(scenario, place.slice(0, -1)),
    part: partAt(scenario, place),
    key: place[place.length - 1],
  }));
  for (const { whole, part, key } of parts) {
    if (Array.isArray(whole)) whole.splice(whole.indexOf(part), 1);
    else delete whole[key];
  }
}

/** @type {(place: Place, start: Place) => boolean} */
export const within = (place, start) => start.every((key, number) => place[number] === key);
/** @type {(one: Place, other: Place) => boolean} */
export const samePlace = (one, other) => one.length === other.length && within(one, other);
