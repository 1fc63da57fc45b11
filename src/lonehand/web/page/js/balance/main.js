// The Balance page. The address names the run, so that a reload, or Back from a replay, finds it again.

import { api } from "../api.js";
import { byId, fill } from "../dom.js";
import { complain } from "../simulate/fields.js";
import { letShrink, Poller } from "../simulate/polling.js";
import { allowRun, beginWith, showBench, start, warn } from "../simulate/starting.js";
import { asUsual, Plan } from "./plan.js";

/** @import { Opening, Progress, View } from "./types.js" */

/** @type {Poller<View> | undefined} */
let poller;

/** @param {Progress} run */
function showStatus({ title, tally, playing, done }) {
  fill(byId("title"), title);
  fill(byId("tally"), tally);
  byId("progress").setAttribute("value", String(done));
  if (!playing && document.activeElement === byId("cancel")) byId("status").focus({ preventScroll: true });
  byId("cancel").hidden = !playing;
  byId("results").dataset.empty = playing ? "Playing the first games…" : "No game was finished.";
  document.title = `${playing ? `${Math.floor(100 * done)}% · ` : ""}${title} · Balance · Lonehand`;
  const spoken = playing ? "Playing." : tally;
  if (byId("spoken").textContent !== spoken) fill(byId("spoken"), spoken);
}

/** @param {Opening} run */
function watch(run) {
  poller?.stop();
  showBench(run);
  poller = new Poller(`/balances/${run.id}`, /** @type {(view: View) => void} */ (showStatus));
  showStatus(run);
  return poller.look();
}

async function begin() {
  const plan = new Plan(await api("/scenarios"));
  byId("plan").onsubmit = (event) => {
    event.preventDefault();
    complain();
    start(() => plan.run(), watch).catch(complain);
  };
  byId("cancel").onclick = () => poller?.cancel().catch(warn);
  byId("results").onclick = ({ target }) => {
    const seed = target instanceof Element && target.closest("button")?.dataset.seed;
    if (seed) poller?.replay({ seed: Number(seed) }).catch(warn);
  };
  byId("results").addEventListener("toggle", letShrink, true);
  addEventListener("resize", letShrink);
  await beginWith("/balances", watch, (scenario, run) => plan.show(run?.wanted ?? asUsual(scenario)));
}

begin().catch(complain).finally(allowRun);
