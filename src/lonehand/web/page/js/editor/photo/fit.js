// The dialog in which a player fits a photo to his table.

import { openDialog } from "../../dialog.js";
import { html } from "../../dom.js";
import { asJpeg, shrunk } from "../../pictures/photos.js";
import { Marker } from "./marker.js";
import { convex, straighten } from "./warp.js";

const TITLE = "Fit the photo to the table";
const HELP =
  "Drag a ring to each corner of your table, or move it with the arrow keys. " +
  "A picture taken from above that shows only the table is ready as it is.";
const CROSSED = "Those cannot be a table's corners. Put each ring on its own corner, so that no lines cross.";
/** The longest sides, in pixels. */
const SIDES = { photo: 2400, preview: 480, result: 1600 };

/**
 * @param {File} file
 * @param {number} width of the table
 * @param {number} depth
 * @returns {Promise<string | null>} a JPEG that exactly covers the table, as a data address;
 *   null if the player gives up, or has been told why the file will not do
 */
export function fitPhoto(file, width, depth) {
  return new Promise((resolve) => {
    const waiting = html("p", { role: "status" }, "Reading the photo…");
    const dialog = openDialog(TITLE, waiting);
    dialog.addEventListener("close", () => resolve(null));
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    const use = (/** @type {string} */ jpeg) => {
      resolve(jpeg);
      dialog.close();
    };
    shrunk(file, SIDES.photo).then(
      (photo) => waiting.replaceWith(fitting(photo, width / depth, use)),
      (error) => waiting.replaceWith(html("p", { class: "trouble", role: "alert" }, error.message)),
    );
  });
}

/**
 * @param {HTMLCanvasElement} photo
 * @param {number} shape the table's width over its depth
 * @param {(jpeg: string) => void} use
 */
function fitting(photo, shape, use) {
  const preview = canvasOf(shape, SIDES.preview);
  const trouble = html("p", { class: "trouble", role: "alert" }, CROSSED);
  const done = html("button", { type: "button", class: "primary", onclick: finish }, "Use this photo");
  const marker = new Marker(photo, () => {
    const sound = convex(marker.corners);
    trouble.hidden = sound;
    preview.hidden = done.disabled = !sound;
    if (sound) straighten(marker.pixels, marker.corners, preview);
  });
  function finish() {
    const result = canvasOf(shape, SIDES.result);
    straighten(marker.pixels, marker.corners, result);
    use(asJpeg(result));
  }
  marker.markWhole();
  const turn = html("button", { type: "button", onclick: () => marker.turn() }, "Quarter turn");
  const whole = html("button", { type: "button", onclick: () => marker.markWhole() }, "Whole picture");
  return html(
    "div",
    { class: "photo-fitting" },
    html("p", {}, HELP),
    html("div", { class: "photo-mount" }, marker.element),
    html("figure", {}, html("figcaption", {}, "Your table, from above"), preview, trouble),
    html("div", { class: "row" }, turn, whole, done),
  );
}

/**
 * @param {number} shape
 * @param {number} longest
 */
function canvasOf(shape, longest) {
  const [width, height] = shape > 1 ? [longest, longest / shape] : [longest * shape, longest];
  return html("canvas", { width: Math.round(width), height: Math.round(height) });
}
