// A game under way: takes the server's messages, paces them, and offers the moves.

import { byId, h, icon } from "../dom.js";
import { toast } from "../feedback.js";
import { focus } from "../focus.js";
import { tr } from "../i18n.js";
import { recall, remember } from "../memory.js";
import { drawBar } from "./bar.js";
import { beatsOf } from "./beats.js";
import { drawBoard, showHand } from "./board.js";
import { Clock } from "./clock.js";
import { EndScreen } from "./end-screen.js";
import { listenToKeys, movingOn } from "./keyboard.js";
import { announce, record } from "./log.js";
import { Menu } from "./menu.js";
import { withFlights } from "./motion.js";
import { Pacer } from "./pacer.js";
import { Reactions } from "./reactions.js";
import { CHOICE } from "./scene.js";
import { drawTip, markSeen, tipFor } from "./tips.js";
import { passDevicePrompt, standInButton, waitingWords } from "./turn-status.js";

/**
 * @import {Deck} from "../cards.js"
 * @import {GameInfo, Guide, ServerMessage, State} from "../schema.js"
 * @import {Beat} from "./beats.js"
 * @import {LocalSeats} from "./local-seats.js"
 * @import {GameModule, Offer} from "./scene.js"
 * @typedef {{deck: Deck, guide: Guide, about: GameInfo, game: GameModule}} GameSetup
 */

/** How far behind the screen may be when only bots are waiting, and when people are. */
const PATIENCE_MS = { alone: 30_000, together: 10_000 };

export class GameScreen {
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
  /**
   * This turn's tip: at most one, so that it stays a game.
   * @type {{seq: number, tip?: import("./tips.js").Tip}}
   */
  #turnTip = { seq: -1 };
  #story = "";
  #spokenPrompt = "";
  #scrolledAt = -1;

