// A game under way: takes the server's messages, paces them, and offers the moves.

import { byId, h, icon } from "../dom.js";
import { toast } from "../feedback.js";
import { focus } from "../focus.js";
import { recall, remember } from "../memory.js";
import { drawBar } from "./bar.js";
import { beatsOf } from "./beats.js";
import { drawBoard } from "./board.js";
import { Clock } from "./clock.js";
import { Aftermath } from "./end-screen.js";
import { listenToKeys, movingOn } from "./keyboard.js";
import { announce, record } from "./log.js";
import { Menu } from "./menu.js";
import { withFlights } from "./motion.js";
import { Pacer } from "./pacer.js";
import { Reactions } from "./reactions.js";
import { CHOICE } from "./scene.js";
import { curtain, standInButton, waitingWords } from "./waiting.js";

/**
 * @import {Deck} from "../cards.js"
 * @import {Game, Guide, Message, State} from "../protocol.js"
 * @import {Beat} from "./beats.js"
 * @import {Party} from "./local-seats.js"
 * @import {GameModule, Offer} from "./scene.js"
 * @typedef {{deck: Deck, guide: Guide, about: Game, game: GameModule}} Setting
 */

/** How far behind the screen may be when only bots are waiting, and when people are. */
const PATIENCE_MS = { alone: 30_000, together: 10_000 };

export class Room {
  /** @type {State | null} */
  #latest = null;
  /** @type {Beat | null} */
  #beat = null;
  /**
   * On a shared device, the seat that has asked to see its cards.
   * @type {number | null}
   */
  #holder = null;
  /** @type {Record<string, any>} */
  #picked = {};
  #story = "";
  #spokenPrompt = "";

  /**
   * @param {Party} party
   * @param {Setting} setting
   */
  constructor(party, setting) {
    this.party = party;
    this.setting = setting;
    this.menu = new Menu(party, setting.deck, setting.guide);
    this.reactions = new Reactions(
      party,
      () => this.#me ?? party.seats[0],
      () => this.draw(),
    );
    this.aftermath = new Aftermath(party, setting, this.reactions);
    this.clock = new Clock((urgent) => {
      if (urgent && party.line(this.#latest?.turn ?? null)) announce("Ten seconds left.");
      this.draw();
    });
    this.pacer = new Pacer({
      show: (beat, ms) => this.#show(beat, ms),
      pass: (beat) => this.#tell(beat),
      patience: () => this.#patience(),
    });
    listenToKeys(() => this.#stepBack());
    window.addEventListener("resize", () => this.draw());
  }

  /** @param {Message | null} message */
  receive(message) {
    const { seats } = this.party.lobby;
    if (message?.type === "state") this.#advance(message);
    if (message?.type === "clock") this.clock.set(message.seconds);
    if (message?.type === "reaction") this.reactions.show(message.seat, message.reaction);
    if (message?.type === "timed-out")
      toast(`Time ran out, so a bot made that move for ${seats[message.seat].name}.`);
    if (message?.type === "error" && message.code !== "stale-move") toast(message.message);
    if (message?.type !== "state") this.draw();
  }

  draw() {
    const beat = this.#beat;
    const rounds = this.#over ? undefined : beat?.view?.rounds;
    drawBar(this.party, { title: this.setting.about.title, rounds, openMenu: () => this.menu.open() });
    this.menu.draw();
    if (this.#over) this.aftermath.draw(beat?.state.outcome ?? null);
    else if (beat?.view) this.#drawTable(beat);
  }

  /** On this screen, which may be some moves behind the server. */
  get #over() {
    return !this.pacer.busy && Boolean(this.#beat?.state.outcome || this.party.lobby.closed);
  }

  get #me() {
    const { party } = this;
    if (!party.shared) return party.seats[0] ?? null;
    const next = this.#openHands && !this.pacer.busy ? party.line(this.#latest?.turn ?? null) : undefined;
    return this.#holder ?? next?.seat ?? null;
  }

  /** On a shared device, whether each hand is shown on its turn without asking. */
  get #openHands() {
    return this.party.shared && recall("open-hands", "") === this.party.id;
  }

  /** @param {boolean} open */
  #showHands(open) {
    remember("open-hands", open ? this.party.id : null);
    this.draw();
    focus(byId("prompt"));
  }

  /** @param {State} state */
  #advance(state) {
    const last = this.#latest;
    this.#latest = state;
    if (state.seq !== last?.seq) {
      this.#picked = {};
      this.clock.set(null);
    }
    if (state.turn !== this.#holder) this.#holder = null;
    const mover = this.party.lobby.seats[last?.turn ?? -1];
    const byBot = Boolean(mover?.bot || mover?.stand_in) && last?.view?.type !== "throws";
    this.pacer.add(beatsOf(this.setting.game, last, state, byBot));
  }

  #patience() {
    const { seats, turn_seconds } = this.party.lobby;
    const alone = seats.every(({ bot }, seat) => bot || this.party.seats.includes(seat));
    return Math.min(PATIENCE_MS[alone ? "alone" : "together"], ((turn_seconds ?? Infinity) * 1000) / 4);
  }

