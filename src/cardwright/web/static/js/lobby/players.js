// Who sits at the table, and the ways to sit, add a bot, leave and deal.

import { byId, h, icon } from "../dom.js";
import { busy } from "../feedback.js";
import { REST } from "../focus.js";
import { recall } from "../memory.js";
import { playerList } from "../player-list.js";
import { select } from "../select.js";
import { capitalised, counted } from "../words.js";

/**
 * @import {Game, Guide} from "../protocol.js"
 * @import {Party} from "../table/local-seats.js"
 */

const USUAL_BOT = "casual";

export class Players {
  #problem = "";
  #bot = USUAL_BOT;
  #adding = false;

  /**
   * @param {Party} party
   * @param {() => void} changed
   */
  constructor(party, changed) {
    this.party = party;
    this.changed = changed;
  }

  /**
   * @param {Guide} guide
   * @param {Game} game
   */
  draw(guide, game) {
    const { party } = this;
    const { seats } = party.lobby;
    // Of any game: friends sit first, and the host then finds rules that suit so many.
    const most = Math.max(...guide.games.flatMap((each) => each.seats), seats.length);
    const room = seats.length < most;
    const naming = room && (party.seats.length === 0 || this.#adding);
    return h(
      "section.seating.panel.stack",
      { "aria-labelledby": "players-title" },
      h(
        "div.row.apart",
        {},
        h("h2", { id: "players-title", ...REST }, "Players"),
        h("span.tag", {}, `${seats.length} of ${most}`),
      ),
      playerList(party, (seat) => this.#removeButton(seat)),
      naming && this.#sitForm(),
      h("p.note.bad", { id: "seat-problem", role: "alert" }, this.#problem),
      !room &&
        party.seats.length === 0 &&
        h("p.note", { key: "full" }, "The table is full, but you can stay and watch."),
      room && party.isHost && this.#botForm(game),
      room &&
        !naming &&
        h(
          "button.button.quiet.small",
          { onclick: () => this.#addAnother() },
          icon("phone"),
          "Add a player on this device",
        ),
      this.#deal(game),
    );
  }

  /** @param {number} seat */
  #removeButton(seat) {
    const { party } = this;
    if (!party.isHost && !party.seats.includes(seat)) return null;
    const onclick = this.#act(() => party.request("DELETE", `/seats/${seat}`, { seat }));
    const label = `Remove ${party.lobby.seats[seat].name}`;
    return h("button.button.quiet.round", { onclick, "aria-label": label }, icon("close"));
  }

  #sitForm() {
    const onsubmit = this.#act(async () => {
      await this.party.sit(/** @type {HTMLInputElement} */ (byId("name")).value.trim());
      this.#adding = false;
    });
    const field = {
      id: "name",
      required: true,
      maxlength: 24,
      autocomplete: "nickname",
      enterkeyhint: "go",
      "aria-describedby": "seat-problem",
      value: this.#adding ? "" : recall("name", ""),
    };
    return h(
      "form.field",
      { key: "sit", onsubmit },
      h("label", { for: "name" }, this.#adding ? "Their name" : "Your name"),
      h("div.joined", {}, h("input.input", field), h("button.button.primary", {}, "Sit down")),
    );
  }

  /** @param {Game} game */
  #botForm({ bots }) {
    const onsubmit = this.#act(() => this.party.request("POST", "/seats", { body: { bot: this.#bot } }));
    const options = bots.map((bot) => /** @type {const} */ ([bot, `${capitalised(bot)} bot`]));
    const choose = (/** @type {string} */ bot) => {
      this.#bot = bot;
    };
    return h(
      "form.joined",
      { key: "bot", onsubmit },
      select({ "aria-label": "Kind of bot" }, options, this.#bot, choose),
      h("button.button", {}, icon("bot"), "Add a bot"),
    );
  }

  /** @param {Game} game */
  #deal(game) {
    const { lobby, isHost } = this.party;
    const onclick = lobby.refusal ? null : this.#act(() => this.party.request("POST", "/start"));
    const props = { onclick, "aria-disabled": lobby.refusal && "true", "aria-describedby": "deal-status" };
    return h(
      "div.deal.stack.tight",
      {},
      isHost && h("button.button.primary.big", props, icon("cards"), "Deal the cards"),
      h("p.soft.small", { id: "deal-status", role: "status" }, this.#beforeTheDeal(game)),
    );
  }

  /** @param {Game} game */
  #beforeTheDeal(game) {
    const { lobby, isHost, seats } = this.party;
    const short = game.seats[0] - lobby.seats.length;
    const waiting = `Waiting for ${counted(short, lobby.seats.length > 0 ? "more player" : "player")}.`;
    // Two friends think that they are enough, and would wait for ever.
    if (short > 0 && lobby.seats.length > 1)
      return `${waiting} ${game.title} takes ${game.seats[0]}: a bot will do.`;
    if (short > 0) return waiting;
    if (lobby.refusal) return lobby.refusal;
    if (!isHost) return `Waiting for ${lobby.seats[lobby.host ?? -1]?.name ?? "the host"} to deal.`;
    return seats.length === 0 && "You have no seat, so you will watch.";
  }

  #addAnother() {
    this.#adding = true;
    this.changed();
    byId("name").focus();
  }

  /** @param {() => Promise<unknown>} work */
  #act(work) {
    const settle = (problem = "") => {
      this.#problem = problem;
      this.changed();
    };
    return busy(() => work().then(() => settle()), settle);
  }
}
