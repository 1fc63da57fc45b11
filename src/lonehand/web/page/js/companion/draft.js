// A game that is being set up. It is kept in the browser until it begins, and his own figures after that.

import { api } from "../api.js";
import { keep, recall } from "./kept.js";
import { insist } from "./line.js";

/** @import { Form } from "./types.js" */
/** @typedef {{label: string, profile: string, squad: number, own: boolean}} Recruit */
/**
 * @typedef {object} Draft
 * @property {string} game
 * @property {number} seed
 * @property {string[]} squads none where each man is a side
 * @property {number} ownSquad
 * @property {number} [castle] the squad that defends one, if he has said so
 * @property {Recruit[]} men
 * @property {boolean} light
 * @property {string[]} rolls
 * @property {Form["options"]} options those that he has changed here
 */

const UNNAMED_SQUADS = ["Red", "Blue"];
const SEEDS = 1e9;
export const NO_SQUAD = -1;

/** @param {string} game */
const formPath = (game) => `/companion/forms/${encodeURIComponent(game)}`;

/**
 * @param {string} game
 * @returns {Promise<[Form, Draft]>}
 */
export async function openDraft(game) {
  const kept = recall(`draft.${game}`);
  const seed = kept?.seed ?? Math.floor(Math.random() * SEEDS);
  /** @type {Form} */
  const form = await insist(`${formPath(game)}?seed=${seed}`);
  if (kept) return [form, kept];
  const named = [...new Set(form.men.map((man) => man.side))];
  const squads = !form.choices.in_squads ? [] : named.length > 0 ? named : [...UNNAMED_SQUADS];
  const men = form.men.map(({ label, profile, side }, at) => ({
    label,
    profile,
    squad: squads.indexOf(side),
    own: at === 0,
  }));
  const figures = recall(`figures.${game}`) ?? { squads, ownSquad: 0, men };
  return [form, { game, seed, ...figures, light: false, rolls: form.rolls, options: {} }];
}

/** @param {Draft} draft */
export const keepDraft = (draft) => keep(`draft.${draft.game}`, draft);

/**
 * @param {Draft} draft
 * @param {boolean} butTheFigures they are then offered next time
 */
export function forgetDraft({ game, squads, ownSquad, castle, men }, butTheFigures) {
  keep(`draft.${game}`, null);
  keep(`figures.${game}`, butTheFigures ? { squads, ownSquad, castle, men } : null);
}

/**
 * In a game that can be fought either way. The men listed so far become the first squad.
 * @param {Draft} draft
 * @param {boolean} inSquads
 */
export function regroup(draft, inSquads) {
  Object.assign(draft, { squads: inSquads ? [...UNNAMED_SQUADS] : [], ownSquad: 0, castle: NO_SQUAD });
  for (const man of draft.men) man.squad = inSquads ? 0 : NO_SQUAD;
}

/**
 * Its men's labels follow, unless he has changed them.
 * @param {Draft} draft
 * @param {number} squad
 * @param {string} name
 */
export function rename({ squads, men }, squad, name) {
  for (const man of men.filter((each) => each.squad === squad)) {
    const [, stem, number] = man.label.match(/^(.*) (\d+)$/) ?? [];
    if (stem === squads[squad].trim()) man.label = `${name.trim()} ${number}`;
  }
  squads[squad] = name;
}

/**
 * The squad for a list brought from the Rosters page: the first with no men, or else his own.
 * @param {Draft} draft
 */
export function firstToFill({ squads, ownSquad, men }) {
  if (squads.length === 0) return NO_SQUAD;
  return [ownSquad, ...squads.keys()].find((squad) => men.every((man) => man.squad !== squad)) ?? ownSquad;
}

/**
 * A roster's men take the place of a squad's. A list of several squads fills as many.
 * @param {Draft} draft
 * @param {number} squad NO_SQUAD where each man is a side
 * @param {string} text
 */
export async function takeRoster(draft, squad, text) {
  const present = draft.men.map(({ label, squad }) => ({ label, squad }));
  /** @type {{squad: number, name: string, men: import("./types.js").Entrant[]}[]} */
  const fielded = await insist(`${formPath(draft.game)}/roster`, {
    text,
    squad,
    squads: draft.squads,
    present,
  });
  for (const { squad, name, men } of fielded) {
    if (squad !== NO_SQUAD) draft.squads[squad] = name;
    const recruits = men.map(({ label, profile }, at) => ({ label, profile, squad, own: at === 0 }));
    draft.men = [...draft.men.filter((man) => man.squad !== squad), ...recruits];
  }
  draft.men.sort((one, other) => one.squad - other.squad);
}

/**
 * @param {Draft} draft
 * @returns {Promise<{squads: {points: number | null, echo: string}[], warnings: string[]}>}
 */
export function strengthsOf({ game, squads, men }) {
  /** @param {number} squad */
  const profiles = (squad) => men.filter((man) => man.squad === squad).map((man) => man.profile);
  const listed = squads.map((name, squad) => ({ name, profiles: profiles(squad) }));
  return api(`${formPath(game)}/strengths`, {
    squads: squads.length > 0 ? listed : [{ name: "", profiles: profiles(NO_SQUAD) }],
  });
}

/** @param {Draft} draft */
export function requestOf({ game, seed, squads, ownSquad, castle = NO_SQUAD, men, light, rolls, options }) {
  const inCastle = squads[castle]?.trim() ?? "";
  const own = squads.length > 0 ? [squads[ownSquad]] : men.filter((man) => man.own).map((man) => man.label);
  const entrants = men.map(({ label, profile, squad }) => ({
    label: label.trim(),
    profile,
    side: squads[squad]?.trim() ?? "",
  }));
  return { game, seed, men: entrants, own, light, rolls, options, castle: inCastle, once: true };
}