  /** @param {Beat} beat */
  #tell(beat) {
    record(beat.told);
    this.#story = beat.story || this.#story;
    const caughtUp = beat.told.some((event) => event.seq !== beat.state.seq);
    const sentences = beat.told.flatMap((event) => event.text || []);
    announce(caughtUp ? beat.story : sentences.join(" "));
  }

  /**
   * @param {Beat} beat
   * @param {number} ms
   */
  #show(beat, ms) {
    this.#tell(beat);
    this.#beat = beat;
    withFlights(this.setting.deck, beat.flights, ms, () => this.draw());
  }

  /** @param {Beat} beat */
  #drawTable({ view, turn, event, state }) {
    const { party, pacer } = this;
    const me = this.#me;
    const line = party.line(me);
    const offers = this.#offers();
    const scene = {
      deck: this.setting.deck,
      seats: party.lobby.seats,
      me,
      turn,
      event,
      offers,
      scores: state.scores,
      view: (party.shared && line?.state?.view) || view,
      sent: line?.pending?.move ?? null,
      picked: offers.length > 0 ? this.#picked : {},
      pick: (/** @type {Record<string, any>} */ picked) => this.#pick(picked),
    };
    const handOver = party.shared && me === null && !pacer.busy && turn !== null && party.line(turn);
    const skip = h(
      "button.button.quiet.small",
      { key: "skip", onclick: () => pacer.skip() },
      "Skip",
      icon("skip"),
    );
    const hide = h(
      "button.button.quiet.round",
      { key: "hide", "aria-label": "Hide our cards between turns", onclick: () => this.#showHands(false) },
      icon("eye"),
    );
    drawBoard(this.setting.game, scene, {
      story: this.#story,
      status: pacer.busy && (event || state.seq === 0 || turn === me) ? "" : waitingWords(party, turn),
      controls: [
        this.clock.draw(),
        standInButton(party, pacer.busy ? null : turn),
        pacer.busy ? skip : this.#openHands && hide,
      ],
      over:
        handOver &&
        curtain(
          party,
          turn,
          () => this.#takeUp(turn),
          () => this.#showHands(true),
        ),
      seat: (seat) => {
        const says = this.reactions.of(seat);
        return { away: party.isAway(seat), ...(says && { says }) };
      },
    });
    if (offers.length > 0 || handOver) this.#speakPrompt(state.seq);
  }

  /** @returns {Offer[]} */
  #offers() {
    const line = this.party.line(this.#me);
    const state = line?.state;
    if (!line || !state || line.pending || this.pacer.busy || state.seq !== this.#latest?.seq) return [];
    return state.moves.map((move, place) => {
      const onclick = () => {
        line.play(move);
        this.draw();
        focus(byId("prompt"));
      };
      return { move, label: state.labels[place], props: { ...CHOICE, onclick } };
    });
  }

  /** @param {number} seq */
  #speakPrompt(seq) {
    const words = byId("prompt").textContent ?? "";
    if (`${seq} ${words}` !== this.#spokenPrompt) announce(words);
    this.#spokenPrompt = `${seq} ${words}`;
  }

  /** @param {Record<string, any>} picked */
  #pick(picked) {
    this.#picked = picked;
    movingOn(() => this.draw());
  }

  /** @param {number} seat */
  #takeUp(seat) {
    this.#holder = seat;
    this.draw();
  }

  #stepBack() {
    if (this.#over) this.aftermath.closeReplay();
    else if (this.pacer.busy) this.pacer.skip();
    else this.#pick({});
  }
}
