// Starting a run, or finding again the one that the address names.

import { api } from "../api.js";
import { messageOf, notify } from "../board/notice.js";
import { byId, fill } from "../dom.js";
import { complain, scenario } from "./fields.js";

/** @typedef {{id: string, wanted: {scenario: string}}} Run */

let starting = false;

/** @param {unknown} error */
export const warn = (error) => notify(messageOf(error));

/** @param {Run} run */
export function showBench(run) {
  byId("welcome").hidden = true;
  byId("status").hidden = false;
  const address = `?${new URLSearchParams({ scenario: run.wanted.scenario, run: run.id })}`;
  if (address !== location.search) history.replaceState(null, "", address);
}

/**
 * A double click starts one run.
 * @template R
 * @param {() => Promise<R | null>} ask
 * @param {(run: R) => unknown} watch
 */
export async function start(ask, watch) {
  if (starting) return;
  starting = true;
  fill(byId("run"), "Setting up…");
  const run = await ask().finally(() => {
    starting = false;
    fill(byId("run"), "Run");
  });
  if (!run) return;
  watch(run);
  const { top } = byId("bench").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3) scrollBy(0, top);
  byId("status").focus({ preventScroll: true });
}

/** Run is disabled until the form is filled in: a press before that would load the page afresh. */
export const allowRun = () => byId("run").removeAttribute("disabled");

/**
 * @template {Run} R
 * @param {string} path that of the runs
 * @param {(run: R) => unknown} watch
 * @param {(scenario: string, run?: R) => Promise<unknown>} showForm
 */
export async function beginWith(path, watch, showForm) {
  const address = new URLSearchParams(location.search);
  const [named, id] = [address.get("scenario"), address.get("run")];
  /** @type {{id: string}[]} */
  const runs = await api(path);
  const found = id ? runs.find((run) => run.id === id) : !named && runs[0];
  if (found) {
    /** @type {R} */
    const run = await api(`${path}/${found.id}`);
    const top = history.state?.top;
    await Promise.all([watch(run), showForm(run.wanted.scenario, run)]);
    if (top) scrollTo(0, top);
    return;
  }
  await showForm(named ?? scenario.value);
  byId("welcome").hidden = !byId("trouble").hidden;
  if (id) complain("That run is gone: Lonehand keeps only the last few, until it is stopped.");
}
