// The table's menu: who is here, the pace, how to play, and the host's controls.

import { credits } from "../cards.js";
import { h, icon, render } from "../dom.js";
import { editLink } from "../edit-link.js";
import { busy, confirmed, openDialog } from "../feedback.js";
import { keepingFocus, REST } from "../focus.js";
import { howToPlay } from "../lobby/guide.js";
import { timerField } from "../lobby/timer.js";
import { remember } from "../memory.js";
import { playerList } from "../player-list.js";
import { select } from "../select.js";
import { capitalised } from "../words.js";
import { KEY_HELP } from "./keyboard.js";
import { chosenPace, PACES } from "./pacer.js";
import { showSeatLink } from "./seat-link.js";

/**
 * @import {Deck} from "../cards.js"
 * @import {Guide} from "../protocol.js"
 * @import {Party} from "./local-seats.js"
 */

export class Menu {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #problem = "";

  /**
   * @param {Party} party
   * @param {Deck} deck
   * @param {Guide} guide
   */
  constructor(party, deck, guide) {
    this.party = party;
    this.deck = deck;
    this.guide = guide;
  }

  open() {
    this.#problem = "";
    this.#dialog = openDialog("This table", h("div.menu.stack"));
    this.draw();
  }

  draw() {
    const body = this.#dialog?.open && this.#dialog.querySelector(".menu");
    if (!body) return;
    const { lobby, isHost } = this.party;
    const running = isHost && lobby.phase === "playing";
    const paces = Object.keys(PACES).map((pace) => /** @type {const} */ ([pace, capitalised(pace)]));
    const content = [
      h("h3", REST, "Players"),
      playerList(this.party, (seat) => this.#standInButton(seat)),
      lobby.phase === "playing" && this.party.seats.map((seat) => this.#moveButton(seat)),
      h("p.note.bad", { role: "alert" }, this.#problem),
      h(
        "div.rule-fields",
        {},
        h(
          "div.field",
          { key: "pace" },
          h("label", { for: "pace" }, "Pace on this device"),
          select({ id: "pace" }, paces, chosenPace(), (pace) => remember("pace", pace)),
        ),
        running && timerField(this.party, "menu-timer", this.#complain),
      ),
      h("details", { key: "how" }, h("summary", {}, "How to play"), howToPlay(this.guide)),
      h("p.hint", {}, `Anyone with the code ${lobby.code} or this page’s link can watch.`),
      h("p.hint.key-help", {}, KEY_HELP),
      credits(this.deck),
      editLink(lobby.deck.id),
      running &&
        h(
          "button.button",
          { onclick: this.#closing(() => this.#end()) },
          icon("flag"),
          "End the game on the score",
        ),
    ];
    keepingFocus(() => render(body, content));
  }

  /** @param {number} seat */
  #standInButton(seat) {
    const { party } = this;
    const { seats, phase } = party.lobby;
    const people = seats.flatMap(({ bot, stand_in }, each) => (bot || stand_in ? [] : each));
    const allowed = party.seats.includes(seat) || (party.isHost && party.isAway(seat));
    // With no other person to wait for, the bots would finish the game in an instant.
    if (phase !== "playing" || !allowed || !people.includes(seat) || people.length === 1) return null;
    const onclick = this.#closing(() => party.request("POST", `/seats/${seat}/stand-in`, { seat }));
    const label = `Let a bot play for ${seats[seat].name}`;
    return h("button.button.small", { onclick, "aria-label": label }, "Let a bot play");
  }

  /** @param {number} seat */
  #moveButton(seat) {
    const { lobby, shared } = this.party;
    const token = this.party.line(seat)?.token;
    if (!token) return null;
    const words = shared ? `Move ${lobby.seats[seat].name} to another device` : "Play on another device";
    const onclick = this.#closing(() => showSeatLink(lobby, seat, token));
    return h("button.button.small", { key: `move ${seat}`, onclick }, icon("phone"), words);
  }

  async #end() {
    const sure = await confirmed(
      "End the game now?",
      "It stops for everyone, and the best score wins.",
      "End it",
    );
    if (sure) await this.party.request("POST", "/end");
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
