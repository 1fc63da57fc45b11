// Keeps the panels in step with the draft, without taking a field or a button from under the player's hand.

import { byId, fill, html } from "../../dom.js";
import { toggle } from "./fields.js";
import { findingsPanel } from "./findings.js";
import { inspectorPanel } from "./inspector.js";
import { menPanel } from "./men.js";
import { missionPanel } from "./mission.js";
import { optionsPanel } from "./options.js";
import { tablePanel } from "./table.js";
import { terrainPanel } from "./terrain.js";

/** @import { Child } from "../../dom.js" */
/** @import { TableMap } from "../map/map.js" */

/** @type {(element: Element | null) => element is HTMLInputElement | HTMLTextAreaElement} */
const isField = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** @type {(holder: HTMLElement, parts: Child[]) => void} */
function replace(holder, parts) {
  const fresh = html("div", {}, parts);
  const focused = holder.contains(document.activeElement) ? document.activeElement : null;
  const typing = isField(focused) && focused.type !== "checkbox" && focused.value !== focused.defaultValue;
  const news = [...fresh.childNodes];
  const unchanged =
    news.length === holder.childNodes.length &&
    news.every((node, n) => node.isEqualNode(holder.childNodes[n]));
  if (typing || unchanged) return;
  holder.replaceChildren(...news);
  const name = focused?.getAttribute("name");
  const again = name ? holder.querySelector(`[name="${CSS.escape(name)}"]`) : null;
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  if (isField(again) && isField(focused) && focused.selectionStart !== null)
    again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  else if (isField(again)) again.select();
}

/** @param {HTMLElement} panel is scrolled only if it scrolls by itself, and not with the page */
function revealChosen(panel) {
  if (panel.scrollHeight > panel.clientHeight)
    panel.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
}

/** @param {TableMap} map */
export function showPanels(map) {
  const { editor } = map;
  /** @type {Record<string, (map: TableMap) => Child[]>} */
  const panels = {
    Table: tablePanel,
    Terrain: terrainPanel,
    Men: menPanel,
    Mission: missionPanel,
    Options: optionsPanel,
  };
  let pressed = false;
  let due = 0;
  let shown = "";
  let { selection } = editor;

  function build() {
    if (pressed) return;
    const { tab } = editor.view;
    const open = (/** @type {string} */ name) => {
      editor.view.tab = name;
      editor.take(null);
    };
    replace(
      byId("tabs"),
      Object.keys(panels).map((name) => toggle(name, name === tab, () => open(name))),
    );
    if (tab !== shown) fill(byId("panel"));
    shown = tab;
    replace(byId("panel"), panels[tab](map));
    if (selection !== editor.selection) revealChosen(byId("panel"));
    selection = editor.selection;
    replace(byId("inspector"), inspectorPanel(map));
    replace(byId("check"), findingsPanel(map));
    byId("studio").ariaBusy = String(editor.surveyed !== editor.scenario);
  }

  function soon() {
    clearTimeout(due);
    due = setTimeout(build);
  }

  // A field gives its value up as a button is pressed. That button must still be there to be released.
  addEventListener("pointerdown", ({ target }) => {
    pressed = target instanceof Element && !target.closest("select, #table");
  });
  for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
    addEventListener(type, () => {
      pressed = false;
      soon();
    });
  }
  addEventListener("focusout", soon);
  editor.addEventListener("change", () => {
    byId("studio").ariaBusy = "true";
    soon();
  });
}
