// A small picture of each kind of terrain, painted as in play.

import { api } from "../../api.js";
import { byId, drawing, html, svg } from "../../dom.js";
import { formOf } from "../draft/pieces.js";
import { lay, usualShape } from "../draft/terrain.js";
import { ovalIn } from "../geometry.js";

/** @import { Point } from "../../types.js" */
/** @import { Form, Kind, Palette } from "../types.js" */

const PIXELS = 80;

/** @type {(kind: Kind, left: number, side: number) => Form} */
function sampleOf(kind, left, side) {
  /** @type {(x: number, y: number) => Point} */
  const at = (x, y) => [left + x * side, y * side];
  /** @type {Record<string, Form>} */
  const forms = {
    box: formOf("box", [at(0.14, 0.24), at(0.86, 0.76)]),
    circle: formOf("circle", [at(0.5, 0.5)], side / 3),
    line: formOf(
      "line",
      [at(0.25, 0.75), at(0.75, 0.25)],
      Math.min(Math.max(kind.size, side / 8), side / 3) / 2,
    ),
    outline: formOf("outline", ovalIn([at(0.07, 0.09), at(0.93, 0.91)])),
  };
  return forms[usualShape(kind)];
}

/**
 * They are surveyed side by side along a blank table's top edge, and kept as one strip of pixels.
 * @param {Palette} palette
 */
export async function paintSamples({ blank, terrain }) {
  const scenario = structuredClone(blank);
  const side = blank.table.width / terrain.length;
  for (const [number, kind] of terrain.entries()) lay(scenario, kind, sampleOf(kind, number * side, side));
  const { ground } = await api("/editor/survey", { scenario });
  const size = { width: PIXELS * terrain.length, height: PIXELS };
  const strip = svg("svg", { viewBox: `0 0 ${blank.table.width} ${side}`, ...size }, drawing(ground));
  const markup = new XMLSerializer().serializeToString(strip);
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
  await image.decode();
  const canvas = html("canvas", size);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  byId("panel").style.setProperty("--samples", `url(${canvas.toDataURL()})`);
}
