// The strip over the results: how far the run has come, and what can be done with it.

import { byId, fill, html } from "../dom.js";

/** @import { Progress, View } from "./types.js" */

const JUMPS = {
  findings: "Findings",
  confirmation: "Fresh seeds",
  outcomes: "Wins",
  length: "Length",
  routs: "Routs",
  idlers: "Idle men",
  "by-figure": "Figures",
  "by-weapon": "Weapons",
  "by-armor": "Armor",
  "by-place": "Places",
  variants: "Variants",
  terms: "Rules",
  examples: "Look inside",
  crashes: "Crashes",
};

/** @param {number} number */
const figure = (number) => number.toLocaleString("en");

/** @param {number} seconds */
const time = (seconds) =>
  seconds < 100 ? `${seconds.toFixed(seconds < 10 ? 1 : 0)} s` : `${Math.round(seconds / 60)} min`;

/** @param {Progress & Partial<View>} run */
function tallyOf({ played, games, playing, seconds = 0, stopped }) {
  const some = `${figure(played)} of ${figure(games)} games`;
  if (!playing && played < games) return `${some}. Stopped${stopped ? `: ${stopped}` : ""}`;
  if (!playing) return `${figure(games)} ${games === 1 ? "game" : "games"} in ${time(seconds)}`;
  const left = Math.ceil((seconds * (games - played)) / played);
  return played > 0 && seconds > 3 ? `${some}, about ${time(left).replace(".0", "")} to go` : some;
}

/** @param {Progress & Partial<View>} run */
export function showStatus(run) {
  const { playing, played, games, title } = run;
  const path = `/api/page/simulations/${run.id}`;
  fill(byId("title"), title);
  fill(byId("tally"), tallyOf(run));
  Object.assign(byId("progress"), { max: games, value: played });
  byId("csv").setAttribute("href", `${path}/csv`);
  byId("report").setAttribute("href", `${path}/report?download=true`);
  const shown = { cancel: playing, confirm: !playing && played > 0 };
  for (const [id, on] of Object.entries({ ...shown, csv: shown.confirm, report: shown.confirm })) {
    if (!on && document.activeElement === byId(id)) byId("status").focus({ preventScroll: true });
    byId(id).hidden = !on;
  }
  byId("results").dataset.empty = playing ? "Playing the first games…" : "No game was finished.";
  document.title = `${playing ? `${Math.floor((100 * played) / games)}% · ` : ""}${title} · Simulate · Lonehand`;
  const spoken = playing ? `Playing ${figure(games)} games.` : `${tallyOf(run)}.`;
  if (byId("spoken").textContent !== spoken) fill(byId("spoken"), spoken);
  showJumps();
}

function showJumps() {
  const parts = Object.entries(JUMPS).filter(([id]) => document.getElementById(id));
  if (byId("jumps").textContent === parts.map(([, words]) => words).join("")) return;
  fill(
    byId("jumps"),
    parts.map(([id, words]) => html("a", { href: `#${id}` }, words)),
  );
}
