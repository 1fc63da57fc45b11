// The player's hand: whom he has selected, and what a tap or a drag means just now.

import { notify } from "../board/notice.js";
import { showBox, showOffer, showOutlines, showPreview } from "../board/overlay.js";
import { move, setDown } from "./dragging.js";

/** @import { Board } from "../board/board.js" */
/** @import { Drag } from "../board/gestures.js" */
/** @import { Figure, Hint, Offer, Outline, Point, Preview } from "../types.js" */
/** @import { Flow } from "./flow.js" */

/** @type {Drag} one that does nothing, and so does not pan the table either */
const IDLE = { move() {}, drop() {}, cancel() {} };

export class Hand extends EventTarget {
  /** @type {number[]} */
  selected = [];
  /** @type {Preview | null} */
  preview = null;
  /** @type {"selection" | "drag" | "choice" | "hint"} what is on show; a choice follows a drop */
  about = "selection";
  /** @type {Hint | null} null while the tactician thinks */
  hint = null;
  umpiring = false;
  /** Taps and drags select several, as with Shift. */
  gathering = false;
  /** @type {Outline[]} */
  #reach = [];

  /**
   * @param {Board} board
   * @param {Flow} flow
   */
  constructor(board, flow) {
    super();
    this.board = board;
    this.flow = flow;
  }

  get ask() {
    return this.flow.busy ? null : this.flow.view.ask;
  }

  /**
   * @param {Preview | null} preview
   * @param {Hand["about"]} about
   */
  show(preview, about = "selection") {
    [this.preview, this.about] = [preview, about];
    this.draw();
    this.outline();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Offer} [offer] left out, whatever is on show is drawn */
  draw(offer = this.about === "hint" ? this.hint?.offer : undefined) {
    const { ask, board } = this;
    if (offer && ask) showOffer(board, offer, ask.picks ? [] : ask.acting);
    else showPreview(board, this.preview);
  }

  /** The reach of the man in question, or of the one selected, and the orders given so far. */
  outline() {
    const ask = this.umpiring ? null : this.ask;
    const outlines = this.#reach.length > 0 ? this.#reach : ask?.outlines;
    showOutlines(this.board, (ask && outlines) ?? [], ask?.ghosts ?? []);
  }

  /** The selected men who wait for an order. */
  get led() {
    const { ask } = this;
    return ask?.open_to_all && !this.umpiring ? this.selected.filter((id) => ask.movable.includes(id)) : [];
  }

  async askForHint() {
    if (!this.ask || this.umpiring || this.about === "hint") return;
    const { state } = this.flow.view;
    this.select([]);
    this.hint = null;
    this.show(null, "hint");
    this.#showHint(state, await this.flow.hint());
  }

