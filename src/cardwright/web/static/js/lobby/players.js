// Who sits at the table, and the ways to sit, add a bot, leave and deal.

import { byId, h, icon } from "../dom.js";
import { busy } from "../feedback.js";
import { REST } from "../focus.js";
import { tr, trn } from "../i18n.js";
import { recall } from "../memory.js";
import { botLabel, playerList } from "../players.js";
import { select } from "../select.js";

/**
 * @import {GameInfo, Guide} from "../schema.js"
 * @import {LocalSeats} from "../table/local-seats.js"
 */

const USUAL_BOT = "casual";

export class PlayersPanel {
  #problem = "";
  #bot = USUAL_BOT;
  #adding = false;

  /**
   * @param {LocalSeats} local
   * @param {() => void} changed
   */
  constructor(local, changed) {
    this.local = local;
    this.changed = changed;
  }

  /**
   * @param {Guide} guide
   * @param {GameInfo} game
   */
  draw(guide, game) {
    const { local } = this;
    const { seats } = local.lobby;
    // Of any game: friends sit first, and the host then finds rules that suit so many.
    const most = Math.max(...guide.games.flatMap((each) => each.seats), seats.length);
    const room = seats.length < most;
    const naming = room && (local.seats.length === 0 || this.#adding);
    return h(
      "section.seating.panel.stack",
      { "aria-labelledby": "players-title" },
      h(
        "div.row.apart",
        {},
        h("h2", { id: "players-title", ...REST }, tr("Players")),
        h("span.tag", {}, tr("{taken} of {seats}", { taken: seats.length, seats: most })),
      ),
      playerList(local, (seat) => this.#removeButton(seat)),
      naming && this.#sitForm(),
      h("p.note.bad", { id: "seat-problem", role: "alert" }, this.#problem),
      !room &&
        local.seats.length === 0 &&
        h("p.note", { key: "full" }, tr("The table is full, but you can stay and watch.")),
      room && local.isHost && this.#botForm(game),
      room &&
        !naming &&
        h(
          "button.button.quiet.small",
          { onclick: () => this.#addAnother() },
          icon("phone"),
          tr("Add a player on this device"),
        ),
      local.hostChange.draw("note"),
      this.#deal(game),
    );
  }

  /** @param {number} seat */
  #removeButton(seat) {
    const { local } = this;
    if (!local.isHost && !local.seats.includes(seat)) return null;
    const onclick = this.#act(() => local.request("DELETE", `/seats/${seat}`, { seat }));
    const label = tr("Remove {player}", { player: local.lobby.seats[seat].name });
    return h("button.button.quiet.round", { onclick, "aria-label": label }, icon("close"));
  }

  #sitForm() {
    const onsubmit = this.#act(async () => {
      await this.local.sit(/** @type {HTMLInputElement} */ (byId("name")).value.trim());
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
      h("label", { for: "name" }, this.#adding ? tr("Their name") : tr("Your name")),
      h("div.joined", {}, h("input.input", field), h("button.button.primary", {}, tr("Sit down"))),
    );
  }

  /** @param {GameInfo} game */
  #botForm({ bots }) {
    const onsubmit = this.#act(() => this.local.request("POST", "/seats", { body: { bot: this.#bot } }));
    const options = bots.map((bot) => /** @type {const} */ ([bot, botLabel(bot)]));
    const choose = (/** @type {string} */ bot) => {
      this.#bot = bot;
    };
    return h(
      "form.joined.bot-form",
      { key: "bot", onsubmit },
      select({ "aria-label": tr("Kind of bot") }, options, this.#bot, choose),
      h("button.button", {}, icon("bot"), tr("Add a bot")),
    );
  }

  /** @param {GameInfo} game */
  #deal(game) {
    const { lobby, isHost } = this.local;
    const onclick = lobby.refusal ? null : this.#act(() => this.local.request("POST", "/start"));
    const props = { onclick, "aria-disabled": lobby.refusal && "true", "aria-describedby": "deal-status" };
    return h(
      "div.deal.stack.tight",
      {},
      isHost && h("button.button.primary.big", props, icon("cards"), tr("Deal the cards")),
      h("p.soft.small", { id: "deal-status", role: "status" }, this.#beforeTheDeal(game)),
    );
  }

  /** @param {GameInfo} game */
  #beforeTheDeal(game) {
    const { lobby, isHost, seats } = this.local;
    const short = game.seats[0] - lobby.seats.length;
    const waiting =
      lobby.seats.length > 0
        ? trn("Waiting for {count} more player.", "Waiting for {count} more players.", short)
        : trn("Waiting for {count} player.", "Waiting for {count} players.", short);
    const least = trn(
      "{game} takes {count} player: a bot will do.",
      "{game} takes {count} players: a bot will do.",
      game.seats[0],
      { game: game.title },
    );
    // Two friends think that they are enough, and would wait for ever.
    if (short > 0 && lobby.seats.length > 1) return [waiting, " ", least];
    if (short > 0) return waiting;
    if (lobby.refusal) return lobby.refusal;
    const player = lobby.seats[lobby.host ?? -1]?.name;
    if (!isHost)
      return player ? tr("Waiting for {player} to deal.", { player }) : tr("Waiting for the host to deal.");
    return seats.length === 0 && tr("You have no seat, so you will watch.");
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
