// A figure in the hand. The server says where he would come to, and what a drop would mean.

import { notify } from "../board/notice.js";
import { apart } from "../board/strokes.js";

/** @import { Drag } from "../board/gestures.js" */
/** @import { Point, Preview } from "../types.js" */
/** @import { Hand } from "./hand.js" */

const SNAP_PIXELS = 12;

/**
 * One request at a time, always for the latest point.
 * @param {Hand} hand
 * @param {(at: Point) => object} wish
 * @param {(preview: Preview, at: Point) => void} dropped
 * @returns {Drag}
 */
function previewed(hand, wish, dropped) {
  /** @type {Point | null} */
  let next = null;
  let [asking, held] = [false, true];
  return {
    async move(to) {
      next = to;
      if (asking) return;
      asking = true;
      while (next && held) {
        const at = next;
        next = null;
        const preview = await hand.flow.preview(wish(at));
        if (held) hand.show(preview, "drag");
      }
      asking = false;
    },
    async drop(at) {
      held = false;
      document.body.dataset.dropping = "";
      const preview = await hand.flow.preview(wish(at));
      hand.show(null);
      if (preview?.refusal) notify(preview.refusal);
      else if (preview && !hand.flow.busy) dropped(preview, at);
      delete document.body.dataset.dropping;
    },
    cancel() {
      held = false;
      hand.show(null);
    },
  };
}

/**
 * A move under the rules.
 * @param {Hand} hand
 * @param {number} figure
 * @param {number[]} others who go with him
 */
export function move(hand, figure, others) {
  const { camera } = hand.board;
  const home = hand.board.placeOf(figure) ?? [0, 0];
  /** @type {(at: Point) => object} */
  const wish = ([x, y]) => ({ of: "drag", figure, others, x, y, snap: SNAP_PIXELS * camera.pixel });
  return previewed(hand, wish, (preview, at) => {
    const [only, ...more] = preview.offers;
    if (apart(home, at) < 3 * camera.pixel) return;
    if (only && more.length === 0) hand.flow.answer(only.answer);
    else hand.show(preview, "choice");
  });
}

/**
 * Setting men down by hand: where the first is held, or in a rank from its `start`.
 * @param {Hand} hand
 * @param {"deploy" | "umpire-move"} manner
 * @param {number[]} figures
 * @param {Point} [start]
 */
export function setDown(hand, manner, figures, start) {
  /** @type {(at: Point) => object} */
  const wish = ([x, y]) => ({ of: manner, figures, x, y, start });
  return previewed(hand, wish, ({ ghosts }) => {
    const places = ghosts.map(({ figure, way }) => ({ figure, x: way[0]?.[0], y: way[0]?.[1] }));
    hand.flow.act({ do: manner, places });
  });
}