  /**
   * @param {LocalSeats} local
   * @param {GameSetup} setup
   */
  constructor(local, setup) {
    this.local = local;
    this.setup = setup;
    this.menu = new Menu(local, setup.deck, setup.guide);
    this.reactions = new Reactions(
      local,
      () => this.#me ?? local.seats[0],
      () => this.draw(),
    );
    this.endScreen = new EndScreen(local, setup, this.reactions);
    this.clock = new Clock((urgent) => {
      if (urgent && local.socket(this.#latest?.turn ?? null)) announce(tr("Ten seconds left."));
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

  /** @param {ServerMessage | null} message */
  receive(message) {
    const { seats } = this.local.lobby;
    if (message?.type === "state") this.#advance(message);
    if (message?.type === "clock") this.clock.set(message.seconds);
    if (message?.type === "reaction") this.reactions.show(message.seat, message.reaction);
    if (message?.type === "timed-out")
      toast(tr("Time ran out, so a bot made that move for {player}.", { player: seats[message.seat].name }));
    if (message?.type === "error" && message.code !== "stale-move") toast(message.message);
    if (message?.type !== "state") this.draw();
  }

  draw() {
    const beat = this.#beat;
    const rounds = this.#over ? undefined : beat?.view?.rounds;
    drawBar(this.local, { title: this.setup.about.title, rounds, openMenu: () => this.menu.open() });
    this.menu.draw();
    if (this.#over) this.endScreen.draw(beat?.state);
    else if (beat?.view) this.#drawTable(beat);
  }

  /** On this screen, which may be some moves behind the server. */
  get #over() {
    return !this.pacer.busy && Boolean(this.#beat?.state.outcome || this.local.lobby.closed);
  }

  get #me() {
    const { local } = this;
    if (!local.shared) return local.seats[0] ?? null;
    const next = this.#openHands && !this.pacer.busy ? local.socket(this.#latest?.turn ?? null) : undefined;
    return this.#holder ?? next?.seat ?? null;
  }

  /** On a shared device, whether each hand is shown on its turn without asking. */
  get #openHands() {
    return this.local.shared && recall("open-hands", "") === this.local.id;
  }

  /** @param {boolean} open */
  #showHands(open) {
    remember("open-hands", open ? this.local.id : null);
    this.draw();
    focus(byId("prompt"));
  }

  /** @param {State} given */
  #advance(given) {
    const last = this.#latest;
    // A socket that takes over from another, when a seat moves, tells the whole game again.
    const state = { ...given, events: given.events.filter(({ seq }) => seq > (last?.seq ?? -1)) };
    this.#latest = state;
    if (state.seq !== last?.seq) {
      this.#picked = {};
      this.clock.set(null);
    }
    if (state.turn !== this.#holder || !this.local.socket(this.#holder)) this.#holder = null;
    const mover = this.local.lobby.seats[last?.turn ?? -1];
    const byBot = Boolean(mover?.bot || mover?.stand_in) && last?.view?.type !== "throws";
    this.pacer.add(beatsOf(this.setup, last, state, byBot));
  }

  #patience() {
    const { seats, turn_seconds } = this.local.lobby;
    const alone = seats.every(({ bot }, seat) => bot || this.local.seats.includes(seat));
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
    withFlights(this.setup.deck, beat.flights, ms, () => this.draw());
  }

  /** @param {Beat} beat */
  #drawTable({ view, turn, event, state }) {
    const { local, pacer } = this;
    const me = this.#me;
    const socket = local.socket(me);
    const offers = this.#offers();
    const scene = {
      deck: this.setup.deck,
      seats: local.lobby.seats,
      me,
      turn,
      event,
      ownEvents: socket?.events,
      offers,
      unplayable: (offers.length > 0 && socket?.state?.unplayable) || {},
      scores: state.scores,
      view: (local.shared && socket?.state?.view) || view,
      sent: socket?.pending?.move ?? null,
      picked: offers.length > 0 ? this.#picked : {},
      pick: (/** @type {Record<string, any>} */ picked) => this.#pick(picked),
    };
    const handOver = local.shared && me === null && !pacer.busy && turn !== null && local.socket(turn);
    const skip = h(
      "button.button.quiet.small",
      { key: "skip", onclick: () => pacer.skip() },
      tr("Skip"),
      icon("skip"),
    );
    const hide = h(
      "button.button.quiet.round",
      {
        key: "hide",
        "aria-label": tr("Hide our cards between turns"),
        onclick: () => this.#showHands(false),
      },
      icon("eye"),
    );
    drawBoard(this.setup.game, scene, {
      story: this.#story,
      tip: () => offers.length > 0 && socket?.state && this.#tip(socket.state),
      status: pacer.busy && (event || state.seq === 0 || turn === me) ? "" : waitingWords(local, turn),
      controls: [
        this.clock.draw(),
        standInButton(local, pacer.busy ? null : turn),
        pacer.busy ? skip : this.#openHands && hide,
      ],
      over:
        handOver &&
        passDevicePrompt(
          local,
          turn,
          () => this.#takeUp(turn),
          () => this.#showHands(true),
        ),
      seat: (seat) => {
        const says = this.reactions.of(seat);
        return { away: local.isAway(seat), ...(says && { says }) };
      },
    });
    if (offers.length > 0 || handOver) this.#speakPrompt(state.seq);
    if (offers.length > 0 && this.#scrolledAt !== state.seq) {
      this.#scrolledAt = state.seq;
      showHand();
    }
  }

  /** @param {State} state */
  #tip(state) {
    if (this.#turnTip.seq !== state.seq) {
      const tip = tipFor(this.local.lobby.game, this.setup, state);
      this.#turnTip = { seq: state.seq, tip };
      if (tip) announce(tip.text);
    }
    const { tip } = this.#turnTip;
    const dismiss = () => {
      this.#closeTip();
      this.draw();
    };
    return tip && drawTip(tip, dismiss);
  }

  #closeTip() {
    if (this.#turnTip.tip) markSeen(this.#turnTip.tip);
    this.#turnTip.tip = undefined;
  }

  /** @returns {Offer[]} */
  #offers() {
    const socket = this.local.socket(this.#me);
    const state = socket?.state;
    if (!socket || !state || socket.pending || this.pacer.busy || state.seq !== this.#latest?.seq) return [];
    return state.moves.map((move, place) => {
      const onclick = () => {
        socket.play(move);
        this.#closeTip();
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
    if (this.#over) this.endScreen.closeReplay();
    else if (this.pacer.busy) this.pacer.skip();
    else this.#pick({});
  }
}
