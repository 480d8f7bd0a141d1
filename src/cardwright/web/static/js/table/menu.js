// The table's menu: who is here, the pace, how to play, and the host's controls.

import { credits } from "../cards.js";
import { h, icon, render } from "../dom.js";
import { editLink } from "../edit-link.js";
import { attempt, busy, confirmed, openDialog } from "../feedback.js";
import { keepingFocus, REST } from "../focus.js";
import { tr } from "../i18n.js";
import { languageField } from "../language-switch.js";
import { howToPlay } from "../lobby/guide.js";
import { inviteButton } from "../lobby/invite.js";
import { timerField } from "../lobby/timer.js";
import { remember } from "../memory.js";
import { playerList } from "../players.js";
import { select } from "../select.js";
import { KEY_HELP } from "./keyboard.js";
import { chosenPace, PACE_LABELS } from "./pacer.js";
import { showSeatLink } from "./seat-link.js";

/**
 * @import {Deck} from "../cards.js"
 * @import {Guide} from "../schema.js"
 * @import {LocalSeats} from "./local-seats.js"
 */

export class Menu {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #problem = "";
  /** @type {number | null | undefined} The turn timer that the server has not answered about yet. */
  #askedSeconds;
  /** @type {{seat: number, dialog: HTMLDialogElement} | null} */
  #seatLink = null;

  /**
   * @param {LocalSeats} local
   * @param {Deck} deck
   * @param {Guide} guide
   */
  constructor(local, deck, guide) {
    this.local = local;
    this.deck = deck;
    this.guide = guide;
  }

  open() {
    this.#problem = "";
    this.#dialog = openDialog(tr("This table"), h("div.menu.stack"));
    this.draw();
  }

  draw() {
    // The other device has taken the seat.
    if (this.#seatLink && !this.local.seats.includes(this.#seatLink.seat)) this.#seatLink.dialog.close();
    const body = this.#dialog?.open && this.#dialog.querySelector(".menu");
    if (!body) return;
    const { lobby, isHost } = this.local;
    const running = isHost && lobby.phase === "playing";
    const content = [
      h("h3", REST, tr("Players")),
      playerList(this.local, (seat) => this.#standInButton(seat)),
      lobby.phase === "playing" && this.local.seats.map((seat) => this.#moveButton(seat)),
      h("p.note.bad", { role: "alert" }, this.#problem),
      h(
        "div.rule-fields",
        {},
        h(
          "div.field",
          { key: "pace" },
          h("label", { for: "pace" }, tr("Pace on this device")),
          select({ id: "pace" }, [...PACE_LABELS], chosenPace(), (pace) => remember("pace", pace)),
        ),
        languageField(),
        running &&
          timerField(
            "menu-timer",
            this.#askedSeconds === undefined ? lobby.turn_seconds : this.#askedSeconds,
            (seconds) => this.#setTimer(seconds),
          ),
      ),
      h("details", { key: "how" }, h("summary", {}, tr("How to play")), howToPlay(this.guide)),
      h("p.hint", {}, tr("Anyone with the code {code} or this page’s link can watch.", { code: lobby.code })),
      h("p.hint.key-help", {}, KEY_HELP),
      credits(this.deck),
      inviteButton(this.local),
      editLink(lobby.deck.id),
      running &&
        h(
          "button.button",
          { onclick: this.#closing(() => this.#end()) },
          icon("flag"),
          tr("End the game on the score"),
        ),
    ];
    keepingFocus(() => render(body, content));
  }

  /** @param {number} seat */
  #standInButton(seat) {
    const { local } = this;
    const { seats, phase } = local.lobby;
    const people = seats.flatMap(({ bot, stand_in }, each) => (bot || stand_in ? [] : each));
    const allowed = local.seats.includes(seat) || (local.isHost && local.isAway(seat));
    // With no other person to wait for, the bots would finish the game in an instant.
    if (phase !== "playing" || !allowed || !people.includes(seat) || people.length === 1) return null;
    const onclick = this.#closing(() => local.request("POST", `/seats/${seat}/stand-in`, { seat }));
    const label = tr("Let a bot play for {player}", { player: seats[seat].name });
    return h("button.button.small", { onclick, "aria-label": label }, tr("Let a bot play"));
  }

  /** @param {number} seat */
  #moveButton(seat) {
    const { lobby, shared } = this.local;
    const token = this.local.socket(seat)?.token;
    if (!token) return null;
    const words = shared
      ? tr("Move {player} to another device", { player: lobby.seats[seat].name })
      : tr("Play on another device");
    const onclick = this.#closing(async () => {
      this.#seatLink = { seat, dialog: await showSeatLink(lobby, seat, token) };
    });
    return h("button.button.small", { key: `move ${seat}`, onclick }, icon("phone"), words);
  }

  /** @param {number | null} seconds */
  async #setTimer(seconds) {
    this.#askedSeconds = seconds;
    this.#problem = "";
    await attempt(() => this.local.change({ turn_seconds: seconds }), this.#complain);
    this.#askedSeconds = undefined;
    this.draw();
  }

  async #end() {
    const sure = await confirmed(
      tr("End the game now?"),
      tr("It stops for everyone, and the best score wins."),
      tr("End it"),
    );
    if (sure) await this.local.request("POST", "/end");
  }

  /** @param {() => Promise<unknown>} work */
  #closing(work) {
    const done = () => this.#dialog?.close();
    return busy(() => work().then(done), this.#complain);
  }

  #complain = (/** @type {string} */ reason) => {
    this.#problem = reason;
    this.draw();
  };
}
