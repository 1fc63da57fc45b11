// A note or a photo for the report.

import { button, html } from "../dom.js";
import { asJpeg, shrunk } from "../pictures/photos.js";
import { formOf } from "./entrant.js";
import { keep, recall } from "./kept.js";
import { closeSheet, complain, field, openSheet } from "./parts.js";

const LONGEST_SIDE = 1280;

/** @param {import("./game.js").Game} game */
export function showMemo(game) {
  const name = `note.${game.view.id}`;
  const note = html("textarea", { rows: 3, maxlength: 2000 }, recall(name));
  note.oninput = () => keep(name, note.value);
  const photo = html("img", { alt: "Your photo", hidden: true });
  const file = html("input", { type: "file", accept: "image/*", capture: "environment", hidden: true });
  file.onchange = () =>
    file.files?.[0] &&
    shrunk(file.files[0], LONGEST_SIDE).then(
      (canvas) => Object.assign(photo, { src: asJpeg(canvas), hidden: false }),
      (error) => complain(error.message),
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
