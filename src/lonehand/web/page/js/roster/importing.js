// A roster from a file, which is chosen or dropped.

import { api } from "../api.js";
import { button, html } from "../dom.js";
import { MB, MOST_TEXT, upload, whenChosen } from "../uploads.js";

const MOST_WORKBOOK = 20 * MB;

/** @param {File} file */
export async function textOf(file) {
  const most = /\.xls[xm]$/i.test(file.name) ? MOST_WORKBOOK : MOST_TEXT;
  return String((await api("/rosters/import", await upload(file, most))).text);
}

/**
 * @param {HTMLElement} place where a file may also be dropped
 * @param {(file: File) => unknown} chosen
 */
export function fileChooser(place, chosen) {
  const input = html("input", { type: "file", accept: ".txt,.csv,.tsv,.xlsx,text/*", hidden: true });
  whenChosen(input, chosen);
  place.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  place.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    chosen(file);
  };
  return [button("Open a file", () => input.click()), input];
}
