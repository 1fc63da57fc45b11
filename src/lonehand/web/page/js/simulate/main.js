// The Simulate page. The address names the run, so that a reload, or Back from a replay, finds it again.

import { api } from "../api.js";
import { messageOf, notify } from "../board/notice.js";
import { byId, fill } from "../dom.js";
import { asWritten, complain, Plan } from "./plan.js";
import { letShrink, remember, Watcher } from "./watching.js";

/** @import { Opening, Progress } from "./types.js" */

/** @type {Watcher | undefined} */
let watcher;
let starting = false;

/** @param {unknown} error */
const warn = (error) => notify(messageOf(error));

/** @param {Opening} run */
function watch(run) {
  watcher?.stop();
  byId("welcome").hidden = true;
  byId("status").hidden = false;
  const address = `?${new URLSearchParams({ scenario: run.wanted.scenario, run: run.id })}`;
  if (address !== location.search) history.replaceState(null, "", address);
  watcher = new Watcher(run);
  return watcher.look();
}

/** @param {() => Promise<Opening | null>} ask a double click starts one run */
async function start(ask) {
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

/** @param {Plan} plan */
function listen(plan) {
  byId("plan").onsubmit = (event) => {
    event.preventDefault();
    complain();
    start(() => plan.run()).catch(complain);
  };
  byId("cancel").onclick = () => watcher?.cancel().catch(warn);
  byId("confirm").onclick = () => start(() => api(`${watcher?.path}/confirmation`, {})).catch(warn);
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
  const address = new URLSearchParams(location.search);
  const [named, id] = [address.get("scenario"), address.get("run")];
  /** @type {[import("../start/scenarios.js").Scenario[], Progress[]]} */
  const [cards, runs] = await Promise.all([api("/scenarios"), api("/simulations")]);
  const plan = new Plan(cards);
  listen(plan);
  const found = id ? runs.find((run) => run.id === id) : !named && runs[0];
  if (found) {
    /** @type {Opening} */
    const run = await api(`/simulations/${found.id}`);
    const top = history.state?.top;
    await Promise.all([watch(run), plan.show(run.wanted)]);
    if (top) scrollTo(0, top);
    return;
  }
  await plan.show(asWritten(named ?? cards[0].name));
  byId("welcome").hidden = !byId("trouble").hidden;
  if (id) complain("That run is gone: Lonehand keeps only the last few, until it is stopped.");
}

begin().catch(complain);
