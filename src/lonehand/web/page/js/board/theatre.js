// Acting out events on the table, one after another.

import { byId, fill, svg } from "../dom.js";
import { STILL } from "./camera.js";
import { diceOf } from "./dice.js";
import { isALoss, isByHand } from "./log.js";
import { apart, line as polyline } from "./strokes.js";

/** @import { Board } from "./board.js" */
/** @import { Log } from "./log.js" */
/** @import { Line, Point } from "../types.js" */

const MARCH = 380;
const GLANCE = 120;
const READING = { least: 250, most: 1800, letter: 10 };
const UNCAPTIONED = ["start", "briefing", "muster", "move", "stands", "halt", "tally"];

export class Theatre {
  /** The share of the usual time that things take. It may change in mid-act. */
  slowness = 1;

  /**
   * @param {Board} board
   * @param {Log} log
   */
  constructor(board, log) {
    this.board = board;
    this.log = log;
  }

  clear() {
    fill(this.board.traces);
    this.board.mark("active", []);
    byId("caption").hidden = true;
  }

  /**
   * @param {Line[]} lines
   * @param {boolean} linger whether to wait after the last, so that it can be read
   */
  async play(lines, linger) {
    if (lines.length > 0) fill(this.board.traces);
    /** @type {Map<number, Promise<void>>} men who move one after another go together */
    const marching = new Map();
    for (const [number, line] of lines.entries()) {
      if (line.event !== "move" || marching.has(line.figure)) {
        await Promise.all(marching.values());
        marching.clear();
      }
      this.log.add([line]);
      this.show(line);
      if (line.event === "move") marching.set(line.figure, this.#march(line));
      else if (linger || number < lines.length - 1) await this.#pass(timeToRead(line, lines[number + 1]));
      if (line.event === "removed") {
        this.board.remove(line.figure);
        this.board.name();
      }
      if (line.event === "turn") this.board.frame(this.slowness > 0);
    }
    await Promise.all(marching.values());
  }

  /** @param {Line} line is captioned, and leaves its trace */
  show(line) {
    const { board } = this;
    const ofTheSide = line.question === "who acts";
    const [from, to] = [
      board.placeOf(ofTheSide ? null : (line.figure ?? line.attacker)),
      board.placeOf(line.target ?? line.defender),
    ];
    if (from) board.camera.reveal(from);
    if (from)
      board.mark("active", [line.figure, line.attacker, ...(line.group ?? []), ...(line.shooters ?? [])]);
    if (line.event === "morale") board.mark("active", line.figures ?? []);
    if (line.event === "shot") {
      for (const id of line.shooters ?? [line.figure])
        board.traces.append(polyline([board.placeOf(id), to], "shot"));
    } else if (to && line.event !== "hasty_shot") board.traces.append(polyline([from, to], "fight"));
    if (isALoss(line) && from)
      board.traces.append(cross(from, board.scene.figures[line.figure]?.radius ?? 1));
    if (UNCAPTIONED.includes(line.event) || !line.text) return;
    fill(byId("caption"), diceOf(line), line.gist);
    byId("caption").hidden = false;
  }

  /** @param {Line} line */
  async #march(line) {
    const start = this.board.placeOf(line.figure);
    if (!start) return;
    const byHand = isByHand(line);
    /** @type {Point[]} */
    const way = [start, ...line.way];
    if (!byHand) this.board.traces.append(polyline(way, "trail"));
    if (!byHand && !STILL.matches) {
      await this.#pass(MARCH, (share) =>
        this.board.stand(line.figure, along(way, share * share * (3 - 2 * share))),
      );
    }
    this.board.stand(line.figure, [line.x, line.y]);
    this.board.name();
  }

  /**
   * @param {number} time in milliseconds, at the usual pace
   * @param {(share: number) => void} [frame]
   */
  async #pass(time, frame) {
    const start = performance.now();
    while (performance.now() - start < time * this.slowness && !document.hidden) {
      frame?.((performance.now() - start) / (time * this.slowness));
      await new Promise(requestAnimationFrame);
    }
  }
}

/**
 * @param {Line} line
 * @param {Line | undefined} next
 */
function timeToRead(line, next) {
  if (UNCAPTIONED.includes(line.event) || (line.event === "reason" && next?.event === "reason"))
    return GLANCE;
  return Math.min(READING.least + READING.letter * line.gist.length, READING.most);
}

/**
 * @param {Point[]} way
 * @param {number} share
 * @returns {Point}
 */
function along(way, share) {
  const legs = way.slice(1).map((to, leg) => ({ from: way[leg] ?? to, to }));
  let left = share * legs.reduce((sum, { from, to }) => sum + apart(from, to), 0);
  for (const { from, to } of legs) {
    const part = left / apart(from, to);
    if (part <= 1) return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
    left -= apart(from, to);
  }
  return way.at(-1) ?? [0, 0];
}

/**
 * @param {Point} place
 * @param {number} size
 */
function cross(place, size) {
  return svg("path", {
    class: "loss",
    d: "M-1-1 1 1M1-1-1 1",
    transform: `translate(${place}) scale(${size * 0.7})`,
  });
}
