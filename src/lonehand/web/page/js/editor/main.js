// The scenario editor.

import { messageOf, notify } from "../board/notice.js";
import { byId } from "../dom.js";
import { showTrouble } from "../rules/shared.js";
import { listenToCommands } from "./commands.js";
import { Editor } from "./editor.js";
import { TableMap } from "./map/map.js";
import { asked, unsaved } from "./opening.js";
import { showPanels } from "./panels/frame.js";
import { paintSamples } from "./panels/samples.js";
import { listenToHand } from "./tools/hand.js";
import { welcome } from "./welcome.js";

/** @param {import("./opening.js").Opened} opened */
function edit({ draft, palette, notice }) {
  byId("welcome").hidden = true;
  byId("studio").hidden = false;
  const editor = new Editor(draft, palette);
  const map = new TableMap(editor);
  listenToHand(map);
  listenToCommands(map);
  showPanels(map);
  editor.show();
  notify(notice);
  editor
    .checked()
    .then(() => paintSamples(palette))
    .catch((error) => notify(messageOf(error)));
}

const opened = await asked().catch(showTrouble);
if (opened) edit(opened);
else
  await welcome((read) => read.then((scenario) => unsaved({ scenario })).then(edit, showTrouble)).catch(
    showTrouble,
  );
