// A roster from a file, which is chosen or dropped.

import { api } from "../api.js";
import { button, html } from "../dom.js";

const MB = 1_000_000;
export const MOST_TEXT = 2 * MB;
const MOST_WORKBOOK = 20 * MB;

/** @param {File} file */
export async function textOf(file) {
  const most = /\.xls[xm]$/i.test(file.name) ? MOST_WORKBOOK : MOST_TEXT;
  if (file.size > most) throw new Error(`“${file.name}” is larger than the limit of ${most / MB} MB.`);
  const { text } = await api("/rosters/import", { content: await inBase64(file), filename: file.name });
  return String(text);
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`“${file.name}” cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {HTMLElement} place where a file may also be dropped
 * @param {(file: File) => unknown} chosen
 */
export function fileChooser(place, chosen) {
  const input = html("input", { type: "file", accept: ".txt,.csv,.tsv,.xlsx,text/*", hidden: true });
  input.onchange = () => {
    if (input.files?.[0]) chosen(input.files[0]);
    input.value = "";
  };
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
