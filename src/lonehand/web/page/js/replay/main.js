// The replay page: a saved game under a scrubber, and a new game from any point of it.

import { api } from "../api.js";
import { Board } from "../board/board.js";
import { listen } from "../board/gestures.js";
import { Log } from "../board/log.js";
import { messageOf, notify } from "../board/notice.js";
import { Theatre } from "../board/theatre.js";
import { byId, fill } from "../dom.js";
import { gamePath, namedGame, pageOf, reportOf } from "../links.js";

/** @import { View } from "../types.js" */

const path = gamePath(namedGame());
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));

class Replay {
  at = -1;
  playing = false;
  #seeking = false;

  /**
   * @param {View} view
   * @param {Theatre} theatre
   * @param {{lines: number, turn: number, over: boolean}[]} moments
   */
  constructor(view, theatre, moments) {
    this.lines = view.log.lines;
    this.theatre = theatre;
    this.moments = moments;
  }

  /** Catch up with the scrubber. While playing, each step is acted out and the scrubber moves on. */
  async follow() {
    if (this.#seeking) return;
    this.#seeking = true;
    try {
      while (this.at !== scrubber.valueAsNumber) {
        await this.#show(scrubber.valueAsNumber);
        if (this.playing && this.at === scrubber.valueAsNumber) scrubber.stepUp();
      }
    } catch (error) {
      notify(messageOf(error));
    }
    this.#seeking = false;
    this.setPlaying(false);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    this.theatre.slowness = playing ? 0.6 : 0;
    fill(byId("play"), playing ? "Pause" : "Play");
  }

  /** @param {number} number */
  async #show(number) {
    const { theatre } = this;
    const [moment, before] = [this.moments[number], this.moments[number - 1]?.lines ?? 0];
    const scene = await api(`${path}/moments/${number}`);
    if (!moment) return;
    const lines = this.lines.slice(before, moment.lines);
    const follows = number === this.at + 1 && number > 0;
    theatre.log.cutTo(before);
    theatre.log.add(this.lines.slice(theatre.log.length, before));
    if (follows) await theatre.play(lines, this.playing);
    theatre.board.show(scene);
    if (!follows) {
      theatre.clear();
      theatre.board.frame(false);
      theatre.log.add(lines);
      for (const line of lines) theatre.show(line);
    }
    this.at = number;
    fill(
      byId("moment"),
      moment.turn > 0 ? `Turn ${moment.turn}` : "Deployment",
      `, step ${number} of ${scrubber.max}`,
    );
    byId("fork").toggleAttribute("disabled", moment.over);
    if (!this.playing) history.replaceState(null, "", `#${number}`);
    document.body.dataset.moment = String(number);
  }
}

async function begin() {
  /** @type {View} */
  const view = await api(path);
  const [table, { state, moments }] = await Promise.all([api(`${path}/table`), api(`${path}/moments`)]);
  const board = new Board(table);
  const replay = new Replay(view, new Theatre(board, new Log(view)), moments);
  listen(board, { tap: () => undefined });
  document.title = `Replay of ${view.title} · Lonehand`;
  fill(byId("title"), view.title);
  byId("back").setAttribute("href", pageOf("table", view.id));
  byId("report").setAttribute("href", reportOf(view.id));
  scrubber.max = String(moments.length - 1);
  /** @param {number} steps */
  function seek(steps, playing = false) {
    replay.setPlaying(playing);
    scrubber.valueAsNumber += steps;
    replay.follow();
  }
  scrubber.oninput = () => seek(0);
  byId("earlier").onclick = () => seek(-1);
  byId("later").onclick = () => seek(1);
  byId("play").onclick = () => (replay.playing ? seek(0) : seek(1, true));
  byId("fork").onclick = () =>
    api(`${path}/forks`, { state, moment: scrubber.valueAsNumber }).then(
      (game) => location.assign(pageOf("table", game.id)),
      (error) => notify(messageOf(error)),
    );
  notify(view.notices.join(" "));
  seek(Number.parseInt(location.hash.slice(1), 10) || 0);
}

begin().catch((error) => notify(messageOf(error)));
