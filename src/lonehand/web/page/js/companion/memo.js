// A note or a photo for the report.

import { html } from "../dom.js";
import { formOf } from "./entrant.js";
import { keep, recall } from "./kept.js";
import { button, closeSheet, complain, field, openSheet } from "./parts.js";

const LONGEST_SIDE = 1280;
const QUALITY = 0.8;

/** @param {import("./game.js").Game} game */
export function showMemo(game) {
  const name = `note.${game.view.id}`;
  const note = html("textarea", { rows: 3, maxlength: 2000 }, recall(name));
  note.oninput = () => keep(name, note.value);
  const photo = html("img", { alt: "Your photo", hidden: true });
  const file = html("input", { type: "file", accept: "image/*", capture: "environment", hidden: true });
  file.onchange = () =>
    file.files?.[0] &&
    shrunk(file.files[0]).then(
      (src) => Object.assign(photo, { src, hidden: false }),
      () => complain("That file cannot be read as a photo."),
    );
  async function send() {
    const before = game.view.memos;
    await game.act({ note: note.value, photo: photo.src.split(",")[1] ?? "" }, "memos");
    if (game.view.memos === before) return;
    keep(name, null);
    closeSheet(sheet);
  }
  const camera = button(html("b", {}, "Take a photo"), () => file.click(), { class: "tap" });
  const fields = [field(`A note on turn ${game.view.turn}`, note), photo, file, camera];
  const sheet = openSheet("For the report", formOf(fields, "Keep it", send));
}

/**
 * @param {File} file
 * @returns {Promise<string>} a JPEG, as a data address
 */
async function shrunk(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = html("canvas", {
    width: Math.ceil(picture.width * scale),
    height: Math.ceil(picture.height * scale),
  });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", QUALITY);
}
