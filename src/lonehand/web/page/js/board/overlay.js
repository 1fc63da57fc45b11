// What is drawn over the table before the player commits: reach, routes, ghosts and threats.

import { fill, svg } from "../dom.js";
import { caption, line } from "./board.js";

/** @import { Board } from "./board.js" */
/** @import { Ghost, Offer, Outline, Point, Preview } from "../types.js" */

/**
 * @param {Board} board
 * @param {Outline[]} outlines
 */
export function showOutlines(board, outlines) {
  const shapes = outlines.map(({ kind, points }) =>
    svg("polygon", { class: `outline ${kind}`, points: points.join(" ") }),
  );
  fill(board.under, shapes, outlines.map(labelOf));
}

/** @param {Outline} outline its label goes by the middle of its top */
function labelOf({ label, points }) {
  const top = Math.min(...points.map(([, y]) => y));
  const xs = points.filter(([, y]) => y - top < 1e-6).map(([x]) => x);
  return xs.length > 0 && caption([(Math.min(...xs) + Math.max(...xs)) / 2, top], label, "edge-label");
}

/**
 * @param {Board} board
 * @param {Ghost} ghost
 * @param {boolean} refused
 */
function ghostOf(board, { figure: id, way }, refused) {
  const [figure, end] = [board.scene.figures[id], way.at(-1)];
  if (!figure || !end) return null;
  const route = [board.placeOf(id), ...way];
  const standing = svg("g", { class: "ghost", transform: `translate(${end})` }, [
    svg("circle", { class: "halo", r: figure.radius }),
    board.miniature(figure),
  ]);
  return svg(
    "g",
    { class: refused && "refused" },
    line(route, "route-shade"),
    line(route, "route"),
    standing,
  );
}

/**
 * @param {Board} board
 * @param {Preview | null} preview
 */
export function showPreview(board, preview) {
  board.mark("threat", preview?.threats.map((threat) => threat.figure) ?? []);
  board.mark("target", []);
  board.mark("grouped", []);
  if (!preview) return fill(board.over);
  const [first] = preview.ghosts;
  const end = first?.way.at(-1);
  const above =
    end && /** @type {Point} */ ([end[0], end[1] - (board.scene.figures[first?.figure ?? 0]?.radius ?? 0)]);
  const words = [preview.ruler, preview.snapped].filter(Boolean).join(" · ");
  fill(
    board.over,
    preview.threats.map(
      ({ figure, kind }) => end && line([board.placeOf(figure), end], `threat-line ${kind}`),
    ),
    preview.blocked.length > 0 && line(preview.blocked, "blocked"),
    preview.ghosts.map((ghost) => ghostOf(board, ghost, Boolean(preview.refusal))),
    above && words && caption(above, words, "ruler"),
  );
}

/**
 * @param {Board} board
 * @param {Offer} offer
 * @param {number[]} acting
 */
export function showOffer(board, offer, acting) {
  const aimed = offer.target !== null && offer.ghosts.length === 0;
  fill(
    board.over,
    aimed && acting.map((id) => line([board.placeOf(id), board.placeOf(offer.target)], "aim")),
    offer.ghosts.map((ghost) => ghostOf(board, ghost, false)),
  );
  board.mark("target", [offer.target]);
  board.mark("grouped", offer.group);
}

/**
 * @param {Board} board
 * @param {Point} from
 * @param {Point} to
 */
export function showBox(board, [x, y], [toX, toY]) {
  fill(
    board.over,
    svg("polygon", { class: "box", points: `${x},${y} ${toX},${y} ${toX},${toY} ${x},${toY}` }),
  );
}
