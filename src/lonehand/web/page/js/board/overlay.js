// What is drawn over the table before the player commits: reach, routes, ghosts and threats.

import { byId, fill, html, svg } from "../dom.js";
import { caption, line } from "./strokes.js";

/** @import { Board } from "./board.js" */
/** @import { Ghost, Offer, Outline, Point, Preview } from "../types.js" */

/**
 * @param {Board} board
 * @param {Outline[]} outlines
 * @param {Ghost[]} ordered moves that are ordered, and yet to be made
 */
export function showOutlines(board, outlines, ordered) {
  const shapes = outlines.map(({ kind, points }) =>
    svg("polygon", { class: `outline ${kind}`, points: points.join(" ") }),
  );
  const ghosts = ordered.map((ghost) => ghostOf(board, ghost, false, true));
  fill(board.under, shapes, ghosts.length > 0 && svg("g", { class: "ordered" }, ghosts));
  const labelled = outlines.filter(({ label }) => label);
  const kinds = [...new Set(labelled.map(({ kind }) => kind))];
  fill(
    byId("legend"),
    kinds.map((kind) =>
      sample(
        kind,
        labelled.filter((each) => each.kind === kind),
      ),
    ),
  );
}

/**
 * @param {string} kind
 * @param {Outline[]} outlines
 */
function sample(kind, outlines) {
  const label =
    outlines.map((each) => each.label).join(", ") +
    (kind === "range" && outlines.length > 1 ? ", outward" : "");
  const stroke = svg("path", { class: `outline ${kind}`, d: "M0 5H30" });
  return html("li", {}, svg("svg", { class: "under", width: 30, height: 10 }, stroke), label);
}

/**
 * @param {Board} board
 * @param {Ghost} ghost
 * @param {boolean} refused
 * @param {boolean} routed
 */
function ghostOf(board, { figure: id, way }, refused, routed) {
  const [figure, end] = [board.scene.figures[id], way.at(-1)];
  if (!figure || !end) return null;
  const route = routed ? [board.placeOf(id), ...way] : [];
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
    preview.ghosts.map((ghost) => ghostOf(board, ghost, Boolean(preview.refusal), Boolean(preview.ruler))),
    above && words && caption(above, words, "ruler"),
  );
}

/**
 * @param {Board} board
 * @param {Offer} offer
 * @param {number[]} acting nobody, if the offer picks its target
 */
export function showOffer(board, offer, acting) {
  const aimed = offer.target !== null && offer.ghosts.length === 0;
  fill(
    board.over,
    aimed && acting.map((id) => line([board.placeOf(id), board.placeOf(offer.target)], "aim")),
    offer.ghosts.map((ghost) => ghostOf(board, ghost, false, true)),
  );
  board.mark("target", acting.length > 0 ? [offer.target] : []);
  board.mark("grouped", acting.length > 0 ? offer.group : [offer.target, ...offer.group]);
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