  /**
   * @param {number} state that of the game when he asked
   * @param {Hint | null} hint is dropped if he has turned to something else
   */
  #showHint(state, hint) {
    if (this.about !== "hint" || state !== this.flow.view.state) return;
    this.hint = hint;
    this.show(null, hint ? "hint" : "selection");
    const place = hint && (hint.offer.ghosts[0]?.way.at(-1) ?? this.board.placeOf(hint.offer.target));
    if (place) this.board.camera.reveal(place);
  }

  /** @param {number[]} figures */
  async select(figures) {
    [this.selected, this.#reach] = [figures, []];
    this.board.mark("selected", figures);
    this.show(null);
    if (figures.length === 0 || this.flow.busy) return;
    const preview = await this.flow.preview({ of: "selection", figures });
    if (this.selected !== figures) return;
    this.#reach = preview?.outlines ?? [];
    if (this.about === "selection") this.show(preview);
    else this.outline();
  }

  /**
   * @param {Figure | undefined} figure
   * @param {boolean} adding
   */
  tap(figure, adding) {
    const { ask, selected } = this;
    if (!figure) return this.select([]);
    const [leader] = this.led;
    if (leader !== undefined && this.board.scene.figures[leader]?.side !== figure.side)
      return this.select([...this.led, figure.id]);
    const deploying =
      ask?.kind === "deploy" && [...selected, figure.id].every((id) => ask.movable.includes(id));
    if (deploying || ((adding || this.gathering) && (ask?.groups || this.umpiring))) {
      const others = selected.filter((id) => id !== figure.id);
      return this.select(others.length < selected.length ? others : [...selected, figure.id]);
    }
    const picked = ask?.picks && !this.umpiring && ask.offers.find((offer) => offer.target === figure.id);
    if (picked) return this.flow.answer(picked.answer);
    const other = !this.umpiring && this.choices.find((offer) => offer.target === figure.id);
    return other ? this.pickAgain(other.answer) : this.select([figure.id]);
  }

  /** The other men whom he could have picked, while nothing has come of the one that he did. */
  get choices() {
    return this.ask ? this.flow.passedOver : [];
  }

  /** @param {string} [answer] */
  async pickAgain(answer) {
    if (this.flow.busy) return;
    await this.flow.act({ do: "undo" });
    if (answer && this.ask?.picks) this.flow.answer(answer);
  }

  /**
   * @param {Figure | undefined} figure
   * @param {Point} from
   * @param {boolean} adding
   * @returns {Drag | null}
   */
  grab(figure, from, adding) {
    const { ask, selected } = this;
    if (this.flow.busy && !this.umpiring) return figure ? IDLE : null;
    if ((adding || this.gathering) && (ask?.groups || this.umpiring)) return this.#box(from);
    if (figure) return this.lift(figure) ?? this.#stuck(figure);
    const zones = ask?.kind === "deploy" && !this.umpiring ? ask.outlines : [];
    const inZone = zones.some(({ points: [one, , other] }) => one && other && between(from, one, other));
    return inZone && selected.length > 1 ? setDown(this, "deploy", selected, from) : null;
  }

  /** @param {Figure} figure is lifted, with the others if he is one of those selected */
  lift({ id }) {
    const { ask, selected } = this;
    const together = selected.includes(id) ? [id, ...selected.filter((other) => other !== id)] : [id];
    if (this.umpiring) return setDown(this, "umpire-move", together);
    if (!ask?.movable.includes(id)) return null;
    if (ask.kind === "deploy") return setDown(this, "deploy", together);
    if (ask.open_to_all && !selected.includes(id)) this.select([id]);
    return move(
      this,
      id,
      this.led.filter((other) => other !== id),
    );
  }

  /**
   * Dragging a man who cannot move picks him if that is possible, and else says why.
   * @param {Figure} figure
   * @returns {Drag}
   */
  #stuck(figure) {
    const picks = (this.ask?.picks ? this.ask.offers : this.choices).some(
      ({ target }) => target === figure.id,
    );
    if (picks) this.tap(figure, false);
    else notify(`${figure.name} cannot be moved just now, except by the umpire.`);
    return IDLE;
  }

  /**
   * @param {Point} from
   * @returns {Drag}
   */
  #box(from) {
    const humans = this.flow.view.sides.filter((side) => side.player === "human").map((side) => side.name);
    const anyone = this.umpiring || this.ask?.as_umpire;
    const waiting = this.ask?.open_to_all && !this.umpiring && this.ask.movable;
    const men = this.board.scene.figures.filter((each) =>
      waiting ? waiting.includes(each.id) : each.in_play && (anyone || humans.includes(each.side)),
    );
    return {
      move: (to) => showBox(this.board, from, to),
      drop: (to) => {
        this.gathering = false;
        this.select(men.filter(({ x, y }) => between([x, y], from, to)).map((each) => each.id));
      },
      cancel: () => this.show(null),
    };
  }
}

/** @type {(point: Point, corner: Point, opposite: Point) => boolean} */
const between = ([x, y], [left, top], [right, bottom]) =>
  (x - left) * (x - right) <= 0 && (y - top) * (y - bottom) <= 0;
