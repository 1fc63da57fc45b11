// The buttons over the table.

import { messageOf, notify } from "../board/notice.js";
import { byId, fill } from "../dom.js";
import { balanceOf, simulationOf } from "../links.js";
import { download, goTo, play, print, save } from "./outlets.js";
import { listenToKeys, showKeys } from "./tools/keys.js";

/** @param {import("./map/map.js").TableMap} map */
export function listenToCommands(map) {
  const { editor, camera } = map;
  const { draft, view } = editor;
  const fade = /** @type {HTMLInputElement} */ (byId("fade").querySelector("input"));
  /** @param {unknown} error */
  const complain = (error) => notify(messageOf(error));
  let queue = Promise.resolve();
  /** @type {(work: () => Promise<unknown>) => () => void} one at a time, or a double click would make two files */
  const inTurn = (work) => () => {
    queue = queue
      .then(() => document.querySelector("dialog[open]") ?? work())
      .then(() => undefined, complain);
  };
  const commands = {
    undo: () => editor.step("undo"),
    redo: () => editor.step("redo"),
    save: inTurn(() => save(editor)),
    download: () => download(editor).catch(complain),
    print: inTurn(() => print(map)),
    simulate: inTurn(() => goTo(map, simulationOf)),
    balance: inTurn(() => goTo(map, balanceOf)),
    play: inTurn(() => play(map, complain)),
    "zoom-in": () => camera.zoomBy(1.5),
    "zoom-out": () => camera.zoomBy(1 / 1.5),
    "zoom-fit": () => camera.fit(),
    grid: () => editor.show({ grid: !view.grid, snap: false }),
    snap: () => editor.show({ grid: true, snap: !view.snap }),
    keys: showKeys,
  };
  for (const [id, command] of Object.entries(commands)) byId(id).onclick = command;
  listenToKeys(map, commands.save);
  fade.value = String(view.art);
  fade.oninput = () => editor.show({ art: fade.valueAsNumber });

  editor.addEventListener("change", () => {
    const title = editor.scenario.title || "Untitled";
    fill(byId("title"), title);
    document.title = `${title} · Editor · Lonehand`;
    fill(byId("state"), draft.unsaved ? "Not saved yet" : draft.file && `Saved as ${draft.file.name}`);
    byId("undo").toggleAttribute("disabled", draft.past.length === 0);
    byId("redo").toggleAttribute("disabled", draft.future.length === 0);
    byId("grid").ariaPressed = String(view.grid);
    byId("snap").ariaPressed = String(view.snap);
    byId("fade").hidden = !draft.sheet.photo;
  });
}
