// The lobby: where people gather and agree the rules before the deal.

import { credits, face } from "../cards.js";
import { byId, h, icon, render } from "../dom.js";
import { attempt } from "../feedback.js";
import { keepingFocus } from "../focus.js";
import { connectionMark } from "../table/connection.js";
import { announce } from "../table/log.js";
import { howToPlay, lengthTag } from "./guide.js";
import { invite } from "./invite.js";
import { Players } from "./players.js";
import { Rules } from "./rules.js";

/**
 * @import {Deck} from "../cards.js"
 * @import {Guide, Length} from "../protocol.js"
 * @import {Party} from "../table/local-seats.js"
 */

export class LobbyScreen {
  /** @type {{guide: Guide | null, length: Length | null}} */
  #answers = { guide: null, length: null };
  /** The rules and the number of seats that the answers were last asked for. */
  #asked = "";

  /**
   * @param {Party} party
   * @param {Deck} deck
   */
  constructor(party, deck) {
    this.party = party;
    this.deck = deck;
    this.names = party.lobby.seats.map((seat) => seat.name);
    this.players = new Players(party, () => this.draw());
    this.rules = new Rules(party, () => this.draw());
  }

  draw() {
    const { party, deck } = this;
    if (party.lobby.phase !== "lobby") return;
    this.#refresh();
    this.#announceArrivals();
    const { guide, length } = this.#answers;
    const game = guide?.games.find(({ id }) => id === party.lobby.game);
    if (!guide || !game) return;
    const head = h(
      "header.lobby-head.felt",
      {},
      face(deck.cards.find((card) => card.top) ?? deck.cards[0], { "aria-hidden": "true" }),
      h(
        "div.stack.tight",
        {},
        h("h1", {}, h("bdi", {}, deck.title), " ", h("small", {}, game.title)),
        length ? lengthTag(length) : h("p.length"),
      ),
      connectionMark(party.status),
    );
    const how = h(
      "section.panel.stack",
      { "aria-labelledby": "how-title" },
      h("h2", { id: "how-title" }, "How to play"),
      howToPlay(guide),
    );
    const about = h(
      "section.panel.stack.tight",
      { "aria-labelledby": "about-title" },
      h(
        "div.row.apart",
        {},
        h("h2", { id: "about-title" }, "The deck"),
        h(
          "a.button.small",
          { href: `/d/${party.lobby.deck.id}`, target: "_blank" },
          icon("cards"),
          "See the cards",
        ),
      ),
      deck.description && h("p", { dir: "auto", lang: deck.language }, deck.description),
      credits(deck),
    );
    const columns = [
      h("div.stack", { key: "people" }, this.players.draw(guide, game), invite(party.lobby), about),
      h("div.stack", { key: "game" }, this.rules.draw(guide, game), how),
    ];
    keepingFocus(() => render(byId("lobby"), head, h("div.lobby-columns", {}, columns)));
  }

  #refresh() {
    const { game, rules, seats } = this.party.lobby;
    const asked = JSON.stringify([game, rules, seats.length]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    for (const name of /** @type {const} */ (["guide", "length"])) {
      const ask = async () => {
        const answer = await this.party.request("GET", `/${name}`);
        if (asked !== this.#asked) return;
        this.#answers[name] = answer;
        this.draw();
      };
      // Asked again with the next message, of which a mended connection brings one.
      attempt(ask, () => {
        this.#asked = "";
      });
    }
  }

  #announceArrivals() {
    const names = this.party.lobby.seats.map((seat) => seat.name);
    for (const name of names) if (!this.names.includes(name)) announce(`${name} sits down.`);
    for (const name of this.names) if (!names.includes(name)) announce(`${name} leaves.`);
    this.names = names;
  }
}
