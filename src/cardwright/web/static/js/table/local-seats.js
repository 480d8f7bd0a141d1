// The people on this device at one table: their tokens, their sockets and what they may ask for.

import { api } from "../api.js";
import { toast } from "../feedback.js";
import { tr } from "../i18n.js";
import { deviceName, keepTable, remember, tableKeys } from "../memory.js";
import { HostChangeNotice } from "./host-change.js";
import { NO_TABLE, TableSocket } from "./socket.js";

/** @import {Answer, Body, KnownPath, Method} from "../api.js" */

/** @import {LobbyMessage, ServerMessage, Presence, TableChanges} from "../schema.js" */

export class LocalSeats {
  /** @type {Presence | null} */
  presence = null;
  /** @type {TableSocket[]} */
  #sockets = [];
  /**
   * The socket that the screen follows. On a shared device it is a watcher's, so that nothing private is
   * shown until its owner asks.
   * @type {TableSocket | undefined}
   */
  #main;

  /**
   * @param {LobbyMessage} lobby
   * @param {(message: ServerMessage | null) => void} listener Called on every change; null is one of connection.
   */
  constructor(lobby, listener) {
    this.id = lobby.id;
    this.lobby = lobby;
    this.listener = listener;
    this.hostChange = new HostChangeNotice(this, () => listener(null));
    this.#connect();
    const probe = () => {
      if (!document.hidden) for (const socket of this.#sockets) socket.probe();
    };
    document.addEventListener("visibilitychange", probe);
    for (const name of ["online", "offline", "pageshow"]) window.addEventListener(name, probe);
  }

  /** Those of this device. */
  get seats() {
    return this.#sockets.flatMap((socket) => socket.seat ?? []).sort();
  }

  get shared() {
    return tableKeys(this.id).seats.length > 1;
  }

  get isHost() {
    return this.#hostToken() !== null;
  }

  /** The worst of its sockets'. */
  get status() {
    const statuses = this.#sockets.map((socket) => socket.status);
    return (
      statuses.find((status) => status === "lost") ??
      statuses.find((status) => status !== "online") ??
      "online"
    );
  }

  /** @param {number | null} seat */
  socket(seat) {
    return seat === null ? undefined : this.#sockets.find((socket) => socket.seat === seat);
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
    const token = this.socket(seat)?.token ?? this.#hostToken() ?? tableKeys(this.id).seats[0];
    return api(method, /** @type {any} */ (`/api/tables/${this.id}${path}`), { body, token });
  }

  /** @param {TableChanges} body */
  async change(body) {
    const before = this.lobby;
    const changed = await this.request("PATCH", "", { body });
    // The socket says the same, but it may be slower, or down.
    if (this.lobby === before) this.lobby = changed;
  }

  /**
   * @param {number | null} seat Whose eyes to watch through; null for a watcher's.
   */
  replay(seat) {
    return api("GET", `/api/tables/${this.id}/replay`, { token: this.socket(seat)?.token });
  }

  /** @param {string} name */
  async sit(name) {
    const { token } = await this.request("POST", "/seats", { body: { name } });
    const seats = tableKeys(this.id).seats.concat(token ?? []);
    if (seats.length === 1) remember("name", name);
    keepTable(this.id, { seats, title: this.lobby.deck.title });
    this.#connect();
  }

  /** @param {string} next A rematch's table, where the same tokens work. */
  moveTo(next) {
    const { table, seats, standIns } = tableKeys(this.id);
    if (table || seats.length > 0) keepTable(next, { table, seats, standIns });
    location.assign(`/t/${next}`);
  }

  /** A latecomer has the link of the first game, and the others may be several games on. */
  async goToRematch() {
    let { id, rematch } = this.lobby;
    while (rematch) ({ id, rematch } = await api("GET", `/api/tables/${rematch.id}`));
    this.moveTo(id);
  }

  #hostToken() {
    return tableKeys(this.id).table ?? this.#sockets.find((socket) => socket.host)?.token ?? null;
  }

  #connect() {
    const { table, seats } = tableKeys(this.id);
    const tokens = seats.length === 1 ? seats : [table, ...seats];
    for (const socket of this.#sockets) if (!tokens.includes(socket.token)) socket.close();
    this.#sockets = tokens.map(
      (token) => this.#sockets.find((socket) => socket.token === token) ?? this.#open(token),
    );
    this.#main = this.#sockets[0];
  }

  /** @param {string | null} token */
  #open(token) {
    /** @type {TableSocket} */
    const socket = new TableSocket(this.id, token, {
      hello: () => this.#helloFields(token),
      message: (message) => this.#receive(socket, message),
      changed: () => this.listener(null),
      ended: (code) =>
        code === NO_TABLE ? this.#leave() : this.#giveUp(token, tr("That seat is no longer at the table.")),
    });
    return socket;
  }

  /** @param {string | null} token */
  #helloFields(token) {
    const { standIns = [], arriving } = tableKeys(this.id);
    return {
      // A reload, or a tab that the phone restores, does not mean that its player is back.
      keep_stand_in: document.hidden || standIns.some((each) => each === token),
      move_to: token !== null && token === arriving ? deviceName() : null,
    };
  }

  /**
   * @param {TableSocket} socket
   * @param {ServerMessage} message
   */
  #receive(socket, message) {
    if (message.type === "lobby") {
      this.lobby = message;
      const { seat, device } = message.you;
      if (seat !== null && socket.token) {
        const { name: player, stand_in } = message.seats[seat];
        if (device && device !== deviceName())
          return this.#giveUp(socket.token, tr("{player} now plays on another device.", { player }));
        this.#noteSeat(socket.token, stand_in);
      }
    }
    if (message.type === "presence") {
      this.presence = message;
      this.hostChange.follow(message);
    }
    this.listener(socket === this.#main || message.type === "error" ? message : null);
  }

  /**
   * @param {string} token
   * @param {boolean} standIn
   */
  #noteSeat(token, standIn) {
    const { standIns = [], arriving } = tableKeys(this.id);
    keepTable(this.id, {
      standIns: standIns.filter((each) => each !== token).concat(standIn ? token : []),
      arriving: arriving === token ? null : arriving,
    });
  }

  /**
   * @param {string | null} token
   * @param {string} reason
   */
  #giveUp(token, reason) {
    const { table, seats } = tableKeys(this.id);
    keepTable(this.id, {
      table: table === token ? null : table,
      seats: seats.filter((each) => each !== token),
    });
    toast(reason);
    this.#connect();
    // The last seat of a shared device now leads the screen, and has its own cards to show.
    this.listener(this.#main?.state ?? null);
  }

  #leave() {
    keepTable(this.id, null);
    // The server's own page says that the table has gone.
    location.reload();
  }
}
