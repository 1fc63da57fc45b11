// The Simulate page. The address names the run, so that a reload, or Back from a replay, finds it again.

import { api } from "../api.js";
import { byId } from "../dom.js";
import { complain } from "./fields.js";
import { asWritten, Plan } from "./plan.js";
import { letShrink } from "./polling.js";
import { allowRun, beginWith, showBench, start, warn } from "./starting.js";
import { remember, Watcher } from "./watching.js";

/** @import { Opening } from "./types.js" */

/** @type {Watcher | undefined} */
let watcher;

/** @param {Opening} run */
function watch(run) {
  watcher?.stop();
  showBench(run);
  watcher = new Watcher(run);
  return watcher.look();
}

/** @param {Plan} plan */
function listen(plan) {
  byId("plan").onsubmit = (event) => {
    event.preventDefault();
    complain();
    start(() => plan.run(), watch).catch(complain);
  };
  byId("cancel").onclick = () => watcher?.cancel().catch(warn);
  byId("confirm").onclick = () => start(() => api(`${watcher?.path}/confirmation`, {}), watch).catch(warn);
  const results = byId("results");
  results.onclick = ({ target }) => {
    const pressed = target instanceof Element && target.closest("button");
    if (pressed) watcher?.press(pressed.dataset).catch(warn);
  };
  results.onsubmit = (event) => {
    event.preventDefault();
    watcher?.open(results.querySelector("input")?.value ?? "").catch(warn);
  };
  results.addEventListener("toggle", letShrink, true);
  addEventListener("resize", letShrink);
  addEventListener("scrollend", () => remember({ top: scrollY }));
  byId("bench").addEventListener("click", jump);
}

/** @param {MouseEvent} event a link within the page adds no step to the history, where it could name an old run */
function jump(event) {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const part = byId(link.hash.slice(1));
  part.scrollIntoView();
  part.focus({ preventScroll: true });
}

async function begin() {
  const plan = new Plan(await api("/scenarios"));
  listen(plan);
  await beginWith("/simulations", watch, (scenario, run) => plan.show(run?.wanted ?? asWritten(scenario)));
}

begin().catch(complain).finally(allowRun);
