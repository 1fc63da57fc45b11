// The table page: it joins the board, the player's hand and the panels to one game.

import { api } from "../api.js";
import { Board } from "../board/board.js";
import { listen } from "../board/gestures.js";
import { Log } from "../board/log.js";
import { messageOf, notify } from "../board/notice.js";
import { Theatre } from "../board/theatre.js";
import { byId, fill, html } from "../dom.js";
import { gamePath, namedGame, pageOf, rulesOf } from "../links.js";
import { openKey, openPlayers, openReport } from "./dialogs.js";
import { Flow } from "./flow.js";
import { Hand } from "./hand.js";
import { showInspector } from "./inspector.js";
import { listenToKeys } from "./keyboard.js";
import { showPanel } from "./panel.js";
import { setUmpiring, showUmpire } from "./umpire.js";

/** @import { Line, Table, View } from "../types.js" */

/** @param {Hand} hand */
function showGame(hand) {
  const { board, flow, ask } = hand;
  const { view } = flow;
  document.body.dataset.state = flow.busy ? "" : String(view.state);
  fill(byId("turn"), view.turn > 0 && `Turn ${view.turn}${view.turn_limit ? ` of ${view.turn_limit}` : ""}`);
  if (!flow.busy) showMission(flow.lines);
  byId("undo").toggleAttribute("disabled", !view.can_undo);
  byId("umpire").toggleAttribute("disabled", view.over && !hand.umpiring);
  const past = view.undos_past_a_roll;
  fill(
    byId("undone"),
    view.undos > 0 && `Undone ${view.undos}×${past ? `, ${past} past a roll, with the same dice` : ""}`,
  );
  hand.outline();
  board.mark("acting", ask && !ask.picks ? ask.acting : []);
  board.mark("open", ask?.picks ? ask.offers.map((offer) => offer.target) : (ask?.movable ?? []));
  if (ask) board.mark("active", []);
  showPanel(hand);
  showUmpire(hand);
}

/** @param {Line[]} lines the objectives stay in view, with the latest news of them */
function showMission(lines) {
  const goals = lines.filter(({ event, rule }) => event === "briefing" && /^O[1-4]$/.test(rule));
  const news = lines.findLast(({ event }) => event === "objective");
  fill(
    byId("mission"),
    goals.map(({ text }) => `${text} `),
    news && html("b", {}, news.text),
  );
}

/** @param {Hand} hand */
function showHand(hand) {
  byId("gather").hidden = !(hand.flow.view.ask?.groups || hand.umpiring);
  byId("gather").ariaPressed = String(hand.gathering);
  showInspector(hand);
}

/**
 * @param {Hand} hand
 * @param {Table} table
 */
function wireBar(hand, table) {
  const { flow } = hand;
  document.title = `${flow.view.title} · Lonehand`;
  fill(byId("title"), flow.view.title);
  byId("undo").onclick = () => flow.act({ do: "undo" });
  byId("umpire").onclick = () => setUmpiring(hand, !hand.umpiring);
  byId("players").onclick = () => openPlayers(flow, table);
  byId("key").onclick = () => openKey(flow, table);
  byId("report").onclick = () => openReport(flow);
  byId("replay").setAttribute("href", pageOf("replay", flow.view.id));
  byId("rules").setAttribute("href", rulesOf(flow.view));
  byId("odds").setAttribute("href", `/odds.html?ruleset=${flow.view.ruleset}`);
  byId("notice").onclick = () => notify("");
  byId("gather").onclick = () => {
    hand.gathering = !hand.gathering;
    showHand(hand);
  };
}

async function sitDown() {
  const path = gamePath(namedGame());
  /** @type {View} */
  const view = await api(path);
  /** @type {Table} */
  const table = await api(`${path}/table`);
  const board = new Board(table);
  board.show(view.scene);
  board.frame(false);
  const flow = new Flow(view, new Theatre(board, new Log(view)));
  const hand = new Hand(board, flow);
  let shown = view.state;
  flow.addEventListener("busy", () => {
    hand.show(null);
    showGame(hand);
  });
  flow.addEventListener("settled", () => {
    if (shown !== flow.view.state) {
      hand.gathering = false;
      hand.select(hand.umpiring ? hand.selected : []);
      const actor = board.placeOf(hand.ask?.acting[0]);
      if (actor && !hand.umpiring) board.camera.reveal(actor);
    }
    shown = flow.view.state;
    showGame(hand);
    showHand(hand);
  });
  hand.addEventListener("change", () => showHand(hand));
  listen(board, hand);
  listenToKeys(hand);
  wireBar(hand, table);
  notify(view.notices.join(" "));
  flow.waiting = flow.pace === "step";
  flow.settle();
}

sitDown().catch((error) => notify(messageOf(error)));
