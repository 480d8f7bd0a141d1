// One socket to a table, for one seat or a watcher, that reconnects by itself and never loses or doubles a move.

/**
 * @import {ClientMessage, Hello, ServerMessage, State} from "../schema.js"
 * @import {Tagged} from "./scene.js"
 */

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 6000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const BAD_TOKEN = 4401;
const TOO_MANY_TABS = 4409;
export const NO_TABLE = 4404;

export class TableSocket {
  /** @type {"connecting" | "online" | "lost" | "parked"} */
  status = "connecting";
  /** @type {number | null} */
  seat = null;
  host = false;
  /** @type {State | null} */
  state = null;
  /**
   * A move that the server has neither shown nor refused.
   * @type {{seq: number, move: Tagged} | null}
   */
  pending = null;
  /** @type {State["events"]} Those of this seat's last move, and of the moves since. */
  events = [];

  /** @type {WebSocket | null} */
  #socket = null;
  #greeted = false;
  #failures = 0;
  #timer = 0;

  /**
   * @param {string} table
   * @param {string | null} token
   * @param {{hello(): Partial<Hello>, message(message: ServerMessage): void, changed(): void, ended(code: number): void}} listener
   */
  constructor(table, token, listener) {
    this.table = table;
    this.token = token;
    this.listener = listener;
    this.#open();
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {Tagged} move */
  play(move) {
    if (!this.state || this.pending) return;
    this.pending = { seq: this.state.seq, move };
    this.events = [];
    this.#sendPending();
  }

  /** Finds out now whether the socket lives: a phone that has slept is not told. */
  probe() {
    if (!this.#socket) this.#open();
    else if (this.status === "online") this.#ask({ type: "ping" });
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #open() {
    const address = `${location.origin.replace(/^http/, "ws")}/api/tables/${this.table}/socket`;
    const socket = new WebSocket(address);
    socket.onopen = () => this.#ask(this.#hello());
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lose(code);
    this.#socket = socket;
    this.#greeted = false;
    this.#after(ANSWER_WITHIN_MS, () => this.#lose());
  }

  /** @returns {Hello} */
  #hello() {
    const { token, state } = this;
    const own = this.listener.hello();
    // Reconnecting does not mean that the player is back: the phone may be in a pocket.
    const keep_stand_in = own.keep_stand_in || state !== null;
    const { lang: language } = document.documentElement;
    return { ...own, type: "hello", token, since: state?.seq ?? 0, language, keep_stand_in };
  }

  /**
   * Sends what must be answered, and gives the socket up if it is not.
   * @param {ClientMessage} message
   */
  #ask(message) {
    this.send(message);
    this.#after(ANSWER_WITHIN_MS, () => this.#lose());
  }

  #sendPending() {
    if (this.pending && this.#greeted) this.#ask({ type: "move", ...this.pending });
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#after(PING_EVERY_MS, () => this.probe());
    if (message.type === "lobby") {
      ({ seat: this.seat, host: this.host } = message.you);
      this.status = "online";
      this.#failures = 0;
    }
    if (message.type === "error" && this.#greeted) this.pending = null;
    if (message.type === "state") this.#take(message);
    this.listener.message(message);
  }

  /** @param {State} state */
  #take(state) {
    // A first state tells the whole game so far.
    const known = this.state?.seq ?? state.seq - 1;
    if (this.seat !== null) this.events.push(...state.events.filter(({ seq }) => seq > known));
    this.state = state;
    if (this.pending?.seq !== state.seq) this.pending = null;
    if (this.#greeted) return;
    this.#greeted = true;
    this.#sendPending();
  }

  /** @param {number} [code] */
  #lose(code) {
    this.close();
    this.#greeted = false;
    if (code === BAD_TOKEN || code === NO_TABLE) return this.listener.ended(code);
    this.status = code === TOO_MANY_TABS ? "parked" : "lost";
    // Spread out, so that a whole classroom does not come back in the same instant.
    const pause =
      Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.75 + Math.random() / 2);
    if (this.status === "lost") this.#after(pause, () => this.#open());
    this.listener.changed();
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
