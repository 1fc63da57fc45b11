// The table and the figures on it.

import { byId, drawing, fill, svg } from "../dom.js";
import { Camera } from "./camera.js";
import { showNames } from "./names.js";

/** @import { Figure, Point, Scene, Table } from "../types.js" */

/** On a base with a smaller radius than this, in pixels, the badges are drawn larger. */
const LEGIBLE = 14;

export class Board {
  /** @type {Scene} */
  scene = { figures: [], tokens: [], markers: "", objectives: [] };
  /** @type {Map<number, {element: SVGGElement, drawn: string}>} */
  #pieces = new Map();
  #markers = svg("g");
  #figures = svg("g", { class: "figures" });
  #names = svg("g");
  /** Reach and zones, beneath the figures. */
  under = svg("g", { class: "under" });
  /** Ghosts, routes and lines of fire. */
  over = svg("g", { class: "over" });
  /** What has just happened. */
  traces = svg("g", { class: "traces" });

  /** @param {Table} table */
  constructor(table) {
    const { width, depth } = table;
    const edge = svg("rect", { class: "edge", width, height: depth });
    this.picture = svg(
      "svg",
      { id: "table", tabindex: 0, role: "application", "aria-label": "The table. Press ? for its keys." },
      [this.#markers, this.under, this.traces, this.#figures, this.#names, this.over],
    );
    // The ground is a picture of its own, so that a drag does not paint it again.
    const ground = svg("svg", { id: "ground", "aria-hidden": "true" }, edge, drawing(table.ground));
    byId("board").prepend(ground, this.picture);
    this.camera = new Camera(this.picture, width, depth);
    byId("zoom-in").onclick = () => this.camera.zoomBy(1.5);
    byId("zoom-out").onclick = () => this.camera.zoomBy(1 / 1.5);
    byId("zoom-fit").onclick = () => this.camera.fit();
    byId("follow").onclick = () => {
      this.camera.following = !this.camera.following;
      byId("follow").ariaPressed = String(this.camera.following);
      this.frame(true);
    };
    this.camera.addEventListener("change", () => {
      ground.setAttribute("viewBox", this.picture.getAttribute("viewBox") ?? "");
      byId("follow").ariaPressed = String(this.camera.following);
      this.name();
    });
  }

  /** The figures that stand on it now. */
  get standing() {
    return this.scene.figures.filter((figure) => this.#pieces.has(figure.id));
  }

  name() {
    const radius = (this.scene.figures[0]?.radius ?? 1) / this.camera.pixel;
    this.picture.style.setProperty("--badges", String(Math.min(Math.max(LEGIBLE / radius, 1), 1.4)));
    showNames(this.#names, this.standing, this.camera.pixel);
  }

  /**
   * Bring the men and the objectives into view, if the camera is following.
   * @param {boolean} smoothly
   */
  frame(smoothly) {
    this.camera.frame(
      [...this.standing, ...this.scene.objectives].map(({ x, y }) => [x, y]),
      smoothly,
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.markers !== this.scene.markers) fill(this.#markers, drawing(scene.markers));
    this.scene = scene;
    for (const figure of scene.figures) {
      const drawn = JSON.stringify([scene.tokens[figure.token], figure.bearing]);
      if (!figure.in_play || this.#pieces.get(figure.id)?.drawn !== drawn) this.remove(figure.id);
      if (!figure.in_play) continue;
      if (!this.#pieces.has(figure.id)) {
        const element = this.#piece(figure);
        this.#pieces.set(figure.id, { element, drawn });
        this.#figures.append(element);
      }
      this.piece(figure.id)?.setAttribute("aria-label", described(figure));
      this.stand(figure.id, [figure.x, figure.y]);
    }
    this.name();
  }

  /** @param {number} id */
  piece = (id) => this.#pieces.get(id)?.element;

  /** @param {number} id */
  remove(id) {
    this.piece(id)?.remove();
    this.#pieces.delete(id);
  }

  /**
   * @param {number} id
   * @param {Point} place
   */
  stand(id, [x, y]) {
    Object.assign(this.scene.figures[id] ?? {}, { x, y });
    this.piece(id)?.setAttribute("transform", `translate(${x} ${y})`);
  }

  /**
   * @param {number | null | undefined} id
   * @returns {Point | undefined}
   */
  placeOf(id) {
    const figure = this.scene.figures[id ?? -1];
    return figure && [figure.x, figure.y];
  }

  /**
   * Give these figures a class, and take it from the rest.
   * @param {string} name
   * @param {(number | null | undefined)[]} ids
   */
  mark(name, ids) {
    for (const [id, { element }] of this.#pieces) element.classList.toggle(name, ids.includes(id));
  }

  /**
   * @param {Point} point
   * @param {number} pixels how far off a base's centre still counts, however small it is drawn
   */
  figureAt([x, y], pixels) {
    const off = (/** @type {Figure} */ figure) => Math.hypot(figure.x - x, figure.y - y);
    const [nearest] = this.standing.sort((a, b) => off(a) - off(b));
    return nearest && off(nearest) <= Math.max(nearest.radius, pixels * this.camera.pixel)
      ? nearest
      : undefined;
  }

  /** @param {Figure} figure */
  miniature(figure) {
    const token = this.scene.tokens[figure.token];
    return svg("g", { transform: `scale(${figure.radius})` }, [
      svg("g", { transform: `rotate(${figure.bearing})` }, drawing(token?.turning ?? "")),
      svg("g", { class: "badges" }, drawing(token?.upright ?? "")),
    ]);
  }

  /** @param {Figure} figure is drawn large, off the table */
  portrait(figure) {
    const side = figure.radius * 2.9;
    const viewBox = `${-side / 2} ${-side / 2} ${side} ${side}`;
    return svg("svg", { class: "likeness", viewBox, "aria-hidden": "true" }, this.miniature(figure));
  }

  /** @param {Figure} figure */
  #piece(figure) {
    return svg("g", { class: "figure", "data-figure": figure.id, role: "img" }, [
      svg("circle", { class: "halo", r: figure.radius }),
      this.miniature(figure),
    ]);
  }
}

/** @param {Figure} figure */
export function described(figure) {
  return `${figure.name}: ${figure.profile}${figure.status ? ` (${figure.status})` : ""}`;
}
