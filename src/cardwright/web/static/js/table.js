// A table's page: the lobby until the deal, and then the game.

import { api, Refusal } from "./api.js";
import { loadDeck, preload } from "./cards.js";
import { build, byId, h, icon, pageData, render } from "./dom.js";
import { attempt, toast } from "./feedback.js";
import { keepingFocus } from "./focus.js";
import { LobbyScreen } from "./lobby/screen.js";
import { keepTable, tableKeys } from "./memory.js";
import { Room } from "./table/game.js";
import { Party } from "./table/local-seats.js";
import { takeSeatFromLink } from "./table/seat-link.js";

/**
 * @import {Deck} from "./cards.js"
 * @import {Game, Guide, Lobby, Message} from "./protocol.js"
 * @import {GameModule} from "./table/scene.js"
 */

const RETRY_MS = 3000;

class TablePage {
  /** @type {Room | null} */
  #room = null;
  /**
   * What has come since the deal, while the game's own files load.
   * @type {(Message | null)[] | null}
   */
  #early = null;
  /** @type {boolean | null} */
  #wasHost = null;

  /**
   * @param {Lobby} lobby
   * @param {Deck} deck
   */
  constructor(lobby, deck) {
    this.deck = deck;
    this.party = new Party(lobby, (message) => this.#receive(message));
    this.lobby = new LobbyScreen(this.party, deck);
  }

  /** @param {Message | null} message */
  #receive(message) {
    if (message?.type === "lobby") this.#noteChanges(message);
    if (this.#room) this.#room.receive(message);
    else if (this.#early) this.#early.push(message);
    else if (this.party.lobby.phase === "lobby" && message?.type !== "state") this.lobby.draw();
    else {
      this.#early = [message];
      this.#enter();
    }
    this.#setTitle();
  }

  /** @param {Lobby} lobby */
  #noteChanges({ id, deck, phase }) {
    const { table, seats } = tableKeys(id);
    if (table || seats.length > 0) keepTable(id, { title: deck.title, over: phase === "over" });
    if (this.#wasHost === false && this.party.isHost) toast("The host is away, so you are the host for now.");
    this.#wasHost = this.party.isHost;
  }

  #setTitle() {
    const { lobby, seats, shared } = this.party;
    const due = seats.find(
      (seat) => this.party.line(seat)?.state?.turn === seat && !lobby.seats[seat].stand_in,
    );
    const signal = due === undefined ? "" : `● ${shared ? `${lobby.seats[due].name}’s` : "Your"} turn · `;
    document.title = `${signal}${lobby.deck.title} · Cardwright`;
  }

  #enter() {
    const { party, deck } = this;
    const open = async () => {
      /** @type {Guide} */
      const guide = await party.request("GET", "/guide");
      const { game: id } = party.lobby;
      const about = guide.games.find((each) => each.id === id) ?? guide.games[0];
      const game = await loadGame(about);
      keepingFocus(() => {
        const room = new Room(party, { deck, guide, about, game });
        this.#room = room;
        document.body.classList.add("at-table");
        byId("game").hidden = false;
        render(byId("lobby"));
        for (const message of this.#early ?? []) room.receive(message);
      });
    };
    attempt(open, (reason) => {
      toast(reason);
      setTimeout(() => this.#enter(), RETRY_MS);
    });
  }
}

/**
 * @param {Game} game
 * @returns {Promise<GameModule>}
 */
async function loadGame({ id, score }) {
  const drawn = pageData().drawn.includes(id);
  const styles = loadStyles(drawn ? `games/${id}` : "table/plain");
  try {
    return drawn ? await import(`./games/${id}.js`) : (await import("./table/plain.js")).plainTable(score);
  } catch (error) {
    console.error(error);
    throw new Refusal("The game did not load. Reload this page: your seat is kept.");
  } finally {
    await styles;
  }
}

/** @param {string} name */
function loadStyles(name) {
  return new Promise((done) => {
    document.head.append(
      build(h("link", { rel: "stylesheet", href: `/static/css/${name}.css`, onload: done, onerror: done })),
    );
  });
}

async function start() {
  /** @type {Lobby} */
  const lobby = await api("GET", `/api/tables/${pageData().id}`);
  const deck = await loadDeck(lobby.deck.id, lobby.deck.version);
  preload(deck);
  new TablePage(lobby, deck);
}

/** @param {string} reason */
function tryAgain(reason) {
  render(byId("lobby"), h("p.note.bad", { role: "alert" }, icon("warning"), reason));
  setTimeout(() => attempt(start, tryAgain), RETRY_MS);
}

takeSeatFromLink(pageData().id);
attempt(start, tryAgain);
