// A table's page: the lobby until the deal, and then the game.

import { api, Refusal } from "./api.js";
import { loadDeck, preload } from "./cards.js";
import { build, byId, h, icon, pageData, render } from "./dom.js";
import { attempt, toast } from "./feedback.js";
import { keepingFocus } from "./focus.js";
import { tr } from "./i18n.js";
import { LobbyScreen } from "./lobby/screen.js";
import { keepTable, tableKeys } from "./memory.js";
import { watchSharing } from "./owner/sharing.js";
import { GameScreen } from "./table/game.js";
import { LocalSeats } from "./table/local-seats.js";
import { takeMovedSeats } from "./table/new-address.js";
import { takeSeatFromLink } from "./table/seat-link.js";

/**
 * @import {Deck} from "./cards.js"
 * @import {GameInfo, LobbyMessage, ServerMessage} from "./schema.js"
 * @import {GameModule} from "./table/scene.js"
 */

const RETRY_MS = 3000;

class TablePage {
  /** @type {GameScreen | null} */
  #game = null;
  /**
   * What has come since the deal, while the game's own files load.
   * @type {(ServerMessage | null)[] | null}
   */
  #early = null;
  /** @type {boolean | null} */
  #wasHost = null;

  /**
   * @param {LobbyMessage} lobby
   * @param {Deck} deck
   */
  constructor(lobby, deck) {
    this.deck = deck;
    this.local = new LocalSeats(lobby, (message) => this.#receive(message));
    this.lobby = new LobbyScreen(this.local, deck);
  }

  /** @param {ServerMessage | null} message */
  #receive(message) {
    if (message?.type === "lobby") this.#noteChanges(message);
    if (this.#game) this.#game.receive(message);
    else if (this.#early) this.#early.push(message);
    else if (this.local.lobby.phase === "lobby" && message?.type !== "state") this.lobby.draw();
    else {
      this.#early = [message];
      this.#enter();
    }
    this.#setTitle();
  }

  /** @param {LobbyMessage} lobby */
  #noteChanges({ id, deck, phase }) {
    const { table, seats } = tableKeys(id);
    if (table || seats.length > 0)
      keepTable(id, { title: deck.title, over: phase === "over", dismissed: false });
    if (this.#wasHost === false && this.local.isHost)
      toast(tr("The host is away, so you are the host for now."));
    if (this.#wasHost && !this.local.isHost && this.local.seats.length > 0)
      toast(tr("You are no longer the host."));
    this.#wasHost = this.local.isHost;
  }

  #setTitle() {
    const { lobby, seats, shared } = this.local;
    const due = seats.find(
      (seat) => this.local.socket(seat)?.state?.turn === seat && !lobby.seats[seat].stand_in,
    );
    const player = lobby.seats[due ?? -1]?.name;
    const turn = player && `● ${shared ? tr("{player}’s turn", { player }) : tr("Your turn")}`;
    document.title = [turn, lobby.deck.title, "Cardwright"].filter(Boolean).join(" · ");
  }

  #enter() {
    const { local, deck } = this;
    const open = async () => {
      const guide = await local.request("GET", "/guide");
      const { game: id } = local.lobby;
      const about = guide.games.find((each) => each.id === id) ?? guide.games[0];
      const game = await loadGame(about);
      keepingFocus(() => {
        const screen = new GameScreen(local, { deck, guide, about, game });
        this.#game = screen;
        document.body.classList.add("at-table");
        byId("game").hidden = false;
        render(byId("lobby"));
        for (const message of this.#early ?? []) screen.receive(message);
      });
    };
    attempt(open, (reason) => {
      toast(reason);
      setTimeout(() => this.#enter(), RETRY_MS);
    });
  }
}

/**
 * @param {GameInfo} game
 * @returns {Promise<GameModule>}
 */
async function loadGame({ id }) {
  const drawn = pageData().drawn.includes(id);
  const styles = loadStyles(drawn ? `games/${id}` : "table/plain");
  try {
    return drawn ? await import(`./games/${id}.js`) : await import("./table/plain.js");
  } catch (error) {
    console.error(error);
    throw new Refusal(tr("The game did not load. Reload this page: your seat is kept."));
  } finally {
    await styles;
  }
}

/** @param {string} name */
function loadStyles(name) {
  const { href } = new URL(`../css/${name}.css`, import.meta.url);
  return new Promise((done) => {
    document.head.append(build(h("link", { rel: "stylesheet", href, onload: done, onerror: done })));
  });
}

async function start() {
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
takeMovedSeats(pageData().id);
// So that the owner is told of a new address in mid-game too.
watchSharing("page", () => {});
attempt(start, tryAgain);
