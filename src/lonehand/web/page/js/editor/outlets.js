// The ways out of the editor: Save, Download, Print, Simulate, Balance and Play.

import { api, Refusal, scenarioPath } from "../api.js";
import { notify } from "../board/notice.js";
import { openDialog } from "../dialog.js";
import { button, html, saveAs } from "../dom.js";
import { waysToPlay } from "../start/scenarios.js";
import { aside, row, tick } from "./panels/fields.js";
import { showFinding } from "./panels/findings.js";

/** @import { Saved } from "./draft/draft.js" */
/** @import { Editor } from "./editor.js" */
/** @import { TableMap } from "./map/map.js" */

/** @type {(title: string, parts: HTMLElement[], answers: string[]) => Promise<string>} empty if it is closed */
function ask(title, parts, answers) {
  const buttons = answers.map((words, n) =>
    button(words, () => dialog.close(words), { class: n === 0 && "primary" }),
  );
  const dialog = openDialog(title, ...parts, row(buttons));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/** @type {(editor: Editor, file: Saved | null) => Promise<string>} */
async function write({ draft }, file) {
  const { sheet } = draft;
  const photoKept = file ? draft.safe?.photo === sheet.photo : !sheet.photo;
  const { name, stamp, notices } = await api("/scenarios", { scenario: sheet.scenario, ...file });
  draft.file = { name, stamp };
  if (!photoKept) await api(`${scenarioPath(name)}/photo`, { photo: sheet.photo.split(",")[1] ?? "" });
  draft.saved(sheet);
  notify(notices.join(" "));
  return name;
}

/** @type {(editor: Editor) => Promise<string>} the file's name; empty if the player gave up */
export async function save(editor) {
  const { file, unsaved } = editor.draft;
  if (file && !unsaved) return file.name;
  try {
    return await write(editor, file);
  } catch (error) {
    if (!file || !(error instanceof Refusal) || !["stale", "not found"].includes(error.kind)) throw error;
    const [copy, over] = ["Save mine as a new scenario", "Replace it with mine"];
    const stale = error.kind === "stale";
    const why = html("p", {}, stale ? error.message : `${file.name} is no longer among your scenarios.`);
    const answer = await ask("Not saved", [why], stale ? [copy, over] : [copy]);
    if (answer === over)
      return write(editor, { ...file, stamp: (await api(`${scenarioPath(file.name)}/draft`)).stamp });
    return answer && write(editor, null);
  }
}

/** @param {Editor} editor */
export async function download({ scenario }) {
  const { lines } = await api(`/house-rules/${scenario.ruleset}`);
  let with_house_rules = lines.length > 0;
  const box = tick("Put in my house rules", with_house_rules, (on) => {
    with_house_rules = on;
  });
  const parts = [
    html(
      "p",
      {},
      "One file that you can read and send. It plays wherever Lonehand does. A photo is not in it.",
    ),
    box,
    aside(lines.length > 0 ? lines.join("; ") : "You have none at present."),
  ];
  if (!(await ask("Download", parts, ["Download the file"]))) return;
  const { text, filename } = await api("/scenarios/file", { scenario, with_house_rules });
  saveAs(filename, text);
}

/** @type {(map: TableMap) => Promise<string>} saves, and gives the name if it can be played */
async function ready(map) {
  const { editor } = map;
  const name = await save(editor);
  await editor.checked();
  const error = editor.survey.findings.find(({ level }) => level === "error");
  if (!name || !error) return name;
  showFinding(map, error);
  notify(`Saved, but not ready to play. ${error.text}`);
  return "";
}

/** @param {TableMap} map */
export async function print(map) {
  const name = await ready(map);
  const address = `/api/v1${scenarioPath(name)}/briefing`;
  if (name && !open(address, "lonehand-briefing")) location.assign(address);
}

/** @type {(map: TableMap, pageOf: (scenario: string) => string) => Promise<void>} */
export async function goTo(map, pageOf) {
  const name = await ready(map);
  if (name) location.assign(pageOf(name));
}

/** @type {(map: TableMap, complain: (error: unknown) => void) => Promise<void>} */
export async function play(map, complain) {
  const name = await ready(map);
  if (!name) return;
  /** @type {import("../start/scenarios.js").Scenario[]} */
  const cards = await api("/scenarios");
  const card = cards.find((each) => each.name === name);
  if (!card) throw new Error(`${name} is no longer among your scenarios.`);
  /** @param {unknown} error */
  function giveUp(error) {
    dialog?.close();
    complain(error);
  }
  const ways = waysToPlay(card, { complain: giveUp });
  const dialog = ways.length > 1 ? openDialog("Which side will you play?", row(ways)) : null;
  if (!dialog) ways[0].click();
}
