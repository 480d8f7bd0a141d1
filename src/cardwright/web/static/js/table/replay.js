// Watching a finished game again, move by move.

import { byId, h, icon } from "../dom.js";
import { focus, REST } from "../focus.js";
import { tr, trc } from "../i18n.js";
import { beatsOf, restAt } from "./beats.js";
import { drawBoard, showOnBoard } from "./board.js";
import { announce, showLogUpTo } from "./log.js";
import { withFlights } from "./motion.js";
import { Pacer } from "./pacer.js";

/**
 * @import {State} from "../schema.js"
 * @import {Beat} from "./beats.js"
 * @import {GameModule, Scene} from "./scene.js"
 */

const BETWEEN_MOVES_MS = 700;

export class Replay {
  #at = -1;
  #playing = false;
  #timer = 0;
  #story = "";
  #pacer = new Pacer({
    show: (beat, ms) => {
      this.beat = beat;
      this.#story = beat.story || this.#story;
      withFlights(this.table.deck, beat.flights, ms, () => this.draw());
      if (!this.#pacer.busy) this.#rested();
    },
    pass() {},
    patience: () => Infinity,
  });

  /**
   * @param {GameModule} game
   * @param {Pick<Scene, "deck" | "seats" | "me">} table
   * @param {State[]} states
   * @param {{close: () => void, notice: () => import("../dom.js").Content}} screen
   */
  constructor(game, table, states, screen) {
    this.game = game;
    this.table = table;
    this.states = states;
    this.screen = screen;
    this.beat = restAt(states[0]);
    this.#play(true);
    focus(byId("replay-play"));
  }

  stop() {
    clearTimeout(this.#timer);
    this.#pacer.stop();
  }

  /** @param {boolean} playing */
  #play(playing) {
    if (!playing) return this.#freeze(this.#at);
    this.#playing = true;
    this.#show(this.#at + 1 < this.states.length ? this.#at + 1 : 0, (beats) => beats);
  }

  /**
   * Stops at a move's longest moment, which is the one that shows most.
   * @param {number} at
   */
  #freeze(at) {
    if (!this.states[at]) return;
    this.#playing = false;
    this.#show(at, (beats) => {
      const [longest] = beats.toSorted((a, b) => b.ms - a.ms);
      return [
        { ...(at > 0 ? longest : restAt(this.states[0])), ms: 0, story: restAt(this.states[at]).story },
      ];
    });
  }

  /**
   * @param {number} at
   * @param {(beats: Beat[]) => Beat[]} choose Which of the move's beats to show.
   */
  #show(at, choose) {
    this.stop();
    this.#at = at;
    showLogUpTo(at);
    this.#pacer.add(
      choose(
        beatsOf(
          { game: this.game, deck: this.table.deck },
          this.states[at - 1] ?? null,
          this.states[at],
          false,
        ),
      ),
    );
  }

  #rested() {
    announce(this.#story);
    if (!this.#playing) return;
    this.#timer = setTimeout(() => this.#play(this.#at < this.states.length - 1), BETWEEN_MOVES_MS);
  }

  draw() {
    const { view, turn, event, state } = this.beat;
    const status = tr("Replay: move {number} of {last}", { number: this.#at, last: this.states.length - 1 });
    const controls = [this.#controls(), this.screen.notice()];
    if (!view) {
      // The rules have changed since, so only the words can be told.
      const words = [h("h2", REST, status), h("p", {}, this.#story), controls];
      return showOnBoard(h("div.ending", {}, h("div.ending-sheet.stack", {}, words)));
    }
    const idle = { offers: [], unplayable: {}, sent: null, picked: {}, pick() {} };
    const scene = { ...this.table, ...idle, view, turn, event, scores: state.scores };
    drawBoard(this.game, scene, { story: this.#story, status, controls });
  }

  #controls() {
    /** @type {(sign: string, label: string, onclick: () => void, id?: string) => import("../dom.js").Part} */
    const button = (sign, label, onclick, id) =>
      h("button.button.round", { id, onclick, "aria-label": label }, icon(sign));
    const oninput = (/** @type {Event} */ { target }) =>
      this.#freeze(/** @type {HTMLInputElement} */ (target).valueAsNumber);
    const playing = this.#playing;
    return h(
      "div.replay",
      { role: "group", "aria-label": tr("Replay") },
      button("previous", tr("Previous move"), () => this.#freeze(this.#at - 1)),
      button(
        playing ? "pause" : "play",
        playing ? tr("Pause") : trc("start a replay", "Play"),
        () => this.#play(!playing),
        "replay-play",
      ),
      button("next", tr("Next move"), () => this.#freeze(this.#at + 1)),
      h("input", {
        type: "range",
        "aria-label": trc("one step of a game", "Move"),
        max: this.states.length - 1,
        value: this.#at,
        oninput,
      }),
      button("close", tr("Close the replay"), this.screen.close),
    );
  }
}
