// The people on this device at one table: their tokens, their sockets and what they may ask for.

import { api } from "../api.js";
import { toast } from "../feedback.js";
import { keepTable, remember, tableKeys } from "../memory.js";
import { Line, NO_TABLE } from "./socket.js";

/** @import {Answer, Body, KnownPath, Method} from "../api.js" */

/** @import {Lobby, Message, Presence} from "../protocol.js" */

export class Party {
  /** @type {Presence | null} */
  presence = null;
  /** @type {Line[]} */
  #lines = [];
  /**
   * The line that the screen follows. On a shared device it is a watcher's, so that nothing private is
   * shown until its owner asks.
   * @type {Line | undefined}
   */
  #main;

  /**
   * @param {Lobby} lobby
   * @param {(message: Message | null) => void} listener Called on every change; null is one of connection.
   */
  constructor(lobby, listener) {
    this.id = lobby.id;
    this.lobby = lobby;
    this.listener = listener;
    this.#connect();
    const probe = () => {
      if (!document.hidden) for (const line of this.#lines) line.probe();
    };
    document.addEventListener("visibilitychange", probe);
    for (const name of ["online", "offline", "pageshow"]) window.addEventListener(name, probe);
  }

  /** Those of this device. */
  get seats() {
    return this.#lines.flatMap((line) => line.seat ?? []).sort();
  }

  get shared() {
    return tableKeys(this.id).seats.length > 1;
  }

  get isHost() {
    return this.#hostToken() !== null;
  }

  /** The worst of its lines'. */
  get status() {
    const statuses = this.#lines.map((line) => line.status);
    return (
      statuses.find((status) => status === "lost") ??
      statuses.find((status) => status !== "online") ??
      "online"
    );
  }

  /** @param {number | null} seat */
  line(seat) {
    return seat === null ? undefined : this.#lines.find((line) => line.seat === seat);
  }

  /** @param {number} seat */
  isAway(seat) {
    return !this.lobby.seats[seat].bot && this.presence !== null && !this.presence.here.includes(seat);
  }

  /**
   * A request to this table: as that seat if it is one of this device's, or else with the best token held.
   * @template {Method} M
   * @template {string} P
   * @param {M} method
   * @param {KnownPath<M, P, `/api/tables/${string}`>} path
   * @param {{body?: Body<M, `/api/tables/${string}${P}`>, seat?: number | null}} extras
   * @returns {Promise<Answer<M, `/api/tables/${string}${P}`>>}
   */
  request(method, path, { body, seat = null } = {}) {
    const token = this.line(seat)?.token ?? this.#hostToken() ?? tableKeys(this.id).seats[0];
    return api(method, /** @type {any} */ (`/api/tables/${this.id}${path}`), { body, token });
  }

  /**
   * @param {number | null} seat Whose eyes to watch through; null for a watcher's.
   * @returns {Promise<{states: import("../protocol.js").State[]}>}
   */
  replay(seat) {
    return api("GET", `/api/tables/${this.id}/replay`, { token: this.line(seat)?.token });
  }

  /** @param {string} name */
  async sit(name) {
    const { token } = await this.request("POST", "/seats", { body: { name } });
    const seats = [...tableKeys(this.id).seats, token];
    if (seats.length === 1) remember("name", name);
    keepTable(this.id, { seats, title: this.lobby.deck.title });
    this.#connect();
  }

  /** @param {string} next A rematch's table, where the same tokens work. */
  moveTo(next) {
    const { table, seats } = tableKeys(this.id);
    if (table || seats.length > 0) keepTable(next, { table, seats });
    location.assign(`/t/${next}`);
  }

  #hostToken() {
    return tableKeys(this.id).table ?? this.#lines.find((line) => line.host)?.token ?? null;
  }

  #connect() {
    const { table, seats } = tableKeys(this.id);
    const tokens = seats.length === 1 ? seats : [table, ...seats];
    for (const line of this.#lines) if (!tokens.includes(line.token)) line.close();
    this.#lines = tokens.map(
      (token) => this.#lines.find((line) => line.token === token) ?? this.#dial(token),
    );
    this.#main = this.#lines[0];
  }

  /** @param {string | null} token */
  #dial(token) {
    /** @type {Line} */
    const line = new Line(this.id, token, {
      message: (message) => this.#receive(line, message),
      changed: () => this.listener(null),
      ended: (code) => (code === NO_TABLE ? this.#leave() : this.#unseat(token)),
    });
    return line;
  }

  /**
   * @param {Line} line
   * @param {Message} message
   */
  #receive(line, message) {
    if (message.type === "lobby") this.lobby = message;
    if (message.type === "presence") this.presence = message;
    this.listener(line === this.#main || message.type === "error" ? message : null);
  }

  /** @param {string | null} token */
  #unseat(token) {
    const { table, seats } = tableKeys(this.id);
    keepTable(this.id, {
      table: table === token ? null : table,
      seats: seats.filter((each) => each !== token),
    });
    toast("That seat is no longer at the table.");
    this.#connect();
    this.listener(null);
  }

  #leave() {
    keepTable(this.id, null);
    // The server's own page says that the table has gone.
    location.reload();
  }
}
